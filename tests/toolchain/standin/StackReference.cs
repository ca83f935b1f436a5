namespace Pulumi;

/// <summary>A schema can refer to it, as a resource of the package pulumi.</summary>
public class StackReference : CustomResource
{
    public StackReference(string name, StackReferenceArgs? args = null, CustomResourceOptions? options = null)
        : base("pulumi:pulumi:StackReference", name, args, options) { }
}

public sealed class StackReferenceArgs : ResourceArgs { }
