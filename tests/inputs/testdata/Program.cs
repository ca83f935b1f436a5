using System.Collections.Generic;
using System.Collections.Immutable;
using Pulumi;
using Pulumi.Lock.Inputs;
using Pulumi.Safe;
using Pulumi.Safe.Inputs;
using Settings = Pulumi.Safe.Config;

return await Deployment.RunAsync(async () =>
{
    new Provider("provider", new() { MainDoor = NewDoor(), Certificate = new StringAsset("pem") });

    var given = new DoorArgs { PinCode = "1", Values = { "v" } };
    var arguments = new VaultArgs { Door = given, Keypad = new KeypadArgs { MasterCode = "9" }, Password = "" };
    var givenDoor = arguments.Door;
    var transformed = Output.Create(false);
    var source = new Vault("prompt", arguments, new()
    {
        ResourceTransformations = { seen => { transformed = ((VaultArgs)seen.Args).Door.Apply(door => door.Kind != null); return null; } },
    });
    new Vault("outputs", new()
    {
        Door = Output.Create(NewDoor()),
        Doors = { Output.Create(new DoorArgs { BoltCount = 0 }), DoorArgs.Empty },
        DoorsByName = Output.Create(new Dictionary<string, DoorArgs> { ["back"] = new() { BoltCount = 5 } }),
    });
    new Vault("copied", new() { Door = source.Door.Apply(door => new DoorArgs { PinCode = door!.PinCode!, Values = door.Values }) });
    new Vault("tagged", new() { Watch = new AlarmArgs { PhoneNumber = "5" }, Notes = new AlarmArgs { PhoneNumber = "5" } });
    new Vault("ambiguous", new() { Notes = ImmutableDictionary<string, string>.Empty.Add("any_key", "kept") });

    Vault.Get("found", "id", new() { Password = "p", Door = new DoorGetArgs { PinCode = "1" } });
    await FindVault.InvokeAsync();
    await CountVaults.InvokeAsync(new() { new Door { PinCode = "1" } });
    var found = FindVault.Invoke(new() { NearDoor = Output.Create(NewDoor()), Limit = 0 });

    return new Dictionary<string, object?>
    {
        ["config"] = new Dictionary<string, object?>
        {
            ["verify"] = Settings.Verify, ["retries"] = Settings.Retries, ["timeout"] = Settings.Timeout, ["region"] = Settings.Region,
        },
        ["resultIsSecret"] = await Output.IsSecretAsync(found),
        ["callerKeepsItsValue"] = ReferenceEquals(arguments.Door, givenDoor),
        ["transformed"] = transformed,
    };
});

static DoorArgs NewDoor() => new() { PinCode = "1" };
