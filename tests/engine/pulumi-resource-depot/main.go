// Command pulumi-resource-depot is a provider for whichever version of the depot schema $DEPOT_SCHEMA names.
//
// It makes nothing. It asks for a replacement where the schema has willReplaceOnChanges. Where a real provider would
// refuse a resource's inputs, and so end the preview, this one adds the resource's name to the file $DEPOT_REFUSALS.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

type depot struct {
	rpc.UnimplementedResourceProviderServer
	host   *provider.HostClient
	schema schema
}

func main() {
	var d depot
	text, err := os.ReadFile(os.Getenv("DEPOT_SCHEMA"))
	if err == nil {
		err = json.Unmarshal(text, &d.schema)
	}
	if err == nil {
		err = provider.Main("depot", func(host *provider.HostClient) (rpc.ResourceProviderServer, error) {
			d.host = host
			return &d, nil
		})
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (*depot) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{}, nil
}

func (*depot) Configure(context.Context, *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	return &rpc.ConfigureResponse{AcceptSecrets: true}, nil
}

func (*depot) Invoke(context.Context, *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	zone, err := structpb.NewStruct(map[string]any{"capacity": 1, "zoneId": "z1"})
	return &rpc.InvokeResponse{Return: zone}, err
}

// Diff leaves it to the engine to compare the inputs, unless one forces a replacement.
func (d *depot) Diff(_ context.Context, r *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	response := &rpc.DiffResponse{}
	for name, input := range d.schema.Resources[r.Type].InputProperties {
		if input.WillReplaceOnChanges && !proto.Equal(r.OldInputs.GetFields()[name], r.News.GetFields()[name]) {
			response.Changes = rpc.DiffResponse_DIFF_SOME
			response.Replaces = append(response.Replaces, name)
		}
	}
	return response, nil
}

func (*depot) Create(_ context.Context, r *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	outputs, err := structpb.NewStruct(map[string]any{"endpoint": r.Name, "usage": map[string]any{"bytes": 1}})
	return &rpc.CreateResponse{Id: r.Name, Properties: outputs}, err
}

// Construct makes a component with one resource inside, of a type that the schema lacks.
func (d *depot) Construct(ctx context.Context, r *rpc.ConstructRequest) (*rpc.ConstructResponse, error) {
	return provider.Construct(ctx, r, d.host.EngineConn(), newSite)
}

func newSite(
	ctx *pulumi.Context, token, name string, _ provider.ConstructInputs, options pulumi.ResourceOption,
) (*provider.ConstructResult, error) {
	var site struct{ pulumi.ResourceState }
	if err := ctx.RegisterComponentResource(token, name, &site, options); err != nil {
		return nil, err
	}
	var page struct{ pulumi.CustomResourceState }
	if err := ctx.RegisterResource("depot:internal:Page", name+"-page", nil, &page, pulumi.Parent(&site)); err != nil {
		return nil, err
	}
	return &provider.ConstructResult{URN: site.URN(), State: pulumi.Map{"url": pulumi.String(name)}}, nil
}
