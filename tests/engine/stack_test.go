package engine_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/urn"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// stack is a project with a backend, a Pulumi home and a post box of its own.
type stack struct {
	t                     *testing.T
	program               []string
	cli                   string
	project, backend, box string
	env                   []string
}

// changes counts resources by what an operation did to them.
type changes map[string]int

// stored is a resource in the state. Its parent and its provider are given by name, not by URN.
type stored struct {
	Type, Parent, Provider string
	Inputs, Outputs        object
}

// reference is a value that refers to the resource with this name.
type reference string

// pulumiCLI returns the path of the CLI that tools/go.mod pins, building it if it is not in the cache.
func pulumiCLI(t *testing.T) string {
	tools := toolchain.Repo("tools")
	cache := toolchain.Cached(t, "pulumi", []string{filepath.Join(tools, "go.mod")}, func(dir string) {
		const module = "github.com/pulumi/pulumi/pkg/v3"
		version := strings.Trim(toolchain.Run(t, tools, "go", "list", "-m", "-f", "{{.Version}}", module), "v\n")
		flags := "-ldflags=-s -w -X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=" + version
		toolchain.Run(t, tools, "go", "build", flags, "-o", dir, module+"/cmd/pulumi")
	})
	return filepath.Join(cache, "pulumi")
}

func newStack(t *testing.T, language string, program []string) *stack {
	s := &stack{t: t, program: program, cli: pulumiCLI(t), project: t.TempDir(), backend: t.TempDir(), box: t.TempDir()}
	provider := toolchain.Build(t, toolchain.Repo("tests"), "./engine/pulumi-resource-post")
	path := []string{filepath.Dir(s.cli), filepath.Dir(provider), os.Getenv("PATH")}
	isPulumis := func(variable string) bool { return strings.HasPrefix(variable, "PULUMI_") }
	s.env = slices.DeleteFunc(os.Environ(), isPulumis)
	s.env = append(s.env,
		"PATH="+strings.Join(path, string(filepath.ListSeparator)),
		"POST_BOX="+s.box,
		"PULUMI_BACKEND_URL=file://"+s.backend,
		"PULUMI_HOME="+t.TempDir(),
		"PULUMI_CONFIG_PASSPHRASE=test",
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true")
	golden.Tree{
		"Pulumi.yaml":      "name: mail\nruntime: " + language + "\n",
		"Pulumi.test.yaml": "config:\n  post:office: Leith\n",
	}.Write(t, s.project)
	s.output(s.cli, "stack", "init", "test", "--non-interactive")
	return s
}

func (s *stack) output(command ...string) []byte {
	s.t.Helper()
	cmd := exec.CommandContext(s.t.Context(), command[0], command[1:]...)
	cmd.Dir = s.project
	cmd.Env = s.env
	return []byte(toolchain.Output(s.t, cmd))
}

func (s *stack) run(operation string, want changes) {
	s.t.Helper()
	var got changes
	command := append(slices.Clone(s.program), operation)
	must(s.t, json.Unmarshal(s.output(command...), &got))
	if diff := cmp.Diff(want, got); diff != "" {
		s.t.Errorf("changes of %s (-want +got):\n%s", operation, diff)
	}
}

// expectLetters checks what the provider has made: each letter's service, by its ID.
func (s *stack) expectLetters(want golden.Tree) {
	s.t.Helper()
	if diff := cmp.Diff(want, golden.Read(s.t, s.box)); diff != "" {
		s.t.Errorf("letters (-want +got):\n%s", diff)
	}
}

// expectState checks all stored resources except providers. The stack's own resource has the program's outputs.
func (s *stack) expectState(want map[string]stored) {
	s.t.Helper()
	var export struct {
		Deployment struct {
			Resources []struct {
				URN string
				stored
			}
		}
	}
	must(s.t, json.Unmarshal(s.output(s.cli, "stack", "export", "--show-secrets"), &export))
	got := map[string]stored{}
	for _, r := range export.Deployment.Resources {
		if !strings.HasPrefix(r.Type, "pulumi:providers:") {
			provider, _, _ := strings.Cut(nameIn(r.Provider), "::") // An ID follows the URN.
			got[nameIn(r.URN)] = stored{
				Type:     r.Type,
				Parent:   nameIn(r.Parent),
				Provider: provider,
				Inputs:   s.decode(r.Inputs),
				Outputs:  s.decode(r.Outputs),
			}
		}
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		s.t.Errorf("state (-want +got):\n%s", diff)
	}
}

func nameIn(text string) string {
	if text == "" {
		return ""
	}
	return urn.URN(text).Name()
}

// decode replaces the stored forms of secrets and references.
func (s *stack) decode(values object) object {
	for name, value := range values {
		fields, _ := value.(object)
		switch fields[sig.Key] {
		case sig.Secret:
			var plain secret
			must(s.t, json.Unmarshal([]byte(fields["plaintext"].(string)), &plain))
			values[name] = plain
		case sig.ResourceReference:
			values[name] = reference(nameIn(fields["urn"].(string)))
		}
	}
	return values
}

func (s *stack) expectNowhereInClear(secrets ...string) {
	s.t.Helper()
	files := golden.Read(s.t, s.backend)
	if !strings.Contains(files[".pulumi/stacks/mail/test.json"], "ciphertext") {
		s.t.Error("the backend has no checkpoint with an encrypted value")
	}
	for path, content := range files {
		for _, text := range secrets {
			if strings.Contains(content, text) {
				s.t.Errorf("%s holds the secret %q", path, text)
			}
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
