// Each part exports what it read back, which reaches the monitor as the stack's outputs.
// A line that ends in "only ours" uses what Pulumi's SDKs lack, and is left out for those.

using System;
using System.Collections.Generic;
using System.Threading.Tasks;
using Pulumi;
using Pulumi.Bridged.Net;
using Pulumi.Bridged.Net.Inputs;
using Pulumi.Cluster.Apps.V1;
using Pulumi.Cluster.Types.Inputs.Apps.V1;
using Pulumi.Depot;
using Pulumi.Depot.Cold.Storage;
using Pulumi.Depot.Inputs;
using Settings = Pulumi.Depot.Config;
using Tenant = Pulumi.Tenant;

var seen = new Dictionary<string, object?>();
var parts = new Dictionary<string, Func<Task>>
{
    ["resources"] = () => Task.Run(Resources), ["functions"] = Functions, ["components"] = () => Task.Run(Components),
    ["packages"] = Packages, ["preview"] = () => Task.Run(Preview), ["defaults"] = Defaults,
};
return await Deployment.RunAsync(async () =>
{
    await parts[Environment.GetEnvironmentVariable("PART")!]();
    return seen;
});

void See(string name, params object?[] values) => seen[name] = values;

static string Describe(Pulumi.Depot.Outputs.Size size) =>
    $"{size.WidthCm} {size.HeightCm} ({size.InnerLining?.MadeOf} {size.InnerLining?.LayerCount} {size.InnerLining?.From})";

static Crate NewCrate(string name, CustomResourceOptions? options = null) => new(name, new() { DisplayName = name }, options);

static SizeArgs Wide(Input<double> width) => new() { WidthCm = width };

static Crate FullCrate() => new("full", new()
{
    DisplayName = "Full", ItemCount = 12, Fragile = true, LockCode = "1234", LockPin = 77,
    Material = Material.Steel, Priority = Priority.Urgent, Tolerance = Tolerance.Tight,
    OuterSize = new SizeArgs { WidthCm = 40.5, InnerLining = new LiningArgs { MadeOf = Material.Pine, SupplierCode = "S-9", From = "yard" } },
    Trays = { Wide(1), Output.Create(new SizeArgs { WidthCm = 2, HeightCm = 3 }) },
    LiningsByName = { ["top_sheet"] = new LiningArgs { LayerCount = 2 } },
    Labels = { ["camelKey"] = "a", ["snake_key"] = "b" },
    ExtraData = new Dictionary<string, object> { ["keep_this"] = new object[] { 1, new Dictionary<string, bool> { ["andThis"] = true } } },
    Route = new ByRoadArgs { Mode = "road", PlateNumber = "AB 12" },
    Manifest = new StringAsset("12 pears"),
    Paperwork = new AssetArchive(new Dictionary<string, AssetOrArchive> { ["note.txt"] = new StringAsset("signed") }),
    IpV4Address = "192.0.2.1", Snake_name = "hiss", Lambda = "keyword",
});

static Provider ExplicitProvider() => new("explicit", new()
{
    Region = "south", ApiKey = "key", MaxRetries = 0, VerifyTLS = false, Backoff = 0.5, Mirrors = { "a", "b" },
    Headers = new() { ["X-Token"] = "t" }, Material = Material.Pine, Priority = Priority.Urgent, Proxy = new ProxyArgs { HostName = "gate" },
});

void Resources()
{
    var (full, provider) = (FullCrate(), ExplicitProvider());
    var empty = new Crate("empty", new()
    {
        DisplayName = "", ItemCount = 0, Fragile = false, LockCode = "", LockPin = 0, Priority = Priority.None, Trays = new(), Labels = new(),
    });
    new Crate("options", new() { DisplayName = full.SerialNumber, LockCode = full.MasterKey, ApiVersion = "v1" }, new()
    {
        Provider = provider, Version = "9.9.9", PluginDownloadURL = "https://example.com/mirror", Aliases = { new Alias { Name = "former" } },
        AdditionalSecretOutputs = { "serialNumber" }, ReplaceOnChanges = { "itemCount" }, Protect = true,
    });
    new Crate("null-secret", new() { DisplayName = "N", LockCode = null });
    new Provider("added-to-secret", new() { Headers = { ["X-Token"] = "t" } });
    NewCrate("with-id", new() { Id = "crate-9" });
    new Pallet("deprecated");
    var found = Crate.Get("found", "crate-7", new() { DisplayName = "Found", LockCode = "4321", OuterSize = new SizeGetArgs { WidthCm = 7 } });
    Freezer.Get("stateless", "freezer-7");
    See("scalars", full.Id, full.ApiVersion, full.ItemCount, full.LockCode, full.MasterKey);
    See("enums", full.Material.Apply(m => m == Material.Steel), full.Priority.Apply(p => p.ToString()), full.Tolerance.Apply(t => (double)t!.Value));
    See("measuredSize", full.MeasuredSize.Apply(Describe));
    See("trays", full.Trays.Apply(trays => Describe(trays[1])));
    See("maps", full.LiningsByName.Apply(all => all!["top_sheet"].LayerCount), full.Labels, full.ExtraData);
    See("manifest", full.Manifest);
    See("names", full.IpV4Address, full.Snake_name, full.Lambda);
    See("unset", empty.OuterSize.Apply(size => size == null), found.Trays.Apply(trays => trays.IsDefault));
    See("provider", provider.Region, provider.ApiKey);
    See("found", found.Id, found.DisplayName, found.SerialNumber, found.MasterKey);
}

async Task Functions()
{
    var crate = NewCrate("source");
    var options = new InvokeOutputOptions { Provider = new Provider("explicit"), DependsOn = { crate } };
    var minSize = new Size { WidthCm = 5, InnerLining = new() { LayerCount = 1 } };
    var plain = await FindCrates.InvokeAsync(new() { NamePrefix = "plain", AccessToken = "t", Material = Material.Steel, MinSize = minSize });
    var output = FindCrates.Invoke(new() { NamePrefix = crate.SerialNumber, MinSize = Wide(5) }, options);
    await Ping.InvokeAsync(new() { HostName = "gate" }, new() { Version = "9.9.9" });
    See("plain", plain.TotalCount, plain.CommonMaterial, plain.NextPage, plain.CountsByRegion);
    See("sizes", Describe(plain.AllSizes[1]), output.Apply(r => Describe(r.LargestSize)));
    See("fromSecret", FindCrates.Invoke(new() { NamePrefix = crate.MasterKey }).Apply(r => r.TotalCount));
    See("secretArgument", FindCrates.Invoke(new() { NamePrefix = "token", AccessToken = "t" }).Apply(r => r.TotalCount));
    See("secret", (await GetCredentials.InvokeAsync()).SessionKey, GetCredentials.Invoke().Apply(r => r.SessionKey));
    See("multiArgument", (await Quote.InvokeAsync(2.5, "north")).PriceCents, Quote.Invoke(3, crate.SerialNumber, true).Apply(r => r.PriceCents));
    See("scalar", await Volume.InvokeAsync(new() { SideCm = 2.5 }), Volume.Invoke(new() { SideCm = 3 }));
    See("list", await ListRegions.InvokeAsync(), ListRegions.Invoke());
}

void Components()
{
    var owner = new Provider("operator", new() { Region = "south" });
    var crate = NewCrate("first", new() { Provider = owner });
    var warehouse = new Warehouse("main", new()
    {
        BayCount = 2, BayNames = { "A", crate.SerialNumber }, GateCode = "open", DoorSize = Wide(200), FirstCrate = crate, Operator = owner,
    }, new() { Providers = { owner } });
    var reserved = warehouse.Reserve(new() { CustomerName = crate.SerialNumber, VoucherCode = "V", NeededSize = Wide(9) });
    warehouse.Sweep();
    See("outputs", warehouse.StreetAddress, warehouse.GateCode);
    See("firstCrate", warehouse.FirstCrate.Apply(first => first.SerialNumber));
    See("operator", warehouse.Operator.Apply(provider => provider.Region));
    See("crane", warehouse.Crane.Apply(crane => crane.Id), warehouse.Crane.Apply(crane => crane.ReachMetres));
    See("reserved", reserved.Apply(r => $"{r.BayName} {Describe(r.BaySize)}"));
    See("plain", warehouse.Summary().Apply(r => r.OwnerName));
    See("oursPlain", warehouse.FreeBays(), warehouse.MainCrane().Apply(crane => crane.ReachMetres)); // only ours
    See("ofOthers", crate.Weigh().Apply(r => r.WeightKg), owner.WhoAmI().Apply(r => r.UserName));
}

async Task Packages()
{
    var delivery = new Pulumi.Courier.Delivery("delivery", new()
    {
        Crate = NewCrate("parcel"), VanSize = Wide(180), VanClimate = WithAlarm(), Wrapping = Material.Pine,
    });
    var firewall = new Firewall("firewall", new()
    {
        IngressRules = { new FirewallRuleArgs { FromPort = 443, CidrBlocks = { "192.0.2.0/24" } } }, SharedKey = "psk",
    });
    var read = Firewall.Get("read", "firewall-7", new() { IngressRules = { new FirewallRuleGetArgs { FromPort = 22 } } });
    var found = await GetFirewall.InvokeAsync(new() { Filters = { new() { TagName = "edge" } } });
    var job = new Job("job", new() { Spec = new JobSpecArgs { BackoffLimit = 4, XKeepFields = true } });
    new Job("bare-job");
    See("courier", delivery.Crate.Apply(crate => crate.SerialNumber), delivery.VanSize.Apply(Describe), delivery.Wrapping);
    See("tracked", delivery.Track());
    See("bridged", firewall.IngressRules.Apply(rules => rules[0].CidrBlocks), read.SelfLink, found.Zone.DomainName, found.Filters[0].TagName);
    See("cluster", job.ApiVersion, job.Spec.Apply(spec => spec.BackoffLimit), job.Spec.Apply(spec => spec.XKeepFields));
    await Parameterized();
}

async Task Parameterized()
{
    var provider = new Tenant.Provider("landlord", new() { SeatCount = 3 });
    var lease = new Tenant.Lease("lease", new() { MonthCount = 12 }, new() { Provider = provider });
    new Tenant.Building("building");
    Tenant.Lease.Get("old-lease", "lease-7");
    var plain = await Tenant.GetRent.InvokeAsync(new() { UnitName = "1a" });
    var output = Tenant.GetRent.Invoke(new() { UnitName = "2b" });
    See("tenant", lease.MonthCount, lease.Renew().Apply(r => r.EndDate), plain.AmountDue, output.Apply(r => r.AmountDue));
    See("addon", new Pulumi.Addon.Sticker("sticker", new() { PrintedText = "up" }).PrintedText, (await Pulumi.Addon.GetInk.InvokeAsync()).LevelPercent);
}

void Preview()
{
    var crate = NewCrate("planned");
    var (serial, width) = (crate.SerialNumber, crate.MeasuredSize.Apply(size => size.WidthCm));
    new Crate("dependent", new() { DisplayName = serial, LockCode = serial, OuterSize = Wide(width), Labels = { ["known"] = "k", ["not"] = serial } });
    new Freezer("freezer", new() { ShelfCount = 1, Region = serial });
    new Provider("provider", new() { Backoff = width, Mirrors = { serial } });
    var warehouse = new Warehouse("warehouse", new() { BayCount = 1, DoorSize = Wide(width), FirstCrate = crate });
    See("known", crate.DisplayName);
    See("unknown", crate.Id, serial, crate.MasterKey, width, warehouse.StreetAddress);
    See("invoke", FindCrates.Invoke(new() { NamePrefix = serial }).Apply(r => r.TotalCount), Volume.Invoke(new() { SideCm = width }));
    See("call", warehouse.Reserve(new() { CustomerName = serial }).Apply(r => r.BayName));
}

static ClimateArgs WithAlarm() => new() { Alarm = new AlarmArgs() };

async Task Defaults()
{
    new Provider("provider");
    new Freezer("unset", new());
    new Freezer("nested", new() { Climate = WithAlarm(), PlainClimate = WithAlarm(), Zones = { new ClimateArgs() } });
    var given = new Freezer("given", new()
    {
        Region = "", ShelfCount = 0, Locked = false, Drift = 0, DoorCode = "9", Motto = "", Material = Material.Pine, PlainLimit = 0,
        Climate = new ClimateArgs { TargetCelsius = 0, Alarm = new AlarmArgs { Audible = false, RepeatCount = 0, Priority = Priority.None } },
    });
    var forecast = await Forecast.InvokeAsync(new() { Climate = new() { Alarm = new() } });
    See("climate", given.Climate.Apply(climate => climate!.Alarm!.Priority.ToString()));
    See("forecast", forecast.Confidence, forecast.Expected.TargetCelsius, Forecast.Invoke().Apply(r => r.Confidence));
    See("config", Settings.Region, Settings.ApiKey, Settings.MaxRetries, Settings.VerifyTLS, Settings.Backoff, Settings.Mirrors);
    See("proxy", Settings.Proxy?.HostName, Settings.Proxy?.PortNumber);
    Settings.Region = "set";
    See("configSet", Settings.Region);
}
