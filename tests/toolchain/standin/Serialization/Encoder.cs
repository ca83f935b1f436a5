namespace Pulumi.Serialization;

/// <summary>Turns a program's values into those of the wire, and gathers the marks of the Outputs among them.</summary>
internal sealed class Encoder
{
    private readonly Dictionary<string, Marks> marksByName = new();

    /// <summary>Set for JSON text, which has the ID of a custom resource and the URN of any other.</summary>
    private bool NamesResources { get; init; }

    public Marks Marks { get; private set; } = Marks.None;

    public static async Task<string> Urn(Resource resource) => (await resource.Urn.Result).Value;

    public static async Task<string?> Provider(ProviderResource? provider) =>
        provider == null ? null : $"{await Urn(provider)}::{(await provider.Id.Result).Value ?? Wire.Unknown}";

    /// <summary>Leaves out what is null. Two arguments of one name are an error.</summary>
    public async Task<Fields> Object(IEnumerable<Argument> arguments)
    {
        var fields = new Fields();
        foreach (var (name, value, json) in arguments.ToList())
        {
            var own = new Encoder { NamesResources = NamesResources };
            var encoded = json && value != null ? await own.Text(value) : await own.Value(value);
            marksByName.Add(name, own.Marks);
            Marks |= own.Marks;
            if (encoded != null)
            {
                fields[name] = encoded;
            }
        }
        return fields;
    }

    public async Task<Fields> DependenciesByName()
    {
        var fields = new Fields();
        foreach (var (name, marks) in marksByName)
        {
            fields[name] = new Fields { ["urns"] = await Task.WhenAll(marks.Sources.Select(Urn)) };
        }
        return fields;
    }

    public async Task<object?> Value(object? value) => value switch
    {
        null or bool or double or string => value,
        int or Enum => (double)(int)value,
        JsonElement json => Wire.FromJson(json),
        IEither either => await Value(either.Value),
        IEventual eventual => await Eventual(await eventual.Settle()),
        InputArgs args => await Nested(args.Arguments()),
        IDictionary map => await Nested(map.Keys.Cast<string>().Select(key => new Argument(key, map[key]))),
        IList list => await Items(list),
        AssetOrArchive blob => new Fields { [Wire.Kind] = blob is Asset ? Wire.Asset : Wire.Archive, [blob.Field] = await Value(blob.Content) },
        CustomResource custom when NamesResources => await Value(custom.Id),
        Resource resource when NamesResources => await Value(resource.Urn),
        Resource resource => await Reference(resource),
        _ when value.GetType().IsDefined(typeof(EnumTypeAttribute)) => Shapes.EnumOf(value.GetType()).Conversion.Invoke(null, new[] { value }),
        _ => throw new InvalidOperationException($"a {value.GetType()} cannot be sent"),
    };

    /// <summary>
    /// Only an outermost Input makes the text secret or unknown, or gives it dependencies. The marks of any Output
    /// further in are spelled into the text, and so are those of an outermost one that is no Input.
    /// </summary>
    private async Task<object?> Text(object value)
    {
        var (held, marks) = value is IInput input ? await input.Whole.Settle() : new(value, Marks.None);
        Marks |= marks;
        if (marks.Unknown)
        {
            return Wire.Unknown;
        }
        return Marked(Wire.ToText(await new Encoder { NamesResources = true }.Value(held)), marks);
    }

    private async Task<object?> Eventual(Settled<object?> settled)
    {
        Marks |= settled.Marks;
        return Marked(settled.Marks.Unknown ? null : await Value(settled.Value), settled.Marks);
    }

    private static object? Marked(object? value, Marks marks) =>
        marks.Unknown ? Wire.Unknown : marks.Secret ? new Fields { [Wire.Kind] = Wire.Secret, ["value"] = value } : value;

    private async Task<Fields> Nested(IEnumerable<Argument> arguments)
    {
        var inner = new Encoder { NamesResources = NamesResources };
        var fields = await inner.Object(arguments);
        Marks |= inner.Marks;
        return fields;
    }

    private async Task<List<object?>> Items(IList list)
    {
        var items = new List<object?>();
        var isUnset = list.GetType().GetProperty(nameof(ImmutableArray<object>.IsDefault))?.GetValue(list) is true;
        foreach (var item in isUnset ? Array.Empty<object>() : list)
        {
            items.Add(await Value(item));
        }
        return items;
    }

    private async Task<Fields> Reference(Resource resource)
    {
        Marks |= Marks.None with { Sources = ImmutableHashSet.Create(resource) };
        var reference = new Fields { [Wire.Kind] = Wire.Reference, ["urn"] = await Urn(resource) };
        if (resource is CustomResource custom)
        {
            reference["id"] = (await custom.Id.Result).Value ?? "";
        }
        return reference;
    }
}
