using System.Buffers.Binary;
using System.Net;
using System.Net.Http;

namespace Pulumi;

/// <summary>The engine's resource monitor. Methods and messages are those of its protocol, as protobuf spells them in JSON.</summary>
internal interface IMonitor
{
    Task<Fields> Send(string method, Fields request);
}

/// <summary>Speaks gRPC with JSON for its messages, which needs no package. The tests' monitor understands that, and the engine does not.</summary>
internal sealed class RemoteMonitor : IMonitor
{
    /// <summary>Before a message come a byte that says if it is compressed, and four for its length.</summary>
    private const int PrefixLength = 5;

    private readonly HttpClient client;

    public RemoteMonitor(string address) => client = new(new SocketsHttpHandler { UseProxy = false })
    {
        BaseAddress = new($"http://{address}/pulumirpc.ResourceMonitor/"),
        DefaultRequestVersion = HttpVersion.Version20,
        DefaultVersionPolicy = HttpVersionPolicy.RequestVersionExact,
    };

    public async Task<Fields> Send(string method, Fields request)
    {
        var message = JsonSerializer.SerializeToUtf8Bytes(request);
        var frame = new byte[PrefixLength].Concat(message).ToArray();
        BinaryPrimitives.WriteInt32BigEndian(frame.AsSpan(1), message.Length);
        using var response = await client.PostAsync(method, new ByteArrayContent(frame) { Headers = { ContentType = new("application/grpc+json") } });
        var reply = await response.Content.ReadAsByteArrayAsync();
        if (reply.Length == 0)
        {
            throw new InvalidOperationException($"{method} failed: {response.Headers}{response.TrailingHeaders}");
        }
        return (Fields)Wire.FromJson(JsonDocument.Parse(reply.AsMemory(PrefixLength)).RootElement)!;
    }
}
