namespace Pulumi;

public sealed class Alias
{
    public Input<string>? Name { get; set; }
    public Input<string>? Type { get; set; }
    public Input<string>? Project { get; set; }
}

public abstract class ResourceOptions
{
    public Input<string>? Id { get; set; }
    public string? Urn { get; set; }
    public Resource? Parent { get; set; }
    public ProviderResource? Provider { get; set; }
    public string? Version { get; set; }
    public string? PluginDownloadURL { get; set; }
    public bool? Protect { get; set; }
    public List<Input<Alias>> Aliases { get; set; } = new();
    public List<string> ReplaceOnChanges { get; set; } = new();
    public List<ResourceTransformation> ResourceTransformations { get; set; } = new();

    /// <summary>Lists are joined, and otherwise the last value that is not null wins.</summary>
    private protected static T Merged<T>(T? first, T? second) where T : ResourceOptions, new()
    {
        var merged = new T();
        foreach (var options in new[] { first, second }.OfType<T>())
        {
            foreach (var property in typeof(T).GetProperties())
            {
                switch (property.GetValue(options))
                {
                    case IList items:
                        items.Cast<object>().ToList().ForEach(item => ((IList)property.GetValue(merged)!).Add(item));
                        break;
                    case { } value:
                        property.SetValue(merged, value);
                        break;
                }
            }
        }
        return merged;
    }
}

public sealed class CustomResourceOptions : ResourceOptions
{
    public List<string> AdditionalSecretOutputs { get; set; } = new();

    public static CustomResourceOptions Merge(CustomResourceOptions? options1, CustomResourceOptions? options2) => Merged(options1, options2);
}

public sealed class ComponentResourceOptions : ResourceOptions
{
    public List<ProviderResource> Providers { get; set; } = new();

    public static ComponentResourceOptions Merge(ComponentResourceOptions? options1, ComponentResourceOptions? options2) => Merged(options1, options2);
}

public class InvokeOptions
{
    public Resource? Parent { get; set; }
    public ProviderResource? Provider { get; set; }
    public string? Version { get; set; }
    public string? PluginDownloadURL { get; set; }
}

public class InvokeOutputOptions : InvokeOptions
{
    public InputList<Resource> DependsOn { get; set; } = new();
}

public class CallOptions
{
    public Resource? Parent { get; set; }
    public ProviderResource? Provider { get; set; }
    public string? Version { get; set; }
    public string? PluginDownloadURL { get; set; }
}

public delegate ResourceTransformationResult? ResourceTransformation(ResourceTransformationArgs args);

public readonly struct ResourceTransformationArgs
{
    public ResourceTransformationArgs(Resource resource, ResourceArgs args, ResourceOptions options) =>
        (Resource, Args, Options) = (resource, args, options);

    public Resource Resource { get; }
    public ResourceArgs Args { get; }
    public ResourceOptions Options { get; }
}

public readonly struct ResourceTransformationResult
{
    public ResourceTransformationResult(ResourceArgs args, ResourceOptions options) => (Args, Options) = (args, options);

    public ResourceArgs Args { get; }
    public ResourceOptions Options { get; }
}
