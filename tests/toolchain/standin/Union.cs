namespace Pulumi;

internal interface IEither
{
    object Value { get; }
}

public readonly struct Union<T0, T1> : IEither
{
    private readonly T0 first;
    private readonly T1 second;

    private Union(T0 first, T1 second, bool isSecond) => (this.first, this.second, IsT1) = (first, second, isSecond);

    public bool IsT0 => !IsT1;
    public bool IsT1 { get; }
    public T0 AsT0 => IsT0 ? first : throw new InvalidOperationException($"the union holds a {typeof(T1)}");
    public T1 AsT1 => IsT1 ? second : throw new InvalidOperationException($"the union holds a {typeof(T0)}");
    public object Value => IsT0 ? first! : second!;

    public static Union<T0, T1> FromT0(T0 input) => new(input, default!, false);

    public static Union<T0, T1> FromT1(T1 input) => new(default!, input, true);

    public static implicit operator Union<T0, T1>(T0 t) => FromT0(t);

    public static implicit operator Union<T0, T1>(T1 t) => FromT1(t);

    public TResult Match<TResult>(Func<T0, TResult> f0, Func<T1, TResult> f1) => IsT0 ? f0(first) : f1(second);
}
