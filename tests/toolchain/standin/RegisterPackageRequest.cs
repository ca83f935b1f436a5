namespace Pulumi;

public sealed class RegisterPackageRequest
{
    public RegisterPackageRequest(string name, string version, string? downloadUrl, Dictionary<string, byte[]>? checksums = null,
        PackageParameterization? parameterization = null, PackageParameterization? extension = null)
    {
        Message = new()
        {
            ["name"] = name,
            ["version"] = version,
            ["downloadUrl"] = downloadUrl,
            ["checksums"] = checksums,
            ["parameterization"] = parameterization?.Message,
            ["extension"] = extension?.Message,
        };
    }

    internal Fields Message { get; }

    public sealed class PackageParameterization
    {
        public PackageParameterization(string name, string version, byte[] value) =>
            Message = new() { ["name"] = name, ["version"] = version, ["value"] = value };

        internal Fields Message { get; }
    }
}
