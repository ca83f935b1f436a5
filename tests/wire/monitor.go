package wire

import (
	"cmp"
	"context"
	"maps"
	"net"
	"slices"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

const (
	projectName = "wire"
	stackName   = "test"
	stackType   = "pulumi:pulumi:Stack"
	getResource = "pulumi:pulumi:getResource"
)

// monitor stands in for the engine, and keeps every request.
// It answers like a provider that adds some canned outputs to a resource's inputs.
type monitor struct {
	rpc.UnimplementedResourceMonitorServer
	rpc.UnimplementedEngineServer
	replies replies

	mu       sync.Mutex
	requests []request
	states   map[string]*structpb.Struct // The keys are URNs.
}

// request is a message from the program, under the heading that it gets in a recording.
type request struct {
	subject string
	message proto.Message
}

// serve returns the address on which the monitor listens until the test ends.
func (m *monitor) serve(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := grpc.NewServer()
	rpc.RegisterResourceMonitorServer(server, m)
	rpc.RegisterEngineServer(server, m)
	go func() { _ = server.Serve(listener) }() // Serve returns only when the server is stopped.
	t.Cleanup(server.Stop)
	return listener.Addr().String()
}

func (m *monitor) keep(subject string, message proto.Message) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests = append(m.requests, request{subject, message})
}

// remember stores a resource's state for [monitor.recall], and returns the resource's URN.
func (m *monitor) remember(token, name string, state *structpb.Struct) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	urn := string(resource.CreateURN(name, token, "", projectName, stackName))
	m.states[urn] = state
	return urn
}

// recall answers a runtime that is rebuilding a resource from a reference.
func (m *monitor) recall(urn resource.URN) (*structpb.Struct, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	state, declared := m.states[string(urn)]
	if !declared {
		state = m.replies.of(string(urn.Type()))
	}
	return structpb.NewStruct(map[string]any{"urn": string(urn), "id": urn.Name() + "-id", "state": state.AsMap()})
}

func (m *monitor) GetDeploymentInfo(context.Context, *emptypb.Empty) (*rpc.DeploymentInfo, error) {
	info := &rpc.DeploymentInfo{Project: projectName, Stack: stackName, DryRun: m.replies.preview}
	for _, feature := range slices.Sorted(maps.Keys(rpc.ResourceMonitorFeature_name)) {
		info.SupportedFeatures = append(info.SupportedFeatures, rpc.ResourceMonitorFeature(feature))
	}
	return info, nil
}

func (*monitor) SupportsFeature(context.Context, *rpc.SupportsFeatureRequest) (*rpc.SupportsFeatureResponse, error) {
	return &rpc.SupportsFeatureResponse{HasSupport: true}, nil
}

func (m *monitor) RegisterPackage(
	_ context.Context, r *rpc.RegisterPackageRequest,
) (*rpc.RegisterPackageResponse, error) {
	name := cmp.Or(r.GetParameterization().GetName(), r.GetExtension().GetName(), r.Name)
	m.keep("package "+name, r)
	return &rpc.RegisterPackageResponse{Ref: "ref-to-" + name}, nil
}

func (m *monitor) RegisterResource(
	_ context.Context, r *rpc.RegisterResourceRequest,
) (*rpc.RegisterResourceResponse, error) {
	if r.Type != stackType {
		m.keep("resource "+r.Name, r)
	}
	state, err := m.replies.state(r.Type, r.Object, r.AdditionalSecretOutputs)
	reply := &rpc.RegisterResourceResponse{Urn: m.remember(r.Type, r.Name, state), Object: state}
	if r.Custom && !m.replies.preview {
		reply.Id = r.Name + "-id"
	}
	return reply, err
}

// RegisterResourceOutputs gets the stack's outputs, by which a program reports what it read back.
func (m *monitor) RegisterResourceOutputs(
	_ context.Context, r *rpc.RegisterResourceOutputsRequest,
) (*emptypb.Empty, error) {
	if resource.URN(r.Urn).Type() == stackType {
		m.keep("seen", r.Outputs)
	}
	return &emptypb.Empty{}, nil
}

func (m *monitor) ReadResource(_ context.Context, r *rpc.ReadResourceRequest) (*rpc.ReadResourceResponse, error) {
	m.keep("read "+r.Name, r)
	state, err := m.replies.state(r.Type, r.Properties, r.AdditionalSecretOutputs)
	return &rpc.ReadResourceResponse{Urn: m.remember(r.Type, r.Name, state), Id: r.Id, Properties: state}, err
}

func (m *monitor) ExistsResource(_ context.Context, r *rpc.ExistsResourceRequest) (*rpc.ExistsResourceResponse, error) {
	m.keep("exists "+r.Id, r)
	return &rpc.ExistsResourceResponse{Exists: r.Id != "gone"}, nil
}

func (m *monitor) Invoke(_ context.Context, r *rpc.ResourceInvokeRequest) (*rpc.ResourceInvokeResponse, error) {
	if r.Tok == getResource {
		result, err := m.recall(resource.URN(r.Args.Fields["urn"].GetStringValue()))
		return &rpc.ResourceInvokeResponse{Return: result}, err
	}
	m.keep("invoke "+r.Tok, r)
	return &rpc.ResourceInvokeResponse{Return: m.replies.of(r.Tok), Unknown: hasUnknowns(r.Args)}, nil
}

func (m *monitor) Call(_ context.Context, r *rpc.ResourceCallRequest) (*rpc.CallResponse, error) {
	m.keep("call "+r.Tok, r)
	result, err := m.replies.state(r.Tok, nil, nil)
	return &rpc.CallResponse{Return: result}, err
}

func (*monitor) SignalAndWaitForShutdown(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func (m *monitor) Log(_ context.Context, r *rpc.LogRequest) (*emptypb.Empty, error) {
	if r.Severity != rpc.LogSeverity_DEBUG {
		m.keep("log", &rpc.LogRequest{Severity: r.Severity, Message: r.Message})
	}
	return &emptypb.Empty{}, nil
}
