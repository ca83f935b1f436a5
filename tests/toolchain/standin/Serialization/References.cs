namespace Pulumi.Serialization;

/// <summary>Makes a resource of a reference to it, with the class whose attribute names its type.</summary>
internal static class References
{
    private static readonly Lazy<ILookup<string, (Type Class, string? Version)>> classes = new(() => (
        from assembly in Reachable()
        from type in assembly.GetTypes()
        let attribute = type.GetCustomAttribute<ResourceTypeAttribute>()
        where attribute != null
        select (attribute.Type, Entry: (type, attribute.Version))).ToLookup(each => each.Type, each => each.Entry));

    public static Resource Revive(string urn, string? version)
    {
        var parts = urn.Split("::", 4);
        var (token, name) = (parts[2].Split('$')[^1], parts[3]);
        var type = classes.Value[token].FirstOrDefault(each => string.IsNullOrEmpty(version) || Major(each.Version) == Major(version)).Class
            ?? throw new InvalidOperationException($"no class is marked as {token} {version}");
        ResourceOptions options = type.IsAssignableTo(typeof(CustomResource)) ? new CustomResourceOptions() : new ComponentResourceOptions();
        options.Urn = urn;
        var constructor = type.GetConstructors().Single(constructor => constructor.GetParameters().Length == 3);
        return (Resource)constructor.Invoke(new object?[] { name, null, options });
    }

    private static string? Major(string? version) => version?.Split('.')[0];

    /// <summary>Returns the assemblies that use the runtime: those that are loaded, and those that they refer to.</summary>
    private static IEnumerable<Assembly> Reachable()
    {
        var runtime = typeof(Resource).Assembly.GetName().Name;
        var (seen, next) = (new HashSet<Assembly>(), new Queue<Assembly>(AppDomain.CurrentDomain.GetAssemblies()));
        while (next.TryDequeue(out var assembly))
        {
            if (assembly.GetReferencedAssemblies().Any(other => other.Name == runtime) && seen.Add(assembly))
            {
                Array.ForEach(assembly.GetReferencedAssemblies(), other => next.Enqueue(Assembly.Load(other)));
            }
        }
        return seen;
    }
}
