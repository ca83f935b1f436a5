package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"time"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"
)

// DefaultTimeout is how long a provider has to start and give its schema.
const DefaultTimeout = 30 * time.Second

// Request says how to ask a provider for its schema.
type Request struct {
	// Args parameterize the provider from a command line, and Value does so from another schema's "dependencies".
	Args  []string
	Value *rpc.ParameterizeRequest_ParametersValue
	// Timeout is [DefaultTimeout] if it is zero.
	Timeout time.Duration
}

// askProvider runs a provider for as long as it takes to get its schema.
func askProvider(ctx context.Context, name, binary string, request Request) (Text, error) {
	timeout := cmp.Or(request.Timeout, DefaultTimeout)
	// This uses a timer, because gRPC would pass a deadline on to the provider, whose own error could then come first.
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	timer := time.AfterFunc(timeout, func() {
		cancel(fmt.Errorf("no answer within %s; --provider-timeout gives it longer", timeout))
	})
	defer timer.Stop()
	engine, stopEngine, err := serveEngine()
	if err != nil {
		return Text{}, fmt.Errorf("cannot listen for provider %s: %w", name, err)
	}
	defer stopEngine()
	process, err := startProcess(binary, engine)
	if err != nil {
		return Text{}, fmt.Errorf("cannot run provider %s: %s", name, err.Error())
	}
	text := Text{Name: name, FromProvider: true}
	port, err := process.port(ctx)
	if err == nil {
		dir := filepath.Dir(process.cmd.Path)
		handshake := &rpc.ProviderHandshakeRequest{EngineAddress: engine, RootDirectory: &dir, ProgramDirectory: &dir}
		err = fillFromProvider(ctx, &text, port, handshake, request)
	}
	stderr := process.stop()
	if err != nil {
		cause := cmp.Or(context.Cause(ctx), err)
		return Text{}, fmt.Errorf("provider %s gave no schema: %w%s", name, cause, stderr)
	}
	return text, nil
}

// engine stands in for Pulumi's engine, whose address a provider expects as its argument.
type engine struct{ rpc.UnimplementedEngineServer }

func (engine) Log(context.Context, *rpc.LogRequest) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}

func serveEngine() (address string, stop func(), err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	server := grpc.NewServer()
	rpc.RegisterEngineServer(server, engine{})
	go func() { _ = server.Serve(listener) }() // Serve returns when the server is stopped.
	return listener.Addr().String(), server.Stop, nil
}

// fillFromProvider puts a provider's schema into text. It goes on if the provider refuses the handshake,
// because a schema seldom depends on the handshake.
func fillFromProvider(
	ctx context.Context, text *Text, port string, handshake *rpc.ProviderHandshakeRequest, request Request,
) error {
	connection, err := grpc.NewClient("passthrough:///127.0.0.1:"+port,
		grpc.WithNoProxy(),
		grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxSize)))
	if err != nil {
		return err
	}
	defer connection.Close()
	client := rpc.NewResourceProviderClient(connection)
	_, err = client.Handshake(ctx, handshake)
	text.Refusal = refusal(err)
	text.Content, err = getSchema(ctx, client, request)
	if err != nil && text.Refusal != "" {
		return fmt.Errorf("%w; before that, %s", err, text.Refusal)
	}
	return err
}

// refusal explains a refused handshake. It returns "" if the provider is too old to have one, or cannot be reached.
func refusal(err error) string {
	switch status.Code(err) {
	case codes.OK, codes.Unimplemented, codes.Canceled, codes.Unavailable:
		return ""
	default:
		return fmt.Sprintf("the provider refused the handshake (%s); "+
			"if it needs Pulumi's engine, pipe `pulumi package get-schema` to -", status.Convert(err).Message())
	}
}

func getSchema(ctx context.Context, client rpc.ResourceProviderClient, request Request) (string, error) {
	var question rpc.GetSchemaRequest
	if parameters := request.parameters(); parameters != nil {
		subpackage, err := client.Parameterize(ctx, parameters)
		if err != nil {
			return "", explain(err, "it takes no parameters")
		}
		question.SubpackageName = subpackage.GetName()
		question.SubpackageVersion = subpackage.GetVersion()
	}
	answer, err := client.GetSchema(ctx, &question)
	if err != nil {
		return "", explain(err, "it does not implement GetSchema")
	}
	if answer.GetSchema() == "" {
		return "", errors.New("its answer is empty; if it is parameterized, give its arguments after --")
	}
	return answer.GetSchema(), nil
}

func (r Request) parameters() *rpc.ParameterizeRequest {
	switch {
	case r.Value != nil:
		return &rpc.ParameterizeRequest{Parameters: &rpc.ParameterizeRequest_Value{Value: r.Value}}
	case len(r.Args) > 0:
		args := &rpc.ParameterizeRequest_ParametersArgs{Args: r.Args}
		return &rpc.ParameterizeRequest{Parameters: &rpc.ParameterizeRequest_Args{Args: args}}
	default:
		return nil
	}
}

// explain strips the gRPC details from an error. If the provider lacks the method, it uses the message unimplemented.
func explain(err error, unimplemented string) error {
	if status.Code(err) == codes.Unimplemented {
		return errors.New(unimplemented)
	}
	return errors.New(status.Convert(err).Message())
}
