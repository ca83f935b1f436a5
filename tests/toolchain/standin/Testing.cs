using System.Collections.Concurrent;

namespace Pulumi.Testing;

public interface IMocks
{
    Task<(string? id, object state)> NewResourceAsync(MockResourceArgs args);

    Task<object> CallAsync(MockCallArgs args);
}

public class MockResourceArgs
{
    public string? Type { get; set; }
    public string? Name { get; set; }
    public ImmutableDictionary<string, object> Inputs { get; set; } = null!;
}

public class MockCallArgs
{
    public string? Token { get; set; }
    public ImmutableDictionary<string, object> Args { get; set; } = null!;
}

public class TestOptions
{
    public bool? IsPreview { get; set; }
}

/// <summary>Has a program's mocks answer in place of the engine.</summary>
internal sealed class MockMonitor : IMonitor
{
    private readonly IMocks mocks;
    private readonly ConcurrentDictionary<string, Fields> resources = new();

    public MockMonitor(IMocks mocks) => this.mocks = mocks;

    public async Task<Fields> Send(string method, Fields request) => method switch
    {
        "RegisterResource" => await Declare(request, "object"),
        "ReadResource" => await Declare(request, "properties"),
        "Invoke" or "Call" => new() { ["return"] = await Call((string)request["tok"]!, (Fields)request["args"]!) },
        "RegisterPackage" => new() { ["ref"] = request["name"] },
        _ => new(),
    };

    private async Task<Fields> Declare(Fields request, string field)
    {
        var args = new MockResourceArgs { Type = (string?)request["type"], Name = (string?)request["name"], Inputs = Plain(request[field]) };
        var (id, state) = await mocks.NewResourceAsync(args);
        var urn = $"urn:pulumi:stack::project::{args.Type}::{args.Name}";
        var encoded = await new Encoder().Value(state);
        return resources[urn] = new() { ["urn"] = urn, ["id"] = id, [field] = encoded, ["state"] = encoded };
    }

    private async Task<object?> Call(string token, Fields args) => token == Wire.GetResource
        ? resources[(string)args["urn"]!]
        : await new Encoder().Value(await mocks.CallAsync(new() { Token = token, Args = Plain(args) }));

    private static ImmutableDictionary<string, object> Plain(object? fields) =>
        Decoder.Read<ImmutableDictionary<string, object>>(fields, Marks.None).Value ?? ImmutableDictionary<string, object>.Empty;
}
