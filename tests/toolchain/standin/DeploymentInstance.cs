namespace Pulumi;

/// <summary>Invokes functions and calls methods.</summary>
public sealed class DeploymentInstance
{
    private readonly Deployment deployment;

    internal DeploymentInstance(Deployment deployment) => this.deployment = deployment;

    public Task InvokeAsync(string token, InvokeArgs args, InvokeOptions? options = null) => InvokeAsync(token, args, options, null);

    public Task InvokeAsync(string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? registerPackageRequest) =>
        InvokeAsync<object>(token, args, options, registerPackageRequest);

    public Task<T> InvokeAsync<T>(string token, InvokeArgs args, InvokeOptions? options = null) => InvokeAsync<T>(token, args, options, null);

    /// <summary>The real runtime takes the package here, and does not pass it on.</summary>
    public Task<T> InvokeAsync<T>(
        string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? registerPackageRequest) =>
        SendPlain<T>(token, args, options, package: null);

    public Task<T> InvokeSingleAsync<T>(string token, InvokeArgs args, InvokeOptions? options = null) =>
        InvokeSingleAsync<T>(token, args, options, null);

    public async Task<T> InvokeSingleAsync<T>(string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? registerPackageRequest) =>
        Only(await SendPlain<ImmutableDictionary<string, T>>(token, args, options, registerPackageRequest));

    public Output<T> Invoke<T>(string token, InvokeArgs args, InvokeOptions? options = null) => Invoke<T>(token, args, options, null);

    public Output<T> Invoke<T>(string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? registerPackageRequest) =>
        new(SendInvoke<T>(token, args, options, registerPackageRequest));

    public Output<T> Invoke<T>(string token, InvokeArgs args, InvokeOutputOptions options) => Invoke<T>(token, args, options, null);

    public Output<T> Invoke<T>(string token, InvokeArgs args, InvokeOutputOptions options, RegisterPackageRequest? registerPackageRequest) =>
        After(options, () => Invoke<T>(token, args, (InvokeOptions)options, registerPackageRequest));

    public Output<T> InvokeSingle<T>(string token, InvokeArgs args, InvokeOptions? options = null) => InvokeSingle<T>(token, args, options, null);

    public Output<T> InvokeSingle<T>(string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? registerPackageRequest) =>
        Invoke<ImmutableDictionary<string, T>>(token, args, options, registerPackageRequest).Map(Only);

    public Output<T> InvokeSingle<T>(string token, InvokeArgs args, InvokeOutputOptions options) => InvokeSingle<T>(token, args, options, null);

    public Output<T> InvokeSingle<T>(string token, InvokeArgs args, InvokeOutputOptions options, RegisterPackageRequest? registerPackageRequest) =>
        Invoke<ImmutableDictionary<string, T>>(token, args, options, registerPackageRequest).Map(Only);

    public void Call(string token, CallArgs args, Resource? self = null, CallOptions? options = null) => Call(token, args, self, options, null);

    public void Call(string token, CallArgs args, Resource? self, CallOptions? options, RegisterPackageRequest? registerPackageRequest) =>
        Call<object>(token, args, self, options, registerPackageRequest);

    public Output<T> Call<T>(string token, CallArgs args, Resource? self = null, CallOptions? options = null) =>
        Call<T>(token, args, self, options, null);

    public Output<T> Call<T>(string token, CallArgs args, Resource? self, CallOptions? options, RegisterPackageRequest? registerPackageRequest) =>
        new(SendCall<T>(token, args, self, options, registerPackageRequest));

    private static T Only<T>(ImmutableDictionary<string, T> result) => result.Values.First();

    /// <summary>
    /// The result depends on the resources that the options name, and is unknown while one has no ID.
    /// </summary>
    private static Output<T> After<T>(InvokeOutputOptions options, Func<Output<T>> invoke) =>
        options.DependsOn.Flat.Then(resources => Output.All(resources.Select(IdOrUrn))).Then(_ => invoke());

    private static Output<string> IdOrUrn(Resource resource) =>
        resource is CustomResource custom ? custom.Id : resource.Urn;

    /// <summary>A task has no marks, and its failure is for the program to catch.</summary>
    private async Task<T> SendPlain<T>(
        string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? package)
    {
        var encoded = await new Encoder().Object(args.Arguments());
        return (await Send<T>(token, encoded, options, package, Marks.None)).Value;
    }

    /// <summary>
    /// Nothing is sent while an argument is unknown, or comes from a resource that has no ID yet. The result has the
    /// dependencies of the arguments, and is secret only if the provider says so.
    /// </summary>
    private async Task<Settled<T>> SendInvoke<T>(string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? package)
    {
        var encoder = new Encoder();
        var encoded = await encoder.Object(args.Arguments());
        var ids = await Output.All(encoder.Marks.Sources.Select(IdOrUrn)).Result;
        if (encoder.Marks.Unknown || ids.Marks.Unknown)
        {
            return new(default!, Marks.None with { Unknown = true });
        }
        return await Send<T>(token, encoded, options, package, Marks.None with { Sources = encoder.Marks.Sources });
    }

    private async Task<Settled<T>> Send<T>(
        string token, Fields encoded, InvokeOptions? options, RegisterPackageRequest? package, Marks marks)
    {
        var reply = await deployment.Monitor.Send("Invoke", new()
        {
            ["tok"] = token,
            ["args"] = encoded,
            ["provider"] = await Encoder.Provider(options?.Provider),
            ["version"] = options?.Version,
            ["pluginDownloadURL"] = options?.PluginDownloadURL,
            ["packageRef"] = await deployment.PackageRef(package),
        });
        return Decoder.Read<T>(reply.GetValueOrDefault("return"), marks);
    }

    /// <summary>
    /// A method goes to the provider and the plugin of its resource. The options count only without one.
    /// </summary>
    private async Task<Settled<T>> SendCall<T>(string token, CallArgs args, Resource? self, CallOptions? options, RegisterPackageRequest? package)
    {
        var encoder = new Encoder();
        var reply = await deployment.Monitor.Send("Call", new()
        {
            ["tok"] = token,
            ["args"] = await encoder.Object(args.Arguments().Append(new("__self__", self))),
            ["argDependencies"] = await encoder.DependenciesByName(),
            ["provider"] = await Encoder.Provider(self == null ? options?.Provider : self.OwnProvider),
            ["version"] = self == null ? options?.Version : self.Options.Version,
            ["pluginDownloadURL"] = self == null ? options?.PluginDownloadURL : self.Options.PluginDownloadURL,
            ["packageRef"] = await deployment.PackageRef(package),
        });
        return Decoder.Read<T>(reply.GetValueOrDefault("return"), Marks.None);
    }
}
