namespace Pulumi;

public class Input<T> : IInput
{
    private protected Input(Output<T> flat) => Flat = flat;

    /// <summary>The value as one Output, which has the marks of all its parts.</summary>
    internal Output<T> Flat { get; private protected set; }

    /// <summary>The value as it is sent. A list or a map keeps the marks of each item to that item.</summary>
    private protected virtual IEventual Sent => Flat;

    IEventual IInput.Whole => Flat;

    Task<Settled<object?>> IEventual.Settle() => Sent.Settle();

    public static implicit operator Input<T>(T value) => new(Output.Of(value));

    public static implicit operator Input<T>(Output<T> value) => new(value ?? throw new ArgumentNullException(nameof(value)));

    public static implicit operator Output<T>(Input<T> input) => input.Flat;

    /// <summary>A conversion would be ambiguous where T is object.</summary>
    internal static Input<T> From(Output<T> output) => new(output);
}

public static class InputExtensions
{
    public static Output<T> ToOutput<T>(this Input<T>? input) => input?.Flat ?? Output.Of(default(T)!);

    public static Output<TResult> Apply<T, TResult>(this Input<T>? input, Func<T, TResult> func) => input.ToOutput().Apply(func);

    public static Output<TResult> Apply<T, TResult>(this Input<T>? input, Func<T, Task<TResult>> func) => input.ToOutput().Apply(func);

    public static Output<TResult> Apply<T, TResult>(this Input<T>? input, Func<T, Input<TResult>?> func) => input.ToOutput().Apply(func);

    public static Output<TResult> Apply<T, TResult>(this Input<T>? input, Func<T, Output<TResult>?> func) => input.ToOutput().Apply(func);
}

public sealed class InputUnion<T0, T1> : Input<Union<T0, T1>>
{
    public InputUnion() : this(Output.Of(default(Union<T0, T1>))) { }

    private InputUnion(Output<Union<T0, T1>> flat) : base(flat) { }

    public static implicit operator InputUnion<T0, T1>(T0 value) => new(Output.Of(Union<T0, T1>.FromT0(value)));

    public static implicit operator InputUnion<T0, T1>(T1 value) => new(Output.Of(Union<T0, T1>.FromT1(value)));

    public static implicit operator InputUnion<T0, T1>(Union<T0, T1> value) => new(Output.Of(value));

    public static implicit operator InputUnion<T0, T1>(Output<T0> value) => new(value.Map(Union<T0, T1>.FromT0));

    public static implicit operator InputUnion<T0, T1>(Output<T1> value) => new(value.Map(Union<T0, T1>.FromT1));

    public static implicit operator InputUnion<T0, T1>(Output<Union<T0, T1>> value) => new(value);
}

public sealed class InputJson : Input<JsonElement>
{
    public InputJson() : this(Output.Of(default(JsonElement))) { }

    private InputJson(Output<JsonElement> flat) : base(flat) { }

    public static implicit operator InputJson(string json) => Output.Of(json);

    public static implicit operator InputJson(JsonDocument document) => Output.Of(document);

    public static implicit operator InputJson(JsonElement element) => Output.Of(element);

    public static implicit operator InputJson(Output<string> json) => json.Map(text => JsonDocument.Parse(text));

    public static implicit operator InputJson(Output<JsonDocument> document) => document.Map(parsed => parsed.RootElement);

    public static implicit operator InputJson(Output<JsonElement> element) => new(element);
}
