using System.Diagnostics.CodeAnalysis;
using System.Globalization;

namespace Pulumi;

public sealed class Config
{
    private readonly string name;

    public Config(string? name = null) => this.name = name ?? Deployment.Current.Project;

    public string? Get(string key) => Deployment.Current.Settings.GetValueOrDefault($"{name}:{key}");

    public bool? GetBoolean(string key) => Get(key) switch
    {
        null => null,
        "true" => true,
        "false" => false,
        var text => throw new FormatException($"{name}:{key} is {text}, which is no boolean"),
    };

    public int? GetInt32(string key) => Get(key) is { } text ? int.Parse(text, CultureInfo.InvariantCulture) : null;

    public double? GetDouble(string key) => Get(key) is { } text ? double.Parse(text, CultureInfo.InvariantCulture) : null;

    [return: MaybeNull]
    public T GetObject<T>(string key) => Get(key) is { } text ? JsonSerializer.Deserialize<T>(text) : default;
}
