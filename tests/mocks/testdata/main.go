package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"sync"

	"example.com/bakery/sdk/go/bakery"
	clock "example.com/clock/sdk/go/clock/x"
	"example.com/garden/sdk/go/garden"
	"example.com/garden/sdk/go/garden/beds"
	"example.com/harbor/sdk/go/harbor/config"
	"example.com/harbor/sdk/go/harbor/dock"
	"example.com/hedge/sdk/go/hedge"
	"example.com/kiln/sdk/v2/go/kiln"
	firing "example.com/kiln/sdk/v2/go/kiln/firing/v1"
	"example.com/ledger/sdk/go/ledger"
	"example.com/oddjobs/sdk/go/oddjobs"
	"example.com/oddjobs/sdk/go/oddjobs/import_"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

type (
	object = map[string]any
	str    = pulumi.String
)

var cases = map[string]func(ctx *pulumi.Context) []any{
	"awkward": func(ctx *pulumi.Context) []any {
		lamp := must(oddjobs.NewLamp(ctx, "lamp", &oddjobs.LampArgs{
			GetProvider_: str("g"), Constructor: str("c"), Opts: str("o"), Lambda: str("l"), Test: oddjobs.TestQuoted,
			Part: oddjobs.PartArgs{RowCount: pulumi.Int(1), Row_count: pulumi.Int(2), ElementType_: str("e")},
		}))
		must(oddjobs.NewLampArgsResource(ctx, "args", nil, pulumi.Parent(lamp)))
		must(import_.NewLoad_test(ctx, "load", nil))
		return []any{
			lamp.GetProvider_, lamp.Constructor, lamp.Opts, lamp.Lambda,
			lamp.Part.RowCount(), lamp.Part.Row_count(), lamp.Part.ElementTypeProp(),
			must(oddjobs.Delete(ctx, &oddjobs.DeleteArgs{Class: pulumi.StringRef("k")})).From,
			oddjobs.TestLess, oddjobs.TestLessEqual, oddjobs.TestEmpty, oddjobs.Test_A_B, oddjobs.Test_A_b, oddjobs.Test_2x,
		}
	},
	"bridged": func(ctx *pulumi.Context) []any {
		size := dock.BerthSizeArgs{MaxLength: pulumi.Float64(9.5)}
		berth := must(dock.NewBerth(ctx, "berth", &dock.BerthArgs{BoatName: str("Wren"), Size: size}))
		filters := dock.GetBerthFilterArray{dock.GetBerthFilterArgs{Values: pulumi.StringArray{str("deep")}}}
		found := dock.LookupBerthOutput(ctx, dock.LookupBerthOutputArgs{BoatName: berth.BoatName, Filters: filters})
		return []any{berth.Size.MaxLength(), found.Id(), config.GetPort(ctx)}
	},
	"components": func(ctx *pulumi.Context) []any {
		shop := must(bakery.NewShop(ctx, "shop", &bakery.ShopArgs{
			Oven: must(bakery.NewOven(ctx, "oven", nil)), Hours: &bakery.HoursArgs{OpensAt: 6}, Loaves: []pulumi.StringInput{str("rye")},
		}))
		return []any{shop.Address, must(bakery.Price(ctx, "rye", pulumi.IntRef(2)))}
	},
	"generics": func(ctx *pulumi.Context) []any {
		return []any{must(clock.NewAlarm(ctx, "alarm", &clock.AlarmArgs{Label: pulumix.Ptr("wake")})).Label}
	},
	"native": func(ctx *pulumi.Context) []any {
		stage := firing.StageArgs{Peak: firing.Cone_10, Next: firing.StageArgs{Peak: firing.ConeLow}}
		args := &firing.FiringArgs{Fuel: str(kiln.Fuel_Kiln_Gas), FirstStage: stage, Venting: firing.VentingShut}
		return []any{must(firing.NewFiring(ctx, "firing", args)).FirstStage.Next().Peak()}
	},
	"parameterized": func(ctx *pulumi.Context) []any {
		must(ledger.NewEntry(ctx, "entry", &ledger.EntryArgs{Amount: pulumi.Float64(2.5)}))
		return []any{must(ledger.GetBalance(ctx)).Amount}
	},
	"references": func(ctx *pulumi.Context) []any {
		bed := must(beds.NewBed(ctx, "bed", nil))
		row := must(hedge.NewRow(ctx, "row", &hedge.RowArgs{Bed: bed, Soil: beds.SoilArgs{}, Sun: garden.SunShade}))
		return []any{row.Soil.Acidity(), row.Sun}
	},
}

var computed = map[string]object{
	"odd-jobs:index:delete":         {"from": "afar"},
	"harbor:dock/getBerth:getBerth": {"id": "berth-1"},
	"bakery:index:Shop":             {"address": "1 Mill Lane"},
	"bakery:index:price":            {"result": 4.5},
	"ledger:index:getBalance":       {"amount": 12.5},
}

type mocks struct {
	mu   sync.Mutex
	sent object
}

func (m *mocks) keep(key string, value any) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sent[key] = value
}

func (m *mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	m.keep(args.TypeToken, args.Inputs.MapRepl(nil, func(value resource.PropertyValue) (any, bool) {
		if !value.IsResourceReference() {
			return nil, false
		}
		return value.ResourceReferenceValue().URN.Type(), true
	}))
	state := resource.NewPropertyMapFromMap(computed[args.TypeToken])
	maps.Copy(state, args.Inputs)
	return args.Name, state, nil
}

func (m *mocks) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	m.keep(args.Token, args.Args.Mappable())
	return resource.NewPropertyMapFromMap(computed[args.Token]), nil
}

func main() {
	report := object{}
	for name, run := range cases {
		m := &mocks{sent: object{}}
		report[name] = m.sent
		must(0, pulumi.RunErr(func(ctx *pulumi.Context) error {
			ctx.Export("done", pulumi.All(run(ctx)...).ApplyT(func(seen []any) bool {
				m.keep("seen", seen)
				return true
			}))
			return nil
		}, pulumi.WithMocks("project", "stack", m)))
	}
	fmt.Println(string(must(json.Marshal(report))))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
