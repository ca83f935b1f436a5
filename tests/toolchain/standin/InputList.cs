namespace Pulumi;

public sealed class InputList<T> : Input<ImmutableArray<T>>, IEnumerable
{
    private Output<ImmutableArray<Input<T>>> items;

    public InputList() : this(Output.Of(ImmutableArray<Input<T>>.Empty)) { }

    private InputList(Output<ImmutableArray<Input<T>>> items) : base(Flatten(items)) => this.items = items;

    private protected override IEventual Sent => Value;

    /// <summary>The real runtime has the separate items under this private name too, and SDKs look for it.</summary>
    private Input<ImmutableArray<Input<T>>> Value => items;

    public void Add(params Input<T>[] inputs) => AddRange(Of(inputs));

    public void Add(InputList<T> inputs) => AddRange(inputs);

    public void AddRange(InputList<T> inputs)
    {
        items = Output.Tuple(items, inputs.items).Map(both => both.Item1.AddRange(both.Item2));
        Flat = Flatten(items);
    }

    // It is there for collection initializers, which ask for the interface and never call it.
    IEnumerator IEnumerable.GetEnumerator() => throw new NotSupportedException("the items of an InputList are not there yet");

    public static implicit operator InputList<T>(T value) => Of(new[] { value });

    public static implicit operator InputList<T>(Input<T> value) => Of(new[] { value });

    public static implicit operator InputList<T>(Output<T> value) => Of(new[] { value });

    public static implicit operator InputList<T>(T[] values) => Of(values);

    public static implicit operator InputList<T>(Input<T>[] values) => Of(values);

    public static implicit operator InputList<T>(Output<T>[] values) => Of(values);

    public static implicit operator InputList<T>(List<T> values) => Of(values);

    public static implicit operator InputList<T>(List<Input<T>> values) => Of(values);

    public static implicit operator InputList<T>(List<Output<T>> values) => Of(values);

    public static implicit operator InputList<T>(ImmutableArray<T> values) => Of(OrEmpty(values));

    public static implicit operator InputList<T>(ImmutableArray<Input<T>> values) => Of(OrEmpty(values));

    public static implicit operator InputList<T>(ImmutableArray<Output<T>> values) => Of(OrEmpty(values));

    public static implicit operator InputList<T>(Output<T[]> values) => new(values.Then(all => Of(all).items));

    public static implicit operator InputList<T>(Output<List<T>> values) => new(values.Then(all => Of(all).items));

    public static implicit operator InputList<T>(Output<IEnumerable<T>> values) => new(values.Then(all => Of(all).items));

    public static implicit operator InputList<T>(Output<ImmutableArray<T>> values) => new(values.Then(all => Of(OrEmpty(all)).items));

    private static InputList<T> Of(IEnumerable<T> values) => Of(values.Select(value => Output.Of(value)));

    private static InputList<T> Of(IEnumerable<Output<T>> values) => Of(values.Select(Input<T>.From));

    private static InputList<T> Of(IEnumerable<Input<T>> values) => new(Output.Of(values.ToImmutableArray()));

    private static IEnumerable<TItem> OrEmpty<TItem>(ImmutableArray<TItem> values) => values.IsDefault ? ImmutableArray<TItem>.Empty : values;

    private static Output<ImmutableArray<T>> Flatten(Output<ImmutableArray<Input<T>>> items) => items.Then(all => Output.All<T>(all));
}

public static class InputListExtensions
{
    public static void Add<T0, T1>(this InputList<Union<T0, T1>> list, Input<T0> value) => list.AddRange(value.Flat.Map(Union<T0, T1>.FromT0));

    public static void Add<T0, T1>(this InputList<Union<T0, T1>> list, Input<T1> value) => list.AddRange(value.Flat.Map(Union<T0, T1>.FromT1));
}
