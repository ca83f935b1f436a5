package main

import (
	"errors"

	"example.com/lock"
	"example.com/safe"
	"example.com/safe/config"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func main() { pulumi.Run(program) }

func program(ctx *pulumi.Context) error {
	var errs []error
	note := func(_ any, err error) { errs = append(errs, err) }
	pin := pulumi.String("1")
	note(safe.NewProvider(ctx, "provider", &safe.ProviderArgs{MainDoor: safe.DoorArgs{PinCode: pin}, Certificate: pulumi.NewStringAsset("pem")}))

	transformed := false
	given := &safe.DoorArgs{PinCode: pin, Values: pulumi.ToStringArray([]string{"v"})}
	source, err := safe.NewVault(ctx, "prompt",
		&safe.VaultArgs{Door: given, Keypad: lock.KeypadArgs{MasterCode: pulumi.String("9")}, Password: pulumi.String("")},
		pulumi.Transformations([]pulumi.ResourceTransformation{func(args *pulumi.ResourceTransformationArgs) *pulumi.ResourceTransformationResult {
			transformed = args.Props.(*safe.VaultArgs).Door.(*safe.DoorArgs).Kind != nil
			return nil
		}}))
	if err != nil {
		return err
	}
	note(safe.NewVault(ctx, "outputs", &safe.VaultArgs{
		Door:        safe.DoorArgs{PinCode: pin}.ToDoorOutput(),
		Doors:       safe.DoorArray{safe.DoorArgs{BoltCount: pulumi.Int(0)}.ToDoorOutput(), safe.DoorArgs{}},
		DoorsByName: safe.DoorMap{"back": safe.DoorArgs{BoltCount: pulumi.Int(5)}}.ToDoorMapOutput(),
	}))
	note(safe.NewVault(ctx, "copied", &safe.VaultArgs{Door: source.Door}))
	five := pulumi.String("5")
	note(safe.NewVault(ctx, "tagged", &safe.VaultArgs{Watch: safe.AlarmArgs{PhoneNumber: five}, Notes: pulumi.StringMap{"phoneNumber": five}}))
	note(safe.NewVault(ctx, "ambiguous", &safe.VaultArgs{Watch: pulumi.Map{"phoneNumber": five, "panel": pulumi.Map{"pinCode": pin}}, Notes: pulumi.ToStringMap(map[string]string{"any_key": "kept"})}))

	note(safe.GetVault(ctx, "found", pulumi.ID("id"), &safe.VaultState{Password: pulumi.String("p"), Door: safe.DoorArgs{PinCode: pin}}))
	note(safe.FindVault(ctx, nil))
	note(safe.CountVaults(ctx, []safe.Door{{PinCode: pulumi.StringRef("1")}}, nil))
	found := safe.FindVaultOutput(ctx, safe.FindVaultOutputArgs{NearDoor: safe.DoorArgs{PinCode: pin}.ToDoorPtrOutput(), Limit: pulumi.Int(0)})

	ctx.Export("exists", safe.VaultExists(ctx, pulumi.String("id"), &safe.VaultState{Door: safe.DoorArgs{}}))
	ctx.Export("config", pulumi.ToMap(map[string]any{
		"verify": config.GetVerify(ctx), "retries": config.GetRetries(ctx), "timeout": config.GetTimeout(ctx), "region": config.GetRegion(ctx),
	}))
	ctx.Export("resultIsSecret", pulumi.Bool(pulumi.IsSecret(found)))
	ctx.Export("callerKeepsItsValue", pulumi.Bool(given.PinCode == pin && given.Kind == nil))
	ctx.Export("transformed", pulumi.Bool(transformed))
	return errors.Join(errs...)
}
