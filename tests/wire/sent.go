package wire

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/structpb"
)

// bookkeeping matches the lines in which runtimes differ whatever the SDK does:
// which dependencies they list, and how they name the receiver of a method.
var bookkeeping = regexp.MustCompile(`(?m)^    (\w*[dD]ependencies\b|args\.__self__).*\n`)

// hosts has, by a script's extension, the program that starts a stack and then runs the script.
var hosts = map[string]string{".js": "host.js", ".py": "host.py"}

// Sent runs a program, and returns a recording that holds what the SDK decides and so can be the same in
// every language. Outputs in it are plain values and secrets, as they are once the engine has them.
func Sent(t testing.TB, cmd *exec.Cmd, env ...string) string {
	t.Helper()
	requests := requestsOf(t, inHost(cmd), replies{byToken: &structpb.Struct{}}, env)
	for _, r := range requests {
		message := r.message.ProtoReflect()
		for _, name := range valueFields {
			field := message.Descriptor().Fields().ByJSONName(name)
			if field != nil && message.Has(field) {
				values := lower(t, message.Get(field).Message().Interface().(*structpb.Struct))
				message.Set(field, protoreflect.ValueOfMessage(values.ProtoReflect()))
			}
		}
	}
	recording, err := record(requests)
	if err != nil {
		t.Fatal(err)
	}
	return Sorted(bookkeeping.ReplaceAllString(recording, ""))
}

// Try runs a program, and returns an error if the program fails. Its resources get no state,
// since an output need not have the same type as the input of the same name.
func Try(t testing.TB, cmd *exec.Cmd) error {
	t.Helper()
	_, err := tryProgram(t, inHost(cmd), replies{byToken: &structpb.Struct{}, dropsInputs: true}, nil)
	return err
}

// inHost makes a command run its script inside a host, since a script does not start a stack by itself.
// It leaves the command of a compiled program alone.
func inHost(cmd *exec.Cmd) *exec.Cmd {
	last := len(cmd.Args) - 1
	host := hosts[filepath.Ext(cmd.Args[last])]
	if last > 0 && host != "" {
		cmd.Args = slices.Insert(cmd.Args, last, Testdata("hosts", host))
	}
	return cmd
}

func lower(t testing.TB, values *structpb.Struct) *structpb.Struct {
	t.Helper()
	properties, err := plugin.UnmarshalProperties(values, lowered)
	if err == nil {
		values, err = plugin.MarshalProperties(properties, lowered)
	}
	if err != nil {
		t.Fatal(err)
	}
	return values
}
