namespace Pulumi.Serialization;

/// <summary>Turns a value of the wire into one of a type. If any part of it is secret or unknown, all of it is.</summary>
internal sealed class Decoder
{
    private Marks marks;

    private Decoder(Marks marks) => this.marks = marks;

    /// <summary>A value of the wrong type is an error. The real runtime warns and goes on with nothing, which no test should pass with.</summary>
    public static Settled<T> Read<T>(object? value, Marks marks)
    {
        Shapes.Check(typeof(T));
        var decoder = new Decoder(marks);
        var plain = decoder.Plain(value);
        return new(decoder.marks.Unknown ? default! : (T)Convert(plain, typeof(T))!, decoder.marks);
    }

    /// <summary>Returns the value as a program finds it in an output of type object.</summary>
    private object? Plain(object? value)
    {
        switch (value)
        {
            case Wire.Unknown:
                marks = marks with { Unknown = true };
                return null;
            case Fields fields when fields.GetValueOrDefault(Wire.Kind) is Wire.Secret:
                marks = marks with { Secret = true };
                return Plain(fields.GetValueOrDefault("value"));
            case Fields fields when fields.GetValueOrDefault(Wire.Kind) is Wire.Reference:
                return References.Revive((string)fields["urn"]!, fields.GetValueOrDefault("packageVersion") as string);
            case Fields fields when fields.ContainsKey(Wire.Kind):
                return Blob(fields);
            case Fields fields:
                return fields.Where(field => !field.Key.StartsWith("__", StringComparison.Ordinal))
                    .ToImmutableDictionary(field => field.Key, field => Plain(field.Value));
            case List<object?> items:
                return items.Select(Plain).ToImmutableArray();
            default:
                return value;
        }
    }

    private static AssetOrArchive Blob(Fields fields)
    {
        string? Text(string name) => fields.GetValueOrDefault(name) is string { Length: > 0 } text ? text : null;
        return (fields[Wire.Kind], Text("path"), Text("uri")) switch
        {
            (Wire.Asset, { } path, _) => new FileAsset(path),
            (Wire.Asset, _, { } uri) => new RemoteAsset(uri),
            (Wire.Asset, _, _) => new StringAsset(Text("text") ?? ""),
            (_, { } path, _) => new FileArchive(path),
            (_, _, { } uri) => new RemoteArchive(uri),
            _ => new AssetArchive(((Fields)fields["assets"]!).ToDictionary(entry => entry.Key, entry => Blob((Fields)entry.Value!))),
        };
    }

    private static object? Convert(object? value, Type type) => value switch
    {
        null => type.IsValueType ? Activator.CreateInstance(type) : null,
        _ when type.IsInstanceOfType(value) => value,
        _ when type == typeof(JsonElement) => JsonSerializer.SerializeToElement(value),
        _ when type.Is(typeof(Nullable<>)) => Convert(value, type.GenericTypeArguments[0]),
        _ when type.Is(typeof(Union<,>)) => Generic(nameof(ToUnion), type.GenericTypeArguments, value),
        _ when type.IsDefined(typeof(EnumTypeAttribute)) => ToEnum(value, Shapes.EnumOf(type).Constructor),
        double number when type == typeof(int) => (int)number,
        double number when type.IsEnum => Enum.ToObject(type, (int)number),
        ImmutableArray<object?> when type.Is(typeof(ImmutableArray<>)) => Generic(nameof(ToArray), type.GenericTypeArguments, value),
        IDictionary when type.Is(typeof(ImmutableDictionary<,>)) => Generic(nameof(ToMap), type.GenericTypeArguments[1..], value),
        ImmutableDictionary<string, object?> fields when type.IsDefined(typeof(OutputTypeAttribute)) => ToObject(fields, Shapes.OutputConstructor(type)),
        _ => throw new InvalidCastException($"a {value.GetType()} does not fit a {type}"),
    };

    /// <summary>A part of the wrong type does not make a union try its other member.</summary>
    private static object? ConvertPart(object? value, Type type)
    {
        try
        {
            return Convert(value, type);
        }
        catch (InvalidCastException mismatch)
        {
            throw new FormatException("a part of an output is of the wrong type", mismatch);
        }
    }

    private static object ToEnum(object value, ConstructorInfo constructor) =>
        constructor.Invoke(new[] { Convert(value, constructor.GetParameters()[0].ParameterType) });

    /// <summary>Each parameter gets the field of its name, or nothing if there is none.</summary>
    private static object ToObject(ImmutableDictionary<string, object?> fields, ConstructorInfo constructor) => constructor.Invoke((
        from parameter in constructor.GetParameters()
        let name = parameter.GetCustomAttribute<OutputConstructorParameterAttribute>()?.Name ?? parameter.Name
        select ConvertPart(fields.GetValueOrDefault(name), parameter.ParameterType)).ToArray());

    private static ImmutableArray<T> ToArray<T>(ImmutableArray<object?> items) =>
        items.Select(item => (T)ConvertPart(item, typeof(T))!).ToImmutableArray();

    private static ImmutableDictionary<string, T> ToMap<T>(ImmutableDictionary<string, object?> fields) =>
        fields.ToImmutableDictionary(field => field.Key, field => (T)ConvertPart(field.Value, typeof(T))!);

    /// <summary>The first member of the value's kind wins, so any object is read as the first object type.</summary>
    private static Union<T0, T1> ToUnion<T0, T1>(object value)
    {
        try
        {
            return Union<T0, T1>.FromT0((T0)Convert(value, typeof(T0))!);
        }
        catch (InvalidCastException)
        {
            return Union<T0, T1>.FromT1((T1)Convert(value, typeof(T1))!);
        }
    }

    private static object? Generic(string method, Type[] types, object value) =>
        typeof(Decoder).GetMethod(method, BindingFlags.Static | BindingFlags.NonPublic)!.MakeGenericMethod(types)
            .Invoke(null, BindingFlags.DoNotWrapExceptions, null, new[] { value }, null);
}
