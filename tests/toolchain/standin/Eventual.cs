namespace Pulumi;

/// <summary>What an Output carries beside its value. Whatever is made from several Outputs has the marks of all.</summary>
internal sealed record Marks(bool Unknown, bool Secret, ImmutableHashSet<Resource> Sources)
{
    public static readonly Marks None = new(false, false, ImmutableHashSet<Resource>.Empty);

    public static Marks operator |(Marks a, Marks b) => new(a.Unknown || b.Unknown, a.Secret || b.Secret, a.Sources.Union(b.Sources));
}

/// <summary>What an Output comes to.</summary>
internal readonly record struct Settled<T>(T Value, Marks Marks);

/// <summary>An Input or an Output, for code that does not know of what.</summary>
internal interface IEventual
{
    Task<Settled<object?>> Settle();
}

/// <summary>An Input, for code that does not know of what.</summary>
internal interface IInput : IEventual
{
    /// <summary>The value as one Output, which has the marks of a list's or a map's own items.</summary>
    IEventual Whole { get; }
}
