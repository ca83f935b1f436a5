// Each part returns what it read back, which reaches the monitor as the stack's outputs.
package main

import (
	"fmt"
	"os"

	"example.com/sdks/addon" // later runtime
	"example.com/sdks/bridged/net"
	appsv1 "example.com/sdks/cluster/apps/v1"
	"example.com/sdks/courier"
	"example.com/sdks/depot"
	"example.com/sdks/depot/cold/storage"
	"example.com/sdks/depot/config"
	"example.com/sdks/tenant" // later runtime
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type (
	seen = map[string]any
	list = []any
	str  = pulumi.String
	num  = pulumi.Float64
)

func main() {
	parts := map[string]func(*pulumi.Context) seen{
		"resources": resources, "functions": functions, "components": components,
		"packages": packages, "preview": preview, "defaults": defaults,
	}
	pulumi.Run(func(ctx *pulumi.Context) error {
		for name, value := range parts[os.Getenv("PART")](ctx) {
			export(ctx, name, value)
		}
		return nil
	})
}

// export keeps the items of a list apart, since one secret would make all of it secret.
func export(ctx *pulumi.Context, name string, value any) {
	items, isList := value.(list)
	if !isList {
		ctx.Export(name, pulumi.Any(value))
	}
	for i, item := range items {
		export(ctx, fmt.Sprintf("%s[%d]", name, i), item)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func failure[T any](_ T, err error) string { return fmt.Sprint(err) }

func fullCrate(ctx *pulumi.Context) *depot.Crate {
	lining := depot.LiningArgs{MadeOf: depot.MaterialPine, SupplierCode: str("S-9"), From: str("yard")}
	return must(depot.NewCrate(ctx, "full", &depot.CrateArgs{
		DisplayName:   str("Full"),
		ItemCount:     pulumi.Int(12),
		Fragile:       pulumi.Bool(true),
		LockCode:      str("1234"),
		LockPin:       pulumi.Int(77),
		Material:      depot.MaterialSteel,
		Priority:      depot.PriorityUrgent.ToPriorityPtrOutput(),
		Tolerance:     depot.TolerancePtr(0.25),
		OuterSize:     &depot.SizeArgs{WidthCm: num(40.5), InnerLining: lining},
		Trays:         depot.SizeArray{depot.SizeArgs{WidthCm: num(1)}, depot.SizeArgs{WidthCm: num(2), HeightCm: num(3)}.ToSizeOutput()},
		LiningsByName: depot.LiningMap{"top_sheet": depot.LiningArgs{LayerCount: pulumi.Int(2)}},
		Labels:        pulumi.StringMap{"camelKey": str("a"), "snake_key": str("b")},
		ExtraData:     pulumi.Any(seen{"keep_this": list{1, seen{"andThis": true}}}),
		Route:         depot.ByRoadArgs{Mode: str("road"), PlateNumber: str("AB 12")},
		Manifest:      pulumi.NewStringAsset("12 pears"),
		Paperwork:     pulumi.NewAssetArchive(seen{"note.txt": pulumi.NewStringAsset("signed")}),
		IpV4Address:   str("192.0.2.1"),
		Snake_name:    str("hiss"),
		Lambda:        str("keyword"),
	}))
}

func resources(ctx *pulumi.Context) seen {
	full := fullCrate(ctx)
	empty := must(depot.NewCrate(ctx, "empty", &depot.CrateArgs{
		DisplayName: str(""), ItemCount: pulumi.Int(0), Fragile: pulumi.Bool(false), LockCode: str(""), LockPin: pulumi.Int(0),
		Priority: depot.PriorityNone, Trays: depot.SizeArray{}, Labels: pulumi.StringMap{},
	}))
	provider := must(depot.NewProvider(ctx, "explicit", &depot.ProviderArgs{
		Region: str("south"), ApiKey: str("key"), MaxRetries: pulumi.Int(0), VerifyTLS: pulumi.Bool(false), Backoff: num(0.5),
		Mirrors: pulumi.StringArray{str("a"), str("b")}, Headers: pulumi.StringMap{"X-Token": str("t")},
		Material: depot.MaterialPine, Priority: depot.PriorityUrgent, Proxy: depot.ProxyArgs{HostName: str("gate")},
	}))
	must(depot.NewCrate(ctx, "options", &depot.CrateArgs{DisplayName: full.SerialNumber, LockCode: full.MasterKey, ApiVersion: str("v1")},
		pulumi.Provider(provider), pulumi.Version("9.9.9"), pulumi.PluginDownloadURL("https://example.com/mirror"),
		pulumi.Aliases([]pulumi.Alias{{Name: str("former")}}), pulumi.AdditionalSecretOutputs([]string{"serialNumber"}),
		pulumi.ReplaceOnChanges([]string{"itemCount"}), pulumi.Protect(true)))
	must(depot.NewCrate(ctx, "passed-on", &depot.CrateArgs{
		DisplayName: full.ToCrateOutput().DisplayName(), OuterSize: full.MeasuredSize, Material: full.Material, Trays: full.Trays,
	}))
	must(depot.NewPallet(ctx, "deprecated", nil))
	found := must(depot.GetCrate(ctx, "found", pulumi.ID("crate-7"), &depot.CrateState{
		DisplayName: str("Found"), LockCode: str("4321"), OuterSize: depot.SizeArgs{WidthCm: num(7)},
	}))
	must(storage.GetFreezer(ctx, "stateless", pulumi.ID("freezer-7"), nil))
	return seen{
		"scalars":      list{full.ID(), full.ApiVersion, full.ItemCount, full.LockCode, full.MasterKey},
		"enums":        list{full.Material, full.Priority.Elem().ToIntOutput(), full.Tolerance.ToFloat64PtrOutput()},
		"measuredSize": full.MeasuredSize,
		"lifted":       list{full.MeasuredSize.InnerLining().MadeOf(), full.OuterSize.WidthCm(), full.Trays.Index(pulumi.Int(1)).HeightCm()},
		"maps":         list{full.LiningsByName.MapIndex(str("top_sheet")).LayerCount(), full.Labels, full.ExtraData},
		"manifest":     full.Manifest,
		"names":        list{full.IpV4Address, full.Snake_name, full.Lambda},
		"unset":        list{empty.OuterSize, empty.OuterSize.WidthCm(), empty.OuterSize.Elem().WidthCm(), empty.Material.Elem()},
		"provider":     list{provider.Region, provider.ApiKey},
		"found":        list{found.ID(), found.DisplayName, found.SerialNumber, found.MasterKey},
		// later runtime: begin
		"exists": list{
			depot.CrateExists(ctx, pulumi.ID("crate-8"), &depot.CrateState{OuterSize: depot.SizeArgs{WidthCm: num(8)}}, pulumi.Provider(provider)),
			depot.CrateExists(ctx, pulumi.ID("gone"), nil),
		},
		// later runtime: end
		"missing": list{failure(depot.NewCrate(ctx, "incomplete", &depot.CrateArgs{})), failure(depot.NewCrate(ctx, "nil", nil))},
	}
}

func functions(ctx *pulumi.Context) seen {
	crate := must(depot.NewCrate(ctx, "source", &depot.CrateArgs{DisplayName: str("Source")}))
	provider := pulumi.Provider(must(depot.NewProvider(ctx, "explicit", nil)))
	must(0, depot.Ping(ctx, &depot.PingArgs{HostName: pulumi.StringRef("gate")}, pulumi.Version("9.9.9")))
	material := depot.MaterialSteel
	output := depot.FindCratesOutput(ctx,
		depot.FindCratesOutputArgs{NamePrefix: crate.SerialNumber, MinSize: depot.SizeArgs{WidthCm: num(5)}}, provider)
	return seen{
		"plain": must(depot.FindCrates(ctx, &depot.FindCratesArgs{
			NamePrefix: "plain", AccessToken: pulumi.StringRef("t"), Material: &material,
			MinSize: &depot.Size{WidthCm: 5, InnerLining: &depot.Lining{LayerCount: pulumi.IntRef(1)}},
		})),
		"output":     list{output.LargestSize().WidthCm(), output.CommonMaterial(), output.NextPage()},
		"fromSecret": depot.FindCratesOutput(ctx, depot.FindCratesOutputArgs{NamePrefix: crate.MasterKey}).TotalCount(),
		"secret":     list{failure(depot.GetCredentials(ctx)), depot.GetCredentialsOutput(ctx).SessionKey()},
		"multiArgument": list{
			must(depot.Quote(ctx, 2.5, "north", nil)).PriceCents,
			depot.QuoteOutput(ctx, num(3), crate.SerialNumber, pulumi.Bool(true)).PriceCents(),
		},
		"scalar": list{
			must(depot.Volume(ctx, &depot.VolumeArgs{SideCm: 2.5})), depot.VolumeOutput(ctx, depot.VolumeOutputArgs{SideCm: num(3)}),
		},
		"list": list{must(depot.ListRegions(ctx, nil)), depot.ListRegionsOutput(ctx, depot.ListRegionsOutputArgs{})},
	}
}

func components(ctx *pulumi.Context) seen {
	operator := must(depot.NewProvider(ctx, "operator", &depot.ProviderArgs{Region: str("south")}))
	crate := must(depot.NewCrate(ctx, "first", &depot.CrateArgs{DisplayName: str("First")}, pulumi.Provider(operator)))
	warehouse := must(depot.NewWarehouse(ctx, "main", &depot.WarehouseArgs{
		BayCount: 2, BayNames: []pulumi.StringInput{str("A"), crate.SerialNumber}, GateCode: str("open"),
		DoorSize: depot.SizeArgs{WidthCm: num(200)}, FirstCrate: crate, Operator: operator,
	}, pulumi.Providers(operator)))
	reserved := must(warehouse.Reserve(ctx, &depot.WarehouseReserveArgs{
		CustomerName: crate.SerialNumber, VoucherCode: str("V"), NeededSize: depot.SizeArgs{WidthCm: num(9)},
	}))
	must(0, warehouse.Sweep(ctx))
	return seen{
		"outputs":          list{warehouse.StreetAddress, warehouse.GateCode},
		"firstCrate":       list{warehouse.FirstCrate.SerialNumber(), warehouse.FirstCrate.MeasuredSize().WidthCm()},
		"operator":         warehouse.Operator.Region(),
		"crane":            warehouse.Crane.ReachMetres(),
		"reserved":         list{reserved.BayName(), reserved.BaySize()},
		"plain":            list{must(warehouse.FreeBays(ctx)), must(warehouse.Summary(ctx)), must(warehouse.MainCrane(ctx)).ReachMetres},
		"ofCustomResource": must(crate.Weigh(ctx)).WeightKg(),
		"ofProvider":       must(operator.WhoAmI(ctx)).UserName(),
	}
}

func packages(ctx *pulumi.Context) seen {
	delivery := must(courier.NewDelivery(ctx, "delivery", &courier.DeliveryArgs{
		Crate:      must(depot.NewCrate(ctx, "parcel", &depot.CrateArgs{DisplayName: str("Parcel")})),
		VanSize:    depot.SizeArgs{WidthCm: num(180), InnerLining: depot.LiningArgs{LayerCount: pulumi.Int(1)}},
		VanClimate: depot.ClimateArgs{Alarm: depot.AlarmArgs{}},
		Wrapping:   depot.MaterialPine,
	}))
	rules := net.FirewallRuleArray{net.FirewallRuleArgs{FromPort: pulumi.Int(443), CidrBlocks: pulumi.StringArray{str("192.0.2.0/24")}}}
	firewall := must(net.NewFirewall(ctx, "firewall", &net.FirewallArgs{IngressRules: rules, SharedKey: str("psk")}))
	read := must(net.GetFirewall(ctx, "read", pulumi.ID("firewall-7"), &net.FirewallState{IngressRules: rules}))
	found := must(net.LookupFirewall(ctx, &net.LookupFirewallArgs{Filters: []net.GetFirewallFilter{{TagName: "edge"}}}))
	job := must(appsv1.NewJob(ctx, "job", &appsv1.JobArgs{
		Spec: appsv1.JobSpecArgs{BackoffLimit: pulumi.Int(4), XKeepFields: pulumi.Bool(true)},
	}))
	return seen{
		"courier":       list{delivery.Crate.SerialNumber(), delivery.VanSize, delivery.Wrapping, must(delivery.Track(ctx))},
		"bridged":       list{firewall.IngressRules, read.SelfLink, found.Filters, found.Zone.DomainName},
		"cluster":       list{job.ApiVersion, job.Spec},
		"parameterized": parameterized(ctx), // later runtime
	}
}

// later runtime: begin
func parameterized(ctx *pulumi.Context) seen {
	provider := must(tenant.NewProvider(ctx, "landlord", &tenant.ProviderArgs{SeatCount: pulumi.Int(3)}))
	lease := must(tenant.NewLease(ctx, "lease", &tenant.LeaseArgs{MonthCount: pulumi.Int(12)}, pulumi.Provider(provider)))
	must(tenant.NewBuilding(ctx, "building", nil))
	must(tenant.GetLease(ctx, "old-lease", pulumi.ID("lease-7"), nil))
	sticker := must(addon.NewSticker(ctx, "sticker", &addon.StickerArgs{PrintedText: str("up")}))
	return seen{
		"tenant": list{lease.MonthCount, must(lease.Renew(ctx)).EndDate(), tenant.LeaseExists(ctx, pulumi.ID("lease-8"), nil)},
		"rent": list{
			must(tenant.GetRent(ctx, &tenant.GetRentArgs{UnitName: pulumi.StringRef("1a")})).AmountDue,
			tenant.GetRentOutput(ctx, tenant.GetRentOutputArgs{UnitName: str("2b")}).AmountDue(),
		},
		"addon": list{sticker.PrintedText, must(addon.GetInk(ctx)).LevelPercent},
	}
}

// later runtime: end

func preview(ctx *pulumi.Context) seen {
	crate := must(depot.NewCrate(ctx, "planned", &depot.CrateArgs{DisplayName: str("Planned")}))
	serial, width := crate.SerialNumber, crate.MeasuredSize.WidthCm()
	size := depot.SizeArgs{WidthCm: width}
	must(depot.NewCrate(ctx, "dependent", &depot.CrateArgs{DisplayName: serial, LockCode: serial, OuterSize: size}))
	must(storage.NewFreezer(ctx, "freezer", &storage.FreezerArgs{
		ShelfCount: pulumi.Int(1), Region: serial, Climate: depot.ClimateArgs{TargetCelsius: width},
	}))
	must(depot.NewProvider(ctx, "provider", &depot.ProviderArgs{Backoff: width, Mirrors: pulumi.StringArray{serial}}))
	warehouse := must(depot.NewWarehouse(ctx, "warehouse", &depot.WarehouseArgs{BayCount: 1, DoorSize: size, FirstCrate: crate}))
	_, plainErr := warehouse.FreeBays(ctx)
	return seen{
		"known": crate.DisplayName, "id": crate.ID(), "serial": serial, "secret": crate.MasterKey, "width": width,
		"address":        warehouse.StreetAddress,
		"invoke":         depot.FindCratesOutput(ctx, depot.FindCratesOutputArgs{NamePrefix: serial}).TotalCount(),
		"scalar":         depot.VolumeOutput(ctx, depot.VolumeOutputArgs{SideCm: width}),
		"call":           must(warehouse.Reserve(ctx, &depot.WarehouseReserveArgs{CustomerName: serial})).BayName(),
		"plainCallFails": plainErr != nil,
	}
}

func defaults(ctx *pulumi.Context) seen {
	must(depot.NewProvider(ctx, "provider", nil))
	must(storage.NewFreezer(ctx, "unset", &storage.FreezerArgs{ShelfCount: pulumi.Int(1)}))
	nested := must(storage.NewFreezer(ctx, "nested", &storage.FreezerArgs{
		ShelfCount: pulumi.Int(1), Climate: depot.ClimateArgs{Alarm: depot.AlarmArgs{}},
		PlainClimate: &depot.ClimateArgs{Alarm: depot.AlarmArgs{}}, Zones: depot.ClimateArray{depot.ClimateArgs{}},
	}))
	must(storage.NewFreezer(ctx, "given", &storage.FreezerArgs{
		Region: str(""), ShelfCount: pulumi.Int(0), Locked: pulumi.Bool(false), Drift: num(0), DoorCode: str("9"), Motto: str(""),
		Material: depot.MaterialPine, PlainLimit: pulumi.IntRef(0),
		Climate: depot.ClimateArgs{TargetCelsius: num(0), Alarm: depot.AlarmArgs{Audible: pulumi.Bool(false), Priority: depot.PriorityNone}},
	}))
	return seen{
		"config": seen{
			"region": config.GetRegion(ctx), "apiKey": config.GetApiKey(ctx), "maxRetries": config.GetMaxRetries(ctx),
			"verifyTLS": config.GetVerifyTLS(ctx), "backoff": config.GetBackoff(ctx),
			"mirrors": config.GetMirrors(ctx), "proxy": config.GetProxy(ctx),
		},
		"climate":             nested.Climate,
		"forecast":            must(storage.Forecast(ctx, &storage.ForecastArgs{Climate: &depot.Climate{Alarm: &depot.Alarm{}}})),
		"forecastOutput":      storage.ForecastOutput(ctx, storage.ForecastOutputArgs{Climate: depot.ClimateArgs{TargetCelsius: num(1)}}),
		"requiredWithDefault": failure(storage.NewFreezer(ctx, "bare", &storage.FreezerArgs{})),
	}
}
