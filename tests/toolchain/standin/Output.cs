namespace Pulumi;

public sealed class Output<T> : IEventual
{
    internal Output(Task<Settled<T>> result) => Result = Deployment.Watch(result);

    internal Task<Settled<T>> Result { get; }

    async Task<Settled<object?>> IEventual.Settle()
    {
        var (value, marks) = await Result;
        return new(value, marks);
    }

    public Output<ValueTuple> Apply(Func<T, Task> func) => Apply(async value =>
    {
        await func(value);
        return default(ValueTuple);
    });

    public Output<TResult> Apply<TResult>(Func<T, TResult> func) => Then(value => Output.Of(func(value)));

    public Output<TResult> Apply<TResult>(Func<T, Task<TResult>> func) => Then(value => Output.Create(func(value)));

    public Output<TResult> Apply<TResult>(Func<T, Input<TResult>?> func) => Then(value => func(value).ToOutput());

    public Output<TResult> Apply<TResult>(Func<T, Output<TResult>?> func) => Then(func);

    /// <summary>Goes on from the value, if it is known.</summary>
    internal Output<TResult> Then<TResult>(Func<T, Output<TResult>?> next)
    {
        return new(Run());

        async Task<Settled<TResult>> Run()
        {
            var (value, marks) = await Result;
            if (marks.Unknown || next(value) is not { } output)
            {
                return new(default!, marks);
            }
            var last = await output.Result;
            return last with { Marks = marks | last.Marks };
        }
    }

    /// <summary>Unlike Apply, it takes the result for a value whatever its type.</summary>
    internal Output<TResult> Map<TResult>(Func<T, TResult> func) => Then(value => Output.Of(func(value)));
}

public static class Output
{
    public static Output<T> Create<T>(T value) => Of(value);

    public static Output<T> Create<T>(Task<T> value)
    {
        return new(Run());

        async Task<Settled<T>> Run() => new(await value, Marks.None);
    }

    public static Output<T> CreateSecret<T>(T value) => CreateSecret(Of(value));

    public static Output<T> CreateSecret<T>(Task<T> value) => CreateSecret(Create(value));

    public static Output<T> CreateSecret<T>(Output<T> value) =>
        Of(0, Marks.None with { Secret = true }).Then(_ => value);

    public static async Task<bool> IsSecretAsync<T>(Output<T> output) => (await output.Result).Marks.Secret;

    public static Output<ImmutableArray<T>> All<T>(params Input<T>[] inputs) => All(inputs.AsEnumerable());

    public static Output<ImmutableArray<T>> All<T>(params Output<T>[] outputs) => All(outputs.AsEnumerable());

    public static Output<ImmutableArray<T>> All<T>(IEnumerable<Input<T>> inputs) => All(inputs.Select(input => input.Flat));

    public static Output<ImmutableArray<T>> All<T>(IEnumerable<Output<T>> outputs)
    {
        return new(Run());

        async Task<Settled<ImmutableArray<T>>> Run()
        {
            var all = await Task.WhenAll(outputs.Select(output => output.Result));
            return new(all.Select(each => each.Value).ToImmutableArray(), all.Aggregate(Marks.None, (marks, each) => marks | each.Marks));
        }
    }

    public static Output<(T1, T2)> Tuple<T1, T2>(Input<T1> item1, Input<T2> item2) => Tuple(item1.Flat, item2.Flat);

    public static Output<(T1, T2)> Tuple<T1, T2>(Output<T1> item1, Output<T2> item2) =>
        All(item1.Map(value => (object?)value), item2.Map(value => (object?)value)).Map(both => ((T1)both[0]!, (T2)both[1]!));

    internal static Output<T> Of<T>(T value, Marks? marks = null) => new(Task.FromResult(new Settled<T>(value, marks ?? Marks.None)));
}
