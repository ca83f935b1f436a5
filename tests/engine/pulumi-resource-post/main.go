// Command pulumi-resource-post is the provider of ../testdata/schema.yaml. It keeps a file for each
// letter in the folder $POST_BOX, so that a test can see what exists.
//
// It marks nothing as secret and asks for no replacement. Where the engine does either, an SDK told it to.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

const version = "1.4.0"

// rates are in pence, by the value of a Service on the wire.
var rates = map[string]int{"2nd-class": 85, "1st-class": 165}

type post struct {
	rpc.UnimplementedResourceProviderServer
	host   *provider.HostClient
	office string
}

func main() {
	pulumi.RegisterResourceModule("post", "bulk", bulkModule{})
	err := provider.Main("post", func(host *provider.HostClient) (rpc.ResourceProviderServer, error) {
		return &post{host: host}, nil
	})
	if err != nil {
		log.Fatal(err)
	}
}

func (*post) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{Version: version}, nil
}

func (p *post) Configure(_ context.Context, r *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	p.office = text(r.Args, "office")
	return &rpc.ConfigureResponse{AcceptSecrets: true, AcceptResources: true}, nil
}

func (*post) Invoke(_ context.Context, r *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	rate, known := rates[text(r.Args, "service")]
	if r.Tok != "post:index:getRate" || !known {
		return nil, fmt.Errorf("cannot answer %s(%v)", r.Tok, r.Args.AsMap())
	}
	result, err := structpb.NewStruct(map[string]any{"pencePerLetter": rate})
	return &rpc.InvokeResponse{Return: result}, err
}

func text(values *structpb.Struct, name string) string {
	return values.GetFields()[name].GetStringValue()
}
