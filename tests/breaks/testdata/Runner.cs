// Runs the programs that are named on the command line, with mocks for the engine.

using System;
using System.Collections.Generic;
using System.Reflection;
using System.Threading.Tasks;
using Pulumi;
using Pulumi.Testing;

foreach (var name in args)
{
    try
    {
        var main = Assembly.Load("programs." + name).EntryPoint!;
        await Deployment.TestAsync(new Mocks(), new() { IsPreview = false }, () => { main.Invoke(null, new object[] { Array.Empty<string>() }); });
        Console.WriteLine($"{name}: ok");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{name}: {e.GetBaseException().Message.ReplaceLineEndings(" ")}");
    }
}

class Mocks : IMocks
{
    public Task<(string? id, object state)> NewResourceAsync(MockResourceArgs args) => Task.FromResult<(string?, object)>((args.Name, args.Inputs));

    public Task<object> CallAsync(MockCallArgs args) => Task.FromResult<object>(new Dictionary<string, object> { ["size"] = 1 });
}
