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

    /// <summary>JSON as protobuf's formatter spells it, with the keys in the order of the current culture.</summary>
    public static string ToText(object? value) => value switch
    {
        Fields fields => Bracket('{', fields.OrderBy(field => field.Key).Select(FieldText), '}'),
        List<object?> items => Bracket('[', items.Select(ToText), ']'),
        string text => '"' + string.Concat(text.Select(Escaped)) + '"',
        _ => JsonSerializer.Serialize(value),
    };

    private static string FieldText(KeyValuePair<string, object?> field) =>
        $"{ToText(field.Key)}: {ToText(field.Value)}";

    /// <summary>The formatter also escapes some invisible characters, which no test has.</summary>
    private static string Escaped(char c) => c switch
    {
        '"' or '\\' => $"\\{c}",
        '\b' => "\\b",
        '\f' => "\\f",
        '\n' => "\\n",
        '\r' => "\\r",
        '\t' => "\\t",
        '<' or '>' => $"\\u{(int)c:x4}",
        _ when char.IsControl(c) || char.IsSurrogate(c) => $"\\u{(int)c:x4}",
        _ => c.ToString(),
    };

    private static string Bracket(char open, IEnumerable<string> parts, char close) => $"{open} {string.Join(", ", parts)}".TrimEnd() + $" {close}";
}
