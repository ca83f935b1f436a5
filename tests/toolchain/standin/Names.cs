// No SDK uses these types. They are here for their names, with which a package or a resource can clash.

namespace Pulumi;

public sealed class CustomTimeouts { }

public static class Log { }

public class Stack : ComponentResource
{
    internal Stack(string name) : base(Deployment.StackToken, name) { }
}

public class StackOptions { }

public readonly struct Urn { }
