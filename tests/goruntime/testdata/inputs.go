// This program prints what both variants of one SDK send, and what their transformations get.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"slices"
	"strings"
	"sync"

	"example.com/yard"
	generic "example.com/yard/x"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

var (
	lines   []string
	linesMu sync.Mutex
)

func note(label string, value any) {
	text, _ := json.Marshal(value)
	linesMu.Lock()
	defer linesMu.Unlock()
	lines = append(lines, label+": "+string(text))
}

func spell(value resource.PropertyValue) (any, bool) {
	switch {
	case value.IsSecret():
		return map[string]any{"SECRET": value.SecretValue().Element.MapRepl(nil, spell)}, true
	case value.IsComputed():
		return "UNKNOWN", true
	default:
		return nil, false
	}
}

type recorder struct{}

func (recorder) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	// The mocks' own view of the inputs has no unknowns.
	sent := cmp.Or(args.RegisterRPC.GetObject(), args.ReadRPC.GetProperties())
	inputs := must(plugin.UnmarshalProperties(sent, plugin.MarshalOptions{KeepUnknowns: true, KeepSecrets: true}))
	note(args.Name, inputs.MapRepl(nil, spell))
	for name, dependencies := range args.RegisterRPC.GetPropertyDependencies() {
		for _, urn := range dependencies.Urns {
			note(args.Name+" "+name+" depends on", resource.URN(urn).Name())
		}
	}
	return args.Name, args.Inputs, nil
}

func (recorder) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) { return args.Args, nil }

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func await(ctx *pulumi.Context, output pulumi.Output) any {
	return must(internals.UnsafeAwaitOutput(ctx.Context(), output)).Value
}

// change returns a transformation that sends a changed copy of the struct. It panics if it gets anything else.
func change[Args any](edit func(*Args)) pulumi.ResourceOption {
	transform := func(given *pulumi.ResourceTransformationArgs) *pulumi.ResourceTransformationResult {
		copied := *any(given.Props).(*Args)
		edit(&copied)
		return &pulumi.ResourceTransformationResult{Props: any(&copied).(pulumi.Input), Opts: given.Opts}
	}
	return pulumi.Transformations([]pulumi.ResourceTransformation{transform})
}

func resources(ctx *pulumi.Context) error {
	source := must(yard.NewFence(ctx, "source", &yard.FenceArgs{Named: yard.LabelArgs{Text: pulumi.String("Ada")}}))
	ada := source.Named.Text().Elem()

	given := &yard.ShedArgs{Pin: new("1"), Lock: yard.LockArgs{Code: new("2"), Make: ada}}
	must(yard.NewShed(ctx, "plain secrets", given))
	must(yard.NewShed(ctx, "changed", given, change(func(args *yard.ShedArgs) {
		lock := args.Lock.(yard.LockArgs)
		note("changed saw", []any{args.Pin, lock.Code, lock.Turns, args.Size})
		args.Pin = new("3")
		lock.Code = new("4")
		args.Lock = lock
	})))
	note("the caller's struct is as it was", given.Size == nil && *given.Pin == "1" && given.XXX_Pin == nil)

	var parent struct{ pulumi.ResourceState }
	inherited := func(given *pulumi.ResourceTransformationArgs) *pulumi.ResourceTransformationResult {
		if given.Type == "yard:index:Shed" {
			given.Props.(*yard.ShedArgs).Pin = new("5")
		}
		return nil
	}
	option := pulumi.Transformations([]pulumi.ResourceTransformation{inherited})
	must(0, ctx.RegisterComponentResource("test:index:Parent", "parent", &parent, option))
	must(yard.NewShed(ctx, "changed by its parent", nil, pulumi.Parent(&parent)))

	must(yard.GetShed(ctx, "read", pulumi.ID("id"), &yard.ShedState{Pin: new("1")}, change(func(state *yard.ShedState) {
		state.Pin = new("6")
	})))

	crew := yard.CrewArgs{Names: []pulumi.StringInput{ada, pulumi.String("Bo")}}
	must(yard.NewShed(ctx, "plain collection", &yard.ShedArgs{Crew: crew}, change(func(args *yard.ShedArgs) {
		note("plain collection saw", await(ctx, args.Crew.ToCrewPtrOutput().Names()))
	})))
	note("plain collection as an Output", await(ctx, crew.ToCrewOutput()))

	must(generic.NewShed(ctx, "generic", &generic.ShedArgs{
		Pin:   new("1"),
		Lock:  &generic.LockArgs{Code: new("2")},
		Crew:  &generic.CrewArgs{Shifts: []int{1}},
		Rules: pulumix.Val([]*generic.RuleArgs{{Tags: pulumix.Apply(ada, func(name string) []string { return []string{name} })}}),
	}, change(func(args *generic.ShedArgs) {
		count := pulumix.Apply(args.Rules, func(rules []*generic.RuleArgs) int { return len(rules) })
		note("generic saw", []any{args.Pin, await(ctx, count)})
		args.Pin = new("7")
	})))
	must(generic.NewGate(ctx, "generic nested", &generic.GateArgs{
		Key:    pulumix.Ptr("k"),
		Policy: &generic.PolicyArgs{First: pulumix.Val(&generic.RuleArgs{}), Rules: pulumix.Val([]*generic.RuleArgs{{}})},
	}, change(func(args *generic.GateArgs) {
		note("generic nested saw", await(ctx, pulumix.Apply(args.Key, func(key *string) string { return *key })))
	})))
	return nil
}

func providers(ctx *pulumi.Context) error {
	secret := pulumi.ToSecret(pulumi.String("s")).(pulumi.StringOutput)
	unknown := pulumi.UnsafeUnknownOutput(nil).ApplyT(func(any) string { return "" }).(pulumi.StringOutput)
	must(yard.NewProvider(ctx, "provider", &yard.ProviderArgs{
		Label: yard.LabelArgs{Text: pulumi.String("a")},
		Hosts: []pulumi.StringInput{pulumi.String("a")},
	}, change(func(args *yard.ProviderArgs) {
		note("provider saw", args.Label.(yard.LabelArgs).Text)
		args.Hosts = append(args.Hosts, pulumi.String("b"))
	})))
	must(yard.NewProvider(ctx, "provider with secrets", &yard.ProviderArgs{
		Crew:  yard.CrewArgs{Badge: pulumi.String("b")},
		Label: yard.LabelArgs{Text: secret},
		Hosts: []pulumi.StringInput{pulumi.String("a"), secret},
	}, change(func(*yard.ProviderArgs) {})))
	must(yard.NewProvider(ctx, "provider with unknowns", &yard.ProviderArgs{
		Label: yard.LabelArgs{Text: unknown},
		Hosts: []pulumi.StringInput{pulumi.String("a"), unknown},
	}))
	must(generic.NewProvider(ctx, "provider with generics", &generic.ProviderArgs{
		Crew:  &generic.CrewArgs{Badge: pulumix.Ptr("b")},
		Label: &generic.LabelArgs{Text: pulumix.Ptr("a")},
	}, change(func(*generic.ProviderArgs) {})))
	return nil
}

func defaults(ctx *pulumi.Context) error {
	note("Defaults", (&yard.Policy{}).Defaults())
	note("Defaults of Args", (&yard.LockArgs{}).Defaults().Turns.(pulumi.Int))
	note("Defaults of generic Args", await(ctx, (&generic.LockArgs{}).Defaults().Turns.ToOutput(ctx.Context())))
	note("Defaults of nil", (*yard.Policy)(nil).Defaults())
	note("Defaults of a required field", (&yard.MeasureArgs{}).Defaults())
	note("false is sent and comes back", must(yard.Measure(ctx, &yard.MeasureArgs{Exact: false})))
	note("required Input left out", await(ctx, yard.MeasureOutput(ctx, yard.MeasureOutputArgs{})))
	note("required generic Input left out", await(ctx, generic.MeasureOutput(ctx, generic.MeasureOutputArgs{})))
	return nil
}

func main() {
	for _, program := range []pulumi.RunFunc{resources, providers, defaults} {
		must(0, pulumi.RunErr(program, pulumi.WithMocks("project", "stack", recorder{})))
	}
	slices.Sort(lines)
	fmt.Println(strings.Join(lines, "\n"))
}
