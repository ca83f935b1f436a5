namespace Pulumi.Utilities;

public static class OutputUtilities
{
    public static async Task<T> GetValueAsync<T>(Output<T> output) => (await output.Result).Value;
}
