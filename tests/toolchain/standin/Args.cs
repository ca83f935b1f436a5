namespace Pulumi;

/// <summary>A value that the program gave, under its name on the wire.</summary>
internal sealed record Argument(string Name, object? Value, bool Json = false);

public abstract class InputArgs
{
    protected InputArgs() { }

    /// <summary>Reads the fields and properties that are marked as inputs, private ones too.</summary>
    internal virtual IEnumerable<Argument> Arguments()
    {
        foreach (var member in GetType().GetMembers(Shapes.AnyInstance))
        {
            if (member.GetCustomAttribute<InputAttribute>() is not { } input)
            {
                continue;
            }
            var value = member is FieldInfo field ? field.GetValue(this) : ((PropertyInfo)member).GetValue(this);
            if (value == null && input.Required)
            {
                throw new ArgumentNullException(input.Name, $"{GetType()} lacks a required input");
            }
            yield return new(input.Name, value, input.Json);
        }
    }

    /// <summary>
    /// A dictionary may hold what an output can, bare or in one of the given wrappers. An object of arguments is
    /// none of those.
    /// </summary>
    private protected static ImmutableArray<Argument> Checked(
        ImmutableDictionary<string, object?> dictionary, params Type[] wrappers)
    {
        foreach (var value in dictionary.Values.OfType<object>())
        {
            var type = value.GetType();
            Shapes.Check(wrappers.Any(type.Is) ? type.GenericTypeArguments[0] : type);
        }
        return dictionary.Select(entry => new Argument(entry.Key, entry.Value)).ToImmutableArray();
    }
}

public abstract class ResourceArgs : InputArgs
{
    public static readonly ResourceArgs Empty = new None();

    private sealed class None : ResourceArgs { }
}

public abstract class InvokeArgs : InputArgs
{
    public static readonly InvokeArgs Empty = new None();

    private sealed class None : InvokeArgs { }
}

public abstract class CallArgs : InputArgs
{
    public static readonly CallArgs Empty = new None();

    private sealed class None : CallArgs { }
}

public sealed class DictionaryResourceArgs : ResourceArgs
{
    private readonly ImmutableArray<Argument> arguments;

    public DictionaryResourceArgs(ImmutableDictionary<string, object?> dictionary) =>
        arguments = Checked(dictionary, typeof(Output<>));

    internal override IEnumerable<Argument> Arguments() => arguments;
}

public sealed class DictionaryInvokeArgs : InvokeArgs
{
    private readonly ImmutableArray<Argument> arguments;

    public DictionaryInvokeArgs(ImmutableDictionary<string, object?> dictionary) =>
        arguments = Checked(dictionary, typeof(Output<>), typeof(Input<>));

    internal override IEnumerable<Argument> Arguments() => arguments;
}
