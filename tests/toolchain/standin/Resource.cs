namespace Pulumi;

public class Resource
{
    private readonly string type, name;
    private readonly List<ResourceTransformation> transformations;

    private protected Resource(string type, string name, ResourceArgs? args, ResourceOptions options, bool remote, RegisterPackageRequest? package)
    {
        if (string.IsNullOrEmpty(type) || string.IsNullOrEmpty(name))
        {
            throw new ArgumentException("a resource needs a type and a name");
        }
        (this.type, this.name, Options) = (type, name, options);
        args ??= ResourceArgs.Empty;
        transformations = options.ResourceTransformations.Concat(options.Parent?.transformations ?? new()).ToList();
        foreach (var transformation in transformations)
        {
            if (transformation(new(this, args, Options)) is { } result)
            {
                (args, Options) = (result.Args, result.Options);
            }
        }
        var state = new TaskCompletionSource<Task<Fields>>();
        OutputProperties.Fill(this, state.Task.Unwrap());
        state.SetResult(new Registration(this, args, remote, package).Send());
    }

    [Output("urn")]
    public Output<string> Urn { get; private set; } = null!;

    internal ResourceOptions Options { get; }

    /// <summary>The provider that requests name. A component has none.</summary>
    internal ProviderResource? OwnProvider => this is CustomResource ? Options.Provider : null;

    public string GetResourceType() => type;

    public string GetResourceName() => name;
}

public class CustomResource : Resource
{
    public CustomResource(string type, string name, ResourceArgs? args, CustomResourceOptions? options = null)
        : this(type, name, args, options, null) { }

    public CustomResource(string type, string name, ResourceArgs? args, CustomResourceOptions? options = null,
        RegisterPackageRequest? registerPackageRequest = null)
        : base(type, name, args, options ?? new(), remote: false, registerPackageRequest) { }

    [Output("id")]
    public Output<string> Id { get; private set; } = null!;
}

public class ProviderResource : CustomResource
{
    internal const string TokenPrefix = "pulumi:providers:";

    public ProviderResource(string package, string name, ResourceArgs args, CustomResourceOptions? options = null)
        : this(package, name, args, options, null) { }

    public ProviderResource(string package, string name, ResourceArgs args, CustomResourceOptions? options = null,
        RegisterPackageRequest? registerPackageRequest = null)
        : base(TokenPrefix + package, name, args, options, registerPackageRequest) { }
}

public class ComponentResource : Resource
{
    public ComponentResource(string type, string name, ComponentResourceOptions? options = null)
        : this(type, name, null, options, false, null) { }

    public ComponentResource(string type, string name, ResourceArgs? args, ComponentResourceOptions? options = null, bool remote = false)
        : this(type, name, args, options, remote, null) { }

    public ComponentResource(string type, string name, ResourceArgs? args, ComponentResourceOptions? options, bool remote,
        RegisterPackageRequest? registerPackageRequest = null)
        : base(type, name, args, options ?? new(), remote, registerPackageRequest) { }

    protected void RegisterOutputs(IDictionary<string, object?> outputs) => Deployment.Watch(Deployment.Current.RegisterOutputs(this, outputs));
}
