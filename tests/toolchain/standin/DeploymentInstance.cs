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

    public async Task<T> InvokeAsync<T>(string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? registerPackageRequest) =>
        (await Deployment.Watch(SendInvoke<T>(token, args, options, registerPackageRequest))).Value;

    public Task<T> InvokeSingleAsync<T>(string token, InvokeArgs args, InvokeOptions? options = null) =>
        InvokeSingleAsync<T>(token, args, options, null);

    public async Task<T> InvokeSingleAsync<T>(string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? registerPackageRequest) =>
        Only(await InvokeAsync<ImmutableDictionary<string, T>>(token, args, options, registerPackageRequest));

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

    private static T Only<T>(ImmutableDictionary<string, T> result) => result.Values.Single();

    /// <summary>The result depends on the resources that the options name.</summary>
    private static Output<T> After<T>(InvokeOutputOptions options, Func<Output<T>> invoke) =>
        options.DependsOn.Flat.Then(resources => Output.All(resources.Select(resource => resource.Urn))).Then(_ => invoke());

    /// <summary>Nothing is sent while an argument is unknown. The result has the marks of the arguments.</summary>
    private async Task<Settled<T>> SendInvoke<T>(string token, InvokeArgs args, InvokeOptions? options, RegisterPackageRequest? package)
    {
        var encoder = new Encoder();
        var encoded = await encoder.Object(args.Arguments());
        if (encoder.Marks.Unknown)
        {
            return new(default!, encoder.Marks);
        }
        var reply = await deployment.Monitor.Send("Invoke", new()
        {
            ["tok"] = token,
            ["args"] = encoded,
            ["provider"] = await Encoder.Provider(options?.Provider),
            ["version"] = options?.Version,
            ["pluginDownloadURL"] = options?.PluginDownloadURL,
            ["packageRef"] = await deployment.PackageRef(package),
        });
        return Decoder.Read<T>(reply.GetValueOrDefault("return"), encoder.Marks);
    }

    /// <summary>A method goes to the provider and the plugin of its resource, unless the options name others.</summary>
    private async Task<Settled<T>> SendCall<T>(string token, CallArgs args, Resource? self, CallOptions? options, RegisterPackageRequest? package)
    {
        var encoder = new Encoder();
        var reply = await deployment.Monitor.Send("Call", new()
        {
            ["tok"] = token,
            ["args"] = await encoder.Object(args.Arguments().Append(new("__self__", self))),
            ["argDependencies"] = await encoder.DependenciesByName(),
            ["provider"] = await Encoder.Provider(options?.Provider ?? self?.Options.Provider),
            ["version"] = options?.Version ?? self?.Options.Version,
            ["pluginDownloadURL"] = options?.PluginDownloadURL ?? self?.Options.PluginDownloadURL,
            ["packageRef"] = await deployment.PackageRef(package),
        });
        return Decoder.Read<T>(reply.GetValueOrDefault("return"), Marks.None);
    }
}
