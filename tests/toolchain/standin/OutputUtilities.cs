namespace Pulumi.Utilities;

public static class OutputUtilities
{
    public static Output<T> CreateUnknown<T>(T value) => Output.Of(value, Marks.None with { Unknown = true });

    public static async Task<T> GetValueAsync<T>(Output<T> output) => (await output.Result).Value;
}
