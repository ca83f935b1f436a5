namespace Pulumi.Serialization;

/// <summary>
/// Gives each public property of a resource that is marked as an output its part of the state to come.
/// </summary>
internal static class OutputProperties
{
    public static void Fill(Resource resource, Task<Fields> state)
    {
        var names = new HashSet<string>();
        foreach (var property in resource.GetType().GetProperties())
        {
            if (property.GetCustomAttribute<OutputAttribute>() is not { } attribute)
            {
                continue;
            }
            var name = attribute.Name ?? property.Name;
            // A private setter shows only from the class that declares it.
            var setter = property.DeclaringType!.GetMethod("set_" + property.Name, Shapes.AnyInstance | BindingFlags.DeclaredOnly);
            if (setter == null || !property.PropertyType.Is(typeof(Output<>)) || !names.Add(name))
            {
                throw new InvalidOperationException($"{resource.GetType()}.{property.Name} must be an Output with a setter and a name of its own");
            }
            var type = property.PropertyType.GenericTypeArguments[0];
            Shapes.Check(type);
            var part = typeof(OutputProperties).GetMethod(nameof(Part))!.MakeGenericMethod(type);
            setter.Invoke(resource, new[] { part.Invoke(null, new object[] { resource, state, name }) });
        }
    }

    /// <summary>What the state lacks is unknown in a preview, and otherwise unset.</summary>
    public static Output<T> Part<T>(Resource resource, Task<Fields> state, string name)
    {
        return new(Run());

        async Task<Settled<T>> Run()
        {
            var isMissing = !(await state).TryGetValue(name, out var value);
            return Decoder.Read<T>(value, new(isMissing && Deployment.Current.Preview, false, ImmutableHashSet.Create(resource)));
        }
    }
}
