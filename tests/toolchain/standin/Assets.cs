namespace Pulumi;

public abstract class AssetOrArchive
{
    private protected AssetOrArchive(string field, object content) => (Field, Content) = (field, content);

    /// <summary>The field that holds the content on the wire.</summary>
    internal string Field { get; }
    internal object Content { get; }
}

public abstract class Asset : AssetOrArchive
{
    private protected Asset(string field, object content) : base(field, content) { }
}

public sealed class FileAsset : Asset
{
    public FileAsset(string path) : base("path", path) { }
}

public sealed class RemoteAsset : Asset
{
    public RemoteAsset(string uri) : base("uri", uri) { }
}

public sealed class StringAsset : Asset
{
    public StringAsset(string text) : base("text", text) { }
}

public abstract class Archive : AssetOrArchive
{
    private protected Archive(string field, object content) : base(field, content) { }
}

public sealed class AssetArchive : Archive
{
    public AssetArchive(IDictionary<string, AssetOrArchive> assets) : base("assets", assets.ToImmutableDictionary()) { }
}

public sealed class FileArchive : Archive
{
    public FileArchive(string path) : base("path", path) { }
}

public sealed class RemoteArchive : Archive
{
    public RemoteArchive(string uri) : base("uri", uri) { }
}
