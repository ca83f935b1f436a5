using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using Pulumi;
using Pulumi.Gate.Inputs;
using Pulumi.Kennel;
using Pulumi.Kennel.Inputs;
using Pulumi.Utilities;

var seen = new Dictionary<string, object?>();
return await Deployment.RunAsync(async () =>
{
    Providers();
    Secrets();
    Unions();
    OtherPackage();
    Transformations();
    Outputs();
    await FindPen.InvokeAsync(new() { Pet = new Cat(), Query = new() { Key = "k" } });
    return seen;
});

void Providers()
{
    new Provider("provider-secrets", new()
    {
        Proxy = new ProxyArgs { Host = "h", Password = "p" }, Token = 5, Choice = Output.CreateSecret("c"), Pin = null,
        PlainPin = 4, Hosts = { "x" }, Quota = 1,
    });
    var unknown = OutputUtilities.CreateUnknown("");
    new Provider("provider-unknown", new() { Proxy = new ProxyArgs { Host = unknown }, Hosts = new(), Quota = 1 });

    Environment.SetEnvironmentVariable("KENNEL_ZONE", "first");
    var early = new ProviderArgs();
    Environment.SetEnvironmentVariable("KENNEL_ZONE", null);
    new Provider("provider-environment", early);
}

void Secrets()
{
    new Pen("secrets", new() { Token = "t", Keys = { "x" }, Tags = { ["a"] = "b" }, Pin = null, Width = null });
}

void Unions()
{
    new Pen("unions", new()
    {
        Pet = (Input<DogArgs>)new DogArgs { Bark = "woof" },
        Guests = new object[]
        {
            new DogArgs { Chip = "1" },
            new Dictionary<string, object> { ["kind"] = "cat", ["chip"] = "2" },
            new Dictionary<string, object> { ["bark"] = "yap", ["chip"] = "3" },
            new Dictionary<string, object> { ["chip"] = "4" },
            "stray",
        },
    });
}

void OtherPackage()
{
    new Pen("other-package", new()
    {
        Locks = { new LockArgs { Codes = { "1" } }, OutputUtilities.CreateUnknown(new LockArgs()) },
        Query = new Query { Key = "k" },
        Report = { ["key"] = "r" },
    });
}

void Transformations()
{
    var given = new PenArgs { ApiVersion = "wrong", Token = "t" };
    new Pen("transformed", given, new() { ResourceTransformations = { ChangePen } });
    seen["callersVersion"] = given.ApiVersion;
    new Provider("provider-transformed", new() { Quota = 1 }, new() { ResourceTransformations = { ChangeProvider } });
}

ResourceTransformationResult? ChangePen(ResourceTransformationArgs resource)
{
    var pen = (PenArgs)resource.Args;
    seen["transformationSees"] = new object?[] { pen.ApiVersion, pen.Token, pen.Width };
    pen.ApiVersion = "v2";
    pen.Token += "!";
    return new(pen, resource.Options);
}

ResourceTransformationResult? ChangeProvider(ResourceTransformationArgs resource)
{
    var provider = (ProviderArgs)resource.Args;
    provider.Hosts.Add("c");
    return new(new ProviderArgs { Hosts = provider.Hosts, Quota = provider.Quota.Apply(n => n + 1) }, resource.Options);
}

void Outputs()
{
    var shelf = new Shelf("shelf", new()
    {
        Slot = new SlotArgs { MaxLoad = "m", Ref = "r", _2fa = "f", Size = "wide" },
        Size = "tall",
        Sizes = { ["all"] = ImmutableArray.Create<Union<Size, string>>(Size.One, "odd") },
    });
    Output<int?> asInPulumisSdk = shelf.Size;
    seen["names"] = shelf.Slot.Apply(slot => slot!.MaxLoad + slot.Ref + slot._2fa);
    seen["size"] = new object[] { asInPulumisSdk, shelf.SizeUnion };
    seen["slotSize"] = shelf.Slot.Apply(slot => new object?[] { slot!.Size, slot.SizeUnion });
    seen["sizes"] = new object[] { shelf.Sizes.Apply(sizes => sizes!["all"].First()), shelf.SizesUnion };
}
