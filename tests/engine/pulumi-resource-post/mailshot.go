package main

import (
	"context"
	"fmt"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"
)

type letter struct{ pulumi.CustomResourceState }

type mailshot struct {
	pulumi.ResourceState
	LetterCount pulumi.IntOutput `pulumi:"letterCount"`
}

func (p *post) Construct(ctx context.Context, r *rpc.ConstructRequest) (*rpc.ConstructResponse, error) {
	return provider.Construct(ctx, r, p.host.EngineConn(), newMailshot)
}

func newMailshot(
	ctx *pulumi.Context, token, name string, inputs provider.ConstructInputs, options pulumi.ResourceOption,
) (*provider.ConstructResult, error) {
	var args struct {
		RecipientNames []string           `pulumi:"recipientNames"`
		Service        pulumi.StringInput `pulumi:"service"`
	}
	if err := inputs.CopyTo(&args); err != nil {
		return nil, err
	}
	m := &mailshot{}
	if err := ctx.RegisterComponentResource(token, name, m, options); err != nil {
		return nil, err
	}
	var last *letter
	for _, recipient := range args.RecipientNames {
		last = &letter{}
		inputs := pulumi.Map{"recipientName": pulumi.String(recipient), "service": args.Service}
		err := ctx.RegisterResource("post:index:Letter", name+"-"+recipient, inputs, last,
			pulumi.Parent(m), pulumi.Version(version))
		if err != nil {
			return nil, err
		}
	}
	outputs := pulumi.Map{
		"letterCount": pulumi.Int(len(args.RecipientNames)),
		"lastLetter":  pulumi.NewResourceOutput(last),
	}
	return &provider.ConstructResult{URN: m.URN(), State: outputs}, ctx.RegisterResourceOutputs(m, outputs)
}

func (p *post) Call(ctx context.Context, r *rpc.CallRequest) (*rpc.CallResponse, error) {
	if r.Tok != "post:bulk:Mailshot/estimate" {
		return nil, fmt.Errorf("there is no method %s", r.Tok)
	}
	if text(r.Args, "pencePerLetter") == plugin.UnknownStringValue {
		result, err := structpb.NewStruct(map[string]any{"totalPence": plugin.UnknownStringValue})
		return &rpc.CallResponse{Return: result}, err
	}
	return provider.Call(ctx, r, p.host.EngineConn(), estimate)
}

func estimate(_ *pulumi.Context, _ string, inputs provider.CallArgs) (*provider.CallResult, error) {
	var args struct {
		PencePerLetter pulumi.IntInput `pulumi:"pencePerLetter"`
	}
	self, err := inputs.CopyTo(&args)
	if err != nil {
		return nil, err
	}
	total := pulumi.All(self.(*mailshot).LetterCount, args.PencePerLetter).ApplyT(func(factors []any) int {
		return factors[0].(int) * factors[1].(int)
	})
	return &provider.CallResult{Return: pulumi.Map{"totalPence": total}}, nil
}

// bulkModule rebuilds the mailshot that a method is called on.
type bulkModule struct{}

func (bulkModule) Version() semver.Version { return semver.MustParse(version) }

func (bulkModule) Construct(ctx *pulumi.Context, name, token, urn string) (pulumi.Resource, error) {
	m := &mailshot{}
	return m, ctx.RegisterResource(token, name, nil, m, pulumi.URN_(urn))
}
