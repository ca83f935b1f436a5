#pragma warning disable CS0618
using Pulumi;
using Pulumi.Shop;
using Pulumi.Shop.Inputs;

return await Deployment.RunAsync(async () =>
{
    var bucket = new Bucket("bucket", new BucketArgs { Key = "k", Size = 3 });
    Bucket found = Bucket.Get("found", "b-1");
    new Shelf("shelf", new ShelfArgs { Rule = new RuleArgs { Days = 7 } });
    Output<KitOpenResult> opened = new Kit("kit").Open(new KitOpenArgs { Code = "1234" });

    var fee = new StatsArgs { Count = 1 };
    var meter = new Meter("meter", new MeterArgs { Label = bucket.Size.Apply(size => $"{size!.Value}"), Unit = "kWh" });
    meter.Stats.Apply(stats => stats != null && stats.Count.HasValue);
    var hasTtl = (await GetZone.InvokeAsync(new GetZoneArgs { Name = "example" })).Ttl.HasValue;
});
