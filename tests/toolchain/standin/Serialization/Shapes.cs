namespace Pulumi.Serialization;

/// <summary>The types that a value from the engine can become, and what the runtime asks of each.</summary>
internal static class Shapes
{
    public const BindingFlags AnyInstance = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    private static readonly Type[] simple =
    {
        typeof(bool), typeof(int), typeof(double), typeof(string), typeof(object), typeof(JsonElement),
        typeof(Asset), typeof(Archive), typeof(AssetOrArchive),
    };
    private static readonly Type[] containers = { typeof(Nullable<>), typeof(Union<,>), typeof(ImmutableArray<>), typeof(ImmutableDictionary<,>) };

    public static bool Is(this Type type, Type definition) => type.IsGenericType && type.GetGenericTypeDefinition() == definition;

    /// <summary>Throws if a type, or any that it is made of, cannot be filled. It does so before there is a value.</summary>
    public static void Check(Type type, HashSet<Type>? seen = null)
    {
        seen ??= new();
        if (seen.Add(type))
        {
            foreach (var part in Parts(type))
            {
                Check(part, seen);
            }
        }
    }

    /// <summary>Returns the two members by which a struct is an enum: from its value, and to it.</summary>
    public static (ConstructorInfo Constructor, MethodInfo Conversion) EnumOf(Type type) => (
        from underlying in new[] { typeof(string), typeof(double) }
        let constructor = type.GetConstructor(AnyInstance, new[] { underlying })
        from conversion in type.GetMethods()
        where constructor != null && conversion.Name == "op_Explicit" && conversion.ReturnType == underlying
        select (constructor, conversion)).ToList() is { Count: 1 } found
        ? found[0]
        : throw new InvalidOperationException($"{type} needs a constructor from a string or a double, and an explicit conversion to it");

    public static ConstructorInfo OutputConstructor(Type type) =>
        type.GetConstructors(AnyInstance).SingleOrDefault(constructor => constructor.IsDefined(typeof(OutputConstructorAttribute)))
        ?? throw new InvalidOperationException($"{type} has no [OutputConstructor]");

    private static IEnumerable<Type> Parts(Type type)
    {
        if (type.IsDefined(typeof(EnumTypeAttribute)))
        {
            return new[] { EnumOf(type).Conversion.ReturnType };
        }
        if (type.IsDefined(typeof(OutputTypeAttribute)))
        {
            return OutputConstructor(type).GetParameters().Select(parameter => parameter.ParameterType);
        }
        if (type.IsEnum)
        {
            return new[] { type.GetEnumUnderlyingType() };
        }
        if (containers.Any(type.Is) && (!type.Is(typeof(ImmutableDictionary<,>)) || type.GenericTypeArguments[0] == typeof(string)))
        {
            return type.GenericTypeArguments;
        }
        return simple.Contains(type) || type.IsAssignableTo(typeof(Resource))
            ? Type.EmptyTypes
            : throw new InvalidOperationException($"{type} is no type of an output");
    }
}
