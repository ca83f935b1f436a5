// SDKs have "using Pulumi.Serialization", which compiles against the real runtime too only because of its internal types.
namespace Pulumi.Serialization;

/// <summary>How the protocol spells what JSON cannot.</summary>
internal static class Wire
{
    public const string Unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
    public const string GetResource = "pulumi:pulumi:getResource";

    /// <summary>The field that says which of the four below an object is.</summary>
    public const string Kind = "4dabf18193072939515e22adb298388d";
    public const string Secret = "1b47061264138c4ac30d75fd1eb44270";
    public const string Reference = "5cf8f73096256a8f31e491e813e4eb8e";
    public const string Asset = "c44067f5952c0a294b673a41bacd8c17";
    public const string Archive = "0def7320c3a5731c473e5ecbe6d01bc7";

    public static object? FromJson(JsonElement json) => json.ValueKind switch
    {
        JsonValueKind.Object => json.EnumerateObject().ToDictionary(field => field.Name, field => FromJson(field.Value)),
        JsonValueKind.Array => json.EnumerateArray().Select(FromJson).ToList(),
        JsonValueKind.String => json.GetString(),
        JsonValueKind.Number => json.GetDouble(),
        JsonValueKind.True or JsonValueKind.False => json.GetBoolean(),
        _ => null,
    };

    /// <summary>JSON without the marks of secrets, and with the spaces that the real runtime is known to put in.</summary>
    public static string ToText(object? value) => value switch
    {
        Fields fields when fields.GetValueOrDefault(Kind) is Secret => ToText(fields["value"]),
        Fields fields => Bracket('{', fields.OrderBy(field => field.Key, StringComparer.Ordinal).Select(field => $"{ToText(field.Key)}: {ToText(field.Value)}"), '}'),
        List<object?> items => Bracket('[', items.Select(ToText), ']'),
        _ => JsonSerializer.Serialize(value),
    };

    private static string Bracket(char open, IEnumerable<string> parts, char close) => $"{open} {string.Join(", ", parts)}".TrimEnd() + $" {close}";
}
