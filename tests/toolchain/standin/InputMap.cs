namespace Pulumi;

public sealed class InputMap<TValue> : Input<ImmutableDictionary<string, TValue>>, IEnumerable
{
    private Output<ImmutableDictionary<string, Input<TValue>>> entries;

    public InputMap() : this(Output.Of(ImmutableDictionary<string, Input<TValue>>.Empty)) { }

    private InputMap(Output<ImmutableDictionary<string, Input<TValue>>> entries) : base(Flatten(entries)) => this.entries = entries;

    private protected override IEventual Sent => Value;

    /// <summary>The real runtime has the separate entries under this private name too, and SDKs look for it.</summary>
    private Input<ImmutableDictionary<string, Input<TValue>>> Value => entries;

    public Input<TValue> this[string key] { set => Add(key, value); }

    public void Add(string key, Input<TValue> value) => AddRange(new(Output.Of(ImmutableDictionary<string, Input<TValue>>.Empty.Add(key, value))));

    public void Add(InputMap<TValue> values) => AddRange(values);

    public void AddRange(InputMap<TValue> values)
    {
        entries = Output.Tuple(entries, values.entries).Map(both => both.Item1.AddRange(both.Item2));
        Flat = Flatten(entries);
    }

    // It is there for collection initializers, which ask for the interface and never call it.
    IEnumerator IEnumerable.GetEnumerator() => throw new NotSupportedException("the entries of an InputMap are not there yet");

    public static implicit operator InputMap<TValue>(Dictionary<string, TValue> values) => Of(Output.Of(values));

    public static implicit operator InputMap<TValue>(ImmutableDictionary<string, TValue> values) => Of(Output.Of(values));

    public static implicit operator InputMap<TValue>(Output<Dictionary<string, TValue>> values) => Of(values);

    public static implicit operator InputMap<TValue>(Output<IDictionary<string, TValue>> values) => Of(values);

    public static implicit operator InputMap<TValue>(Output<ImmutableDictionary<string, TValue>> values) => Of(values);

    private static InputMap<TValue> Of<TMap>(Output<TMap> values) where TMap : IDictionary<string, TValue> =>
        new(values.Map(map => map.ToImmutableDictionary(entry => entry.Key, entry => Input<TValue>.From(Output.Of(entry.Value)))));

    private static Output<ImmutableDictionary<string, TValue>> Flatten(Output<ImmutableDictionary<string, Input<TValue>>> entries) =>
        entries.Then(all => Output.All(all.Select(entry => entry.Value.ToOutput().Map(value => KeyValuePair.Create(entry.Key, value)))))
            .Map(pairs => pairs.ToImmutableDictionary());
}

public static class InputMapExtensions
{
    public static void Add<T0, T1>(this InputMap<Union<T0, T1>> map, string key, Input<T0> value) =>
        map[key] = value.Flat.Map(Union<T0, T1>.FromT0);

    public static void Add<T0, T1>(this InputMap<Union<T0, T1>> map, string key, Input<T1> value) =>
        map[key] = value.Flat.Map(Union<T0, T1>.FromT1);
}
