package main

import (
	"context"
	"os"
	"path/filepath"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

func letterFile(id string) string { return filepath.Join(os.Getenv("POST_BOX"), id) }

func (*post) Check(_ context.Context, r *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	return &rpc.CheckResponse{Inputs: r.News}, nil
}

// Diff leaves it to the engine to compare the inputs.
func (*post) Diff(context.Context, *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	return &rpc.DiffResponse{}, nil
}

func (p *post) Create(_ context.Context, r *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	id := "to-" + text(r.Properties, "recipientName")
	outputs, err := p.send(id, r.Properties)
	return &rpc.CreateResponse{Id: id, Properties: outputs}, err
}

func (p *post) Update(_ context.Context, r *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	outputs, err := p.send(r.Id, r.News)
	return &rpc.UpdateResponse{Properties: outputs}, err
}

func (*post) Delete(_ context.Context, r *rpc.DeleteRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, os.Remove(letterFile(r.Id))
}

func (p *post) send(id string, inputs *structpb.Struct) (*structpb.Struct, error) {
	service := text(inputs, "service")
	if err := os.WriteFile(letterFile(id), []byte(service), 0o666); err != nil {
		return nil, err
	}
	return structpb.NewStruct(map[string]any{
		"recipientName": text(inputs, "recipientName"),
		"postmark":      map[string]any{"officeName": p.office, "paidFor": service},
		"pickupCode":    "pickup-" + id,
	})
}
