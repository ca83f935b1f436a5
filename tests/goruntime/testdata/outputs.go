// This program uses both variants of one SDK against mocks that answer with what they are sent.
package main

import (
	"encoding/json"
	"fmt"
	"log"

	"example.com/yard"
	generic "example.com/yard/x"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

type echo struct{}

func (echo) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return args.Name, args.Inputs, nil
}

func (echo) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) { return args.Args, nil }

func show(ctx *pulumi.Context, label string, output pulumi.Output) {
	result, err := internals.UnsafeAwaitOutput(ctx.Context(), output)
	if err != nil {
		log.Fatal(label, ": ", err)
	}
	text, _ := json.Marshal(result.Value)
	if result.Secret {
		label += " (secret)"
	}
	fmt.Printf("%s: %s\n", label, text)
}

func classic(ctx *pulumi.Context) error {
	args := &yard.GateArgs{
		Policy: yard.PolicyArgs{First: yard.RuleArgs{}},
		Deep:   pulumi.ArrayArrayArray{pulumi.ArrayArray{pulumi.Array{pulumi.ToStringArray([]string{"a"})}}},
	}
	gate, err := yard.NewGate(ctx, "classic", args)
	if err != nil {
		return err
	}
	fmt.Println("the caller's size is unset:", args.Size == nil)
	show(ctx, "size", gate.Size.ToStringPtrOutput())
	show(ctx, "port", gate.Policy.First().Port())
	show(ctx, "past the end", gate.Policy.Rules().Index(pulumi.Int(0)))
	show(ctx, "before the start", gate.Policy.Rules().Index(pulumi.Int(-1)).Port())
	none := yard.GateArray{gate}.ToGateArrayOutput().Index(pulumi.Int(1))
	show(ctx, "no such resource", pulumi.All(none.Size(), none.Policy().First().Port(), none.Deep()))
	fence, err := yard.NewFence(ctx, "fence", &yard.FenceArgs{Named: yard.LabelPtr(&yard.LabelArgs{Text: pulumi.String("north")})})
	if err != nil {
		return err
	}
	show(ctx, "object pointer", fence.Named.Text())
	show(ctx, "absent resource", fence.Gate.Key())
	show(ctx, "deep", gate.Deep)
	show(ctx, "enum pointer", yard.CheckOutput(ctx, yard.CheckOutputArgs{Size: yard.SizePtr("small")}).Size())
	show(ctx, "no policy", yard.CheckOutput(ctx, yard.CheckOutputArgs{Policy: yard.PolicyPtr(nil)}).Policy().First().Port())
	show(ctx, "list", yard.ListRulesOutput(ctx, yard.ListRulesOutputArgs{Rules: yard.RuleArray{yard.RuleArgs{Port: pulumi.Int(1)}}}))
	return nil
}

func withGenerics(ctx *pulumi.Context) error {
	gate, err := generic.NewGate(ctx, "generic", &generic.GateArgs{Key: pulumix.Ptr("k")})
	if err != nil {
		return err
	}
	show(ctx, "generic key", gate.Key)
	show(ctx, "generic size", generic.GateOutput{OutputState: pulumix.Val(gate).OutputState}.Size())

	rule := &generic.RuleArgs{Port: pulumix.Ptr(1), Tags: pulumix.Val([]string{"a"})}
	rules := pulumix.Val([]*generic.RuleArgs{rule, {}})
	result := generic.CheckOutput(ctx, generic.CheckOutputArgs{
		Policy: &generic.PolicyArgs{First: &generic.RuleArgs{}, Rules: rules, Extra: pulumix.Ptr[any]("more")},
		Named:  pulumix.Val(map[string]*generic.RuleArgs{"a": rule}),
	})
	show(ctx, "generic policy", result.Policy())
	show(ctx, "generic named", result.Named())
	policy := generic.PolicyOutput{OutputState: result.Policy().Elem().OutputState}
	show(ctx, "generic rule", policy.Rules().Index(pulumix.Val(0)).Port())
	show(ctx, "generic extra", policy.Extra())
	show(ctx, "generic list", generic.ListRulesOutput(ctx, generic.ListRulesOutputArgs{Rules: rules}))
	return nil
}

func main() {
	for _, program := range []pulumi.RunFunc{classic, withGenerics} {
		if err := pulumi.RunErr(program, pulumi.WithMocks("project", "stack", echo{})); err != nil {
			log.Fatal(err)
		}
	}
}
