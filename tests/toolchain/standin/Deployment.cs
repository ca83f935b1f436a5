using System.Collections.Concurrent;
using System.Threading;
using Pulumi.Testing;

namespace Pulumi;

/// <summary>One run of a program. It lasts until all that the program has started is done.</summary>
public sealed class Deployment
{
    internal const string StackToken = "pulumi:pulumi:Stack";

    private static readonly AsyncLocal<Deployment?> running = new();

    private readonly ConcurrentQueue<Task> pending = new();
    private readonly ConcurrentDictionary<string, Lazy<Task<Fields>>> packages = new();

    private Deployment(IMonitor monitor, string project, bool preview) => (Monitor, Project, Preview) = (monitor, project, preview);

    public static DeploymentInstance Instance => new(Current);

    internal static Deployment Current => running.Value ?? throw new InvalidOperationException("no deployment is running");

    internal IMonitor Monitor { get; }
    internal string Project { get; }
    internal bool Preview { get; }
    internal ConcurrentQueue<Resource> Resources { get; } = new();

    internal Dictionary<string, string> Settings { get; } =
        JsonSerializer.Deserialize<Dictionary<string, string>>(Environment.GetEnvironmentVariable("PULUMI_CONFIG") ?? "{}")!;

    public static Task<int> RunAsync(Action action) => RunAsync(Later(action));

    public static Task<int> RunAsync(Func<IDictionary<string, object?>> func) => RunAsync(() => Task.FromResult(func()));

    public static Task<int> RunAsync(Func<Task> func) => RunAsync(async () =>
    {
        await func();
        return (IDictionary<string, object?>)new Fields();
    });

    public static async Task<int> RunAsync(Func<Task<IDictionary<string, object?>>> func, StackOptions? options = null)
    {
        var deployment = new Deployment(new RemoteMonitor(Variable("MONITOR")), Variable("PROJECT"), bool.Parse(Variable("DRY_RUN")));
        try
        {
            await deployment.Run(async () => await deployment.RegisterOutputs(new Stack($"{deployment.Project}-{Variable("STACK")}"), await func()));
            return 0;
        }
        catch (Exception e)
        {
            Console.Error.WriteLine(e);
            return 1;
        }
    }

    public static Task<ImmutableArray<Resource>> TestAsync(IMocks testMocks, TestOptions testOptions, Action createResources) =>
        TestAsync(testMocks, testOptions, Later(createResources));

    public static async Task<ImmutableArray<Resource>> TestAsync(IMocks testMocks, TestOptions testOptions, Func<Task> createResources)
    {
        var deployment = new Deployment(new MockMonitor(testMocks), "project", testOptions.IsPreview ?? true);
        await deployment.Run(createResources);
        return deployment.Resources.ToImmutableArray();
    }

    /// <summary>Has the deployment wait for a task, and fail if it does.</summary>
    internal static T Watch<T>(T task) where T : Task
    {
        if (!task.IsCompletedSuccessfully)
        {
            running.Value?.pending.Enqueue(task);
        }
        return task;
    }

    internal async Task RegisterOutputs(Resource resource, IDictionary<string, object?> outputs) =>
        await Monitor.Send("RegisterResourceOutputs", new()
        {
            ["urn"] = await Encoder.Urn(resource),
            ["outputs"] = await new Encoder().Value(new Fields(outputs)),
        });

    /// <summary>Registers a package the first time that it is used, and returns its reference.</summary>
    internal async Task<object?> PackageRef(RegisterPackageRequest? request)
    {
        if (request == null)
        {
            return null;
        }
        var reply = packages.GetOrAdd(JsonSerializer.Serialize(request.Message), _ => new(() => Monitor.Send("RegisterPackage", request.Message)));
        return (await reply.Value)["ref"];
    }

    private async Task Run(Func<Task> program)
    {
        running.Value = this;
        await program();
        while (pending.TryDequeue(out var task))
        {
            await task;
        }
    }

    private static Func<Task> Later(Action action) => () => Task.Run(action);

    private static string Variable(string name) =>
        Environment.GetEnvironmentVariable("PULUMI_" + name) ?? throw new InvalidOperationException($"PULUMI_{name} is not set");
}
