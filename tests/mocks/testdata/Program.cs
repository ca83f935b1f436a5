using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using System.Threading.Tasks;
using Pottery.Kiln.Firing.V1;
using Pottery.Kiln.Firing.V1.Inputs;
using Pulumi;
using Pulumi.Bakery;
using Pulumi.Harbor.Dock;
using Pulumi.Harbor.Dock.Inputs;
using Pulumi.OddJobs;
using Pulumi.OddJobs.Inputs;
using Pulumi.Testing;
using Pulumi.Utilities;

var cases = new Dictionary<string, Func<Output<object?>[]>>
{
    ["awkward"] = Awkward, ["bridged"] = Bridged, ["components"] = Components, ["generics"] = Generics,
    ["native"] = Native, ["parameterized"] = Parameterized, ["references"] = References,
};
var report = new Dictionary<string, object>();
foreach (var (name, program) in cases)
{
    var mocks = new Mocks();
    await Deployment.TestAsync(mocks, new() { IsPreview = false }, async () => mocks.Sent["seen"] = await OutputUtilities.GetValueAsync(Output.All(program())));
    report[name] = mocks.Sent;
}
Console.WriteLine(JsonSerializer.Serialize(report));

static Output<object?> See<T>(Output<T> output, Func<T, object?>? part = null) => output.Apply<object?>(value => part == null ? value : part(value));

static Output<object?>[] Awkward()
{
    var lamp = new Lamp("lamp", new LampArgs_
    {
        GetProvider = "g", Constructor = "c", Opts = "o", Lambda = "l", Test = Test.Quoted,
        Part = new PartArgs { RowCount = 1, Row_count = 2, ElementType = "e" },
    });
    new LampArgs("args", null, new() { Parent = lamp });
    new Pulumi.OddJobs.Import.Load_test("load");
    var members = new[] { Test.Less, Test.LessEqual, Test.Empty, Test.A_b, Test.A_b_, Test.Test_2x };
    return new[]
    {
        See(lamp.GetProvider), See(lamp.Constructor), See(lamp.Opts), See(lamp.Lambda),
        See(lamp.Part, part => part!.RowCount), See(lamp.Part, part => part!.Row_count), See(lamp.Part, part => part!.ElementType),
        See(Delete.Invoke(new() { Class = "k" }), result => result.From),
    }.Concat(members.Select(member => See(Output.Create((string)member)))).ToArray();
}

static Output<object?>[] Bridged()
{
    var berth = new Berth("berth", new() { BoatName = "Wren", Size = new BerthSizeArgs { MaxLength = 9.5 } });
    var found = GetBerth.Invoke(new() { BoatName = berth.BoatName, Filters = { new GetBerthFilterArgs { Values = { "deep" } } } });
    return new[] { See(berth.Size, size => size!.MaxLength), See(found, result => result.Id), See(Output.Create(Pulumi.Harbor.Config.Port)) };
}

static Output<object?>[] Components()
{
    var shop = new Shop("shop", new() { Oven = new Oven("oven"), Hours = new() { OpensAt = 6 }, Loaves = { "rye" } });
    return new[] { See(shop.Address), See(Price.Invoke("rye", 2)) };
}

static Output<object?>[] Generics() => new[] { See(new Pulumi.Clock.Alarm("alarm", new() { Label = "wake" }).Label) };

static Output<object?>[] Native()
{
    var firstStage = new StageArgs { Peak = Cone.Cone_10, Next = new StageArgs { Peak = Cone.Low } };
    var firing = new Firing("firing", new() { Fuel = Pottery.Kiln.Fuel.Kiln_Gas, FirstStage = firstStage, Venting = Venting.Shut });
    return new[] { See(firing.FirstStage, stage => stage!.Next!.Peak) };
}

static Output<object?>[] Parameterized()
{
    new Pulumi.Ledger.Entry("entry", new() { Amount = 2.5 });
    return new[] { See(Pulumi.Ledger.GetBalance.Invoke(), result => result.Amount) };
}

static Output<object?>[] References()
{
    var row = new Pulumi.Hedge.Row("row", new()
    {
        Bed = new Pulumi.Garden.Beds.Bed("bed"), Soil = new Pulumi.Garden.Beds.Inputs.SoilArgs(), Sun = Pulumi.Garden.Sun.Shade,
    });
    return new[] { See(row.Soil, soil => soil!.Acidity), See(row.Sun, sun => (string)sun!.Value) };
}

class Mocks : IMocks
{
    private static readonly Dictionary<string, Dictionary<string, object>> computed = new()
    {
        ["odd-jobs:index:delete"] = new() { ["from"] = "afar" },
        ["harbor:dock/getBerth:getBerth"] = new() { ["id"] = "berth-1" },
        ["bakery:index:Shop"] = new() { ["address"] = "1 Mill Lane" },
        ["bakery:index:price"] = new() { ["result"] = 4.5 },
        ["ledger:index:getBalance"] = new() { ["amount"] = 12.5 },
    };

    public ConcurrentDictionary<string, object> Sent { get; } = new();

    public Task<(string? id, object state)> NewResourceAsync(MockResourceArgs args)
    {
        Sent[args.Type!] = args.Inputs.ToDictionary(input => input.Key, input => input.Value is Resource resource ? resource.GetResourceType() : input.Value);
        return Task.FromResult<(string?, object)>((args.Name, args.Inputs.SetItems(computed.GetValueOrDefault(args.Type!) ?? new())));
    }

    public Task<object> CallAsync(MockCallArgs args)
    {
        Sent[args.Token!] = args.Args;
        return Task.FromResult<object>(computed[args.Token!]);
    }
}
