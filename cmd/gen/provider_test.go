package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"strings"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// demoProvider is a provider for scripts. It notes its address in $WORK/address, hangs if $HANG is set,
// refuses the handshake with $REFUSE, and gives an extension if $EXTEND is set.
type demoProvider struct {
	rpc.UnimplementedResourceProviderServer
}

func serveDemoProvider() {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Getenv("WORK")+"/address", []byte(listener.Addr().String()), 0o666); err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer()
	rpc.RegisterResourceProviderServer(server, demoProvider{})
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	log.Fatal(server.Serve(listener))
}

func (p demoProvider) Handshake(
	ctx context.Context, request *rpc.ProviderHandshakeRequest,
) (*rpc.ProviderHandshakeResponse, error) {
	if reason := os.Getenv("REFUSE"); reason != "" {
		return nil, errors.New(reason)
	}
	return p.UnimplementedResourceProviderServer.Handshake(ctx, request)
}

func (demoProvider) Parameterize(
	_ context.Context, request *rpc.ParameterizeRequest,
) (*rpc.ParameterizeResponse, error) {
	if value := request.GetValue(); value != nil {
		return &rpc.ParameterizeResponse{Name: string(value.GetValue()), Version: value.GetVersion()}, nil
	}
	args := request.GetArgs().GetArgs()
	if len(args) != 2 {
		return nil, fmt.Errorf("want a name and a version, got %q", args)
	}
	return &rpc.ParameterizeResponse{Name: args[0], Version: args[1]}, nil
}

// GetSchema logs to the engine, as real providers may, and answers with more than gRPC's usual limit.
func (demoProvider) GetSchema(ctx context.Context, request *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	if os.Getenv("HANG") != "" {
		time.Sleep(time.Minute)
	}
	plaintext := grpc.WithTransportCredentials(insecure.NewCredentials())
	engine, err := grpc.NewClient("passthrough:///"+os.Args[1], plaintext)
	if err != nil {
		return nil, err
	}
	if _, err := rpc.NewEngineClient(engine).Log(ctx, &rpc.LogRequest{Message: "hello"}); err != nil {
		return nil, err
	}
	name := request.GetSubpackageName()
	if name == "" {
		name = "demo"
	}
	const format = `{"name": %q, "version": %q, "resources": {"%[1]s:index:Widget": {}}}`
	schema := fmt.Sprintf(format, name, request.GetSubpackageVersion())
	if os.Getenv("EXTEND") != "" {
		const extension = `{"baseProvider": {"name": "demo", "version": "1.0.0"}, "parameter": "eA=="}`
		schema = `{"extensionParameterization": ` + extension + "," + schema[1:]
	}
	return &rpc.GetSchemaResponse{Schema: schema + strings.Repeat(" ", 5<<20)}, nil
}

// awaitDemoProviderGone fails if the last provider that a script ran goes on listening.
func awaitDemoProviderGone() {
	address, err := os.ReadFile(os.Getenv("WORK") + "/address")
	if err != nil {
		log.Fatal(err)
	}
	for range 200 {
		connection, err := net.Dial("tcp", string(address))
		if err != nil {
			return
		}
		connection.Close()
		time.Sleep(50 * time.Millisecond)
	}
	log.Fatal("the provider is still running")
}
