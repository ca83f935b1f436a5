// Each case is a mistake that an SDK could make and no compiler would see, or the way to avoid it. It prints what came of it.

using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Threading.Tasks;
using Pulumi;
using Pulumi.Testing;
using Pulumi.Utilities;

await Sends("a private field, and not its property", () => new Marked());
await Sends("JSON text with a secret further in",
    () => new Configured { Value = new[] { Output.CreateSecret("<é>") } });
await Sends("JSON text of an Output that is no Input", () => new Configured { Value = Output.CreateSecret(1) });
await Sends("a required input that is unset", () => new Lacking());
await Sends("two inputs of one name", () => new Twins());
await Sends("an enum", () => Holding(new Good("v")));
await Sends("an enum without its conversion", () => Holding(new Inconvertible("v")));
await Sends("a long", () => Holding(1L));
await Sends("an output type", () => Holding(new Named("v")));
await Sends("a dictionary of lists that are immutable", () => Dictionary(ImmutableArray.Create(1)));
await Sends("a dictionary of lists that are not", () => Dictionary(new List<int> { 1 }));
await Sends("a dictionary of arguments", () => Dictionary(Output.Create(new Marked())));

await Reads<Named>("a parameter that is named by an attribute");
await Reads<Misnamed>("a parameter that is named otherwise");
await Reads<Unmarked>("a class without [OutputType]");
await Reads<NoConstructor>("a class without [OutputConstructor]");
await Reads<Dictionary<string, string>>("a map that is not immutable");
await Reads<int>("a value of another type");
await Reads<Union<int, Named>>("the member of a union that fits");
await Reads<Union<Misnamed, Named>>("a union of two object types");
await Run("an output without a setter", () => Task.FromResult<object?>(new GetOnly()));
await Run("a reference to a class without its attribute", () => OutputUtilities.GetValueAsync(
    new Holder<object?>(Holding(new Holder<object?>(ResourceArgs.Empty))).Value));

static Task Sends(string name, Func<ResourceArgs> args) => Run(name, async () =>
{
    var inputs = await OutputUtilities.GetValueAsync(new Holder<object>(args()).Inputs);
    var unescaped = new JsonSerializerOptions { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping };
    return JsonSerializer.Serialize(inputs, unescaped);
});

static Task Reads<T>(string name) => Run(name, async () =>
{
    var value = await OutputUtilities.GetValueAsync(new Holder<T>(Holding(new Dictionary<string, string> { ["wire-name"] = "v" })).Value);
    return value switch
    {
        Union<int, Named> union => union.Value,
        Union<Misnamed, Named> union => union.Value,
        _ => (object?)value,
    };
});

static async Task Run(string name, Func<Task<object?>> attempt)
{
    try
    {
        object? result = null;
        await Deployment.TestAsync(new Echo(), new() { IsPreview = false }, async () => result = await attempt());
        Console.WriteLine($"{name}: {result}");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{name}: fails with {e.GetType().Name}");
    }
}

static ResourceArgs Holding(object value) => new Single { Value = value };

static ResourceArgs Dictionary(object value) => new DictionaryResourceArgs(ImmutableDictionary<string, object?>.Empty.Add("value", value));

class Echo : IMocks
{
    public Task<(string? id, object state)> NewResourceAsync(MockResourceArgs args) =>
        Task.FromResult<(string?, object)>(("id", args.Inputs.Add("inputs", args.Inputs)));

    public Task<object> CallAsync(MockCallArgs args) => Task.FromResult<object>(args.Args);
}

class Holder<T> : CustomResource
{
    public Holder(ResourceArgs args) : base("test:index:Holder", "holder", args, null) { }

    [Output("value")] public Output<T> Value { get; private set; } = null!;
    [Output("inputs")] public Output<object> Inputs { get; private set; } = null!;
}

class GetOnly : CustomResource
{
    public GetOnly() : base("test:index:GetOnly", "getOnly", null, null) { }

    [Output("value")] public Output<string> Value { get; } = null!;
}

class Single : ResourceArgs
{
    [Input("value")] public object? Value { get; set; }
}

class Marked : ResourceArgs
{
    [Input("items", json: true)] private readonly InputList<int> items = new() { 1, Output.CreateSecret(2) };

    public InputList<int> Items => items;
}

class Configured : ResourceArgs
{
    [Input("value", json: true)] public object? Value { get; set; }
}

class Lacking : ResourceArgs
{
    [Input("value", required: true)] public Input<string>? Value { get; set; }
}

class Twins : Single
{
    [Input("value")] public string? Other { get; set; }
}

[EnumType]
record struct Good(string Value)
{
    public static explicit operator string(Good good) => good.Value;
}

[EnumType]
record struct Inconvertible(string Value);

[OutputType]
record Named
{
    [OutputConstructor] public Named([OutputConstructorParameter("wire-name")] string? wireName) => WireName = wireName;

    public string? WireName { get; }
}

[OutputType]
record Misnamed
{
    [OutputConstructor] public Misnamed(string? wireName) => WireName = wireName;

    public string? WireName { get; }
}

class Unmarked
{
    [OutputConstructor] public Unmarked() { }
}

[OutputType]
class NoConstructor { }
