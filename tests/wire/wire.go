// Package wire runs one program in each language against a set of SDKs, and records what it sends
// to the engine and what it reads back. The recordings of our SDKs are committed, and package
// peer compares Pulumi's SDKs with the same recordings.
package wire

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// scenario is one run of the program.
type scenario struct {
	name string
	// part is the function of the program to run, if it is not named like the scenario.
	part    string
	preview bool
	env     []string
}

var scenarios = []scenario{
	{name: "resources"},
	{name: "functions"},
	{name: "components"},
	{name: "packages"},
	{name: "preview", preview: true},
	{name: "defaults"},
	{name: "environment", part: "defaults", env: []string{
		"DEPOT_ZONE=east", "DEPOT_REGION=west", "DEPOT_API_KEY=from-env",
		"DEPOT_RETRIES=8", "DEPOT_VERIFY=T", "DEPOT_BACKOFF=1.5",
		`PULUMI_CONFIG={"depot:region": "south", "depot:maxRetries": "12",
			"depot:verifyTLS": "true", "depot:backoff": "0.25",
			"depot:mirrors": "[\"a\", \"b\"]", "depot:proxy": "{\"hostName\": \"gate\"}"}`,
	}},
	{name: "zeroes", part: "defaults", env: []string{
		"DEPOT_REGION=", "DEPOT_ZONE=east", "DEPOT_API_KEY=",
		"DEPOT_RETRIES=0", "DEPOT_VERIFY=false", "DEPOT_BACKOFF=0",
		`PULUMI_CONFIG={"depot:region": "", "depot:maxRetries": "0", "depot:verifyTLS": "false"}`,
	}},
	{name: "nonsense", part: "defaults", env: []string{
		"DEPOT_RETRIES=many", "DEPOT_VERIFY=perhaps", "DEPOT_BACKOFF=slow",
	}},
}

var programFiles = map[string]string{
	"nodejs": "main.ts", "python": "main.py", "go": "main.go", "java": "Main.java", "dotnet": "Program.cs",
}

// Generator writes the SDK of a schema, and returns the folder above the language's folder, or "" to leave the
// package out. The schemas that the schema refers to are in the same folder as the schema.
type Generator func(schema string) string

// Testdata returns a path among the schemas, programs and recordings.
func Testdata(path ...string) string {
	return toolchain.Repo(append([]string{"tests", "wire", "testdata"}, path...)...)
}

// Record builds a language's program once, and returns its recording of each scenario, as a file.
func Record(t testing.TB, language string, generate Generator) golden.Tree {
	t.Helper()
	project := toolchain.NewProject(t, language, generateAll(t, language, generate)...)
	return recordProgram(t, project, read(t, "programs", programFiles[language]))
}

var onlyOurs = regexp.MustCompile(`(?m)^.* only ours\n`)

// RecordPeer is [Record] without the lines that use what Pulumi's SDKs lack.
func RecordPeer(t testing.TB, language string, generate Generator) golden.Tree {
	t.Helper()
	project := toolchain.NewProject(t, language, generateAll(t, language, generate)...)
	project.AllowWarnings = true
	program := read(t, "programs", programFiles[language])
	return recordProgram(t, project, onlyOurs.ReplaceAll(program, nil))
}

// laterRuntime matches a line, or a block of lines, that uses what the oldest runtime lacks.
var laterRuntime = regexp.MustCompile(`(?m)^.* later runtime(: begin(?s:.*?) later runtime: end)?\n`)

// RecordOldest is [Record] for SDKs that were made for the oldest runtime, on any set of versions.
func RecordOldest(t testing.TB, pins toolchain.Pins, language string, generate Generator) golden.Tree {
	t.Helper()
	project := toolchain.NewPinnedProject(t, pins, language, generateAll(t, language, generate)...)
	program := read(t, "programs", programFiles[language])
	return recordProgram(t, project, laterRuntime.ReplaceAll(program, nil))
}

func generateAll(t testing.TB, language string, generate Generator) []string {
	t.Helper()
	schemas, err := filepath.Glob(Testdata("schemas", "*.json"))
	if err != nil {
		t.Fatal(err)
	}
	var sdks []string
	for _, schema := range schemas {
		out := generate(schema)
		if out == "" {
			continue
		}
		sdk := filepath.Join(out, language)
		toolchain.AddKubernetesBase(t, sdk)
		sdks = append(sdks, sdk)
	}
	return sdks
}

func recordProgram(t testing.TB, project *toolchain.Project, program []byte) golden.Tree {
	t.Helper()
	project.AddProgram("wire", string(program))
	project.MustBuild()

	recordings := golden.Tree{}
	for _, s := range scenarios {
		recordings[s.name+".txt"] = s.run(t, project)
	}
	return recordings
}

func (s scenario) run(t testing.TB, project *toolchain.Project) string {
	t.Helper()
	answers := replies{byToken: &structpb.Struct{}, preview: s.preview}
	if err := protojson.Unmarshal(read(t, "replies.json"), answers.byToken); err != nil {
		t.Fatal(err)
	}
	env := append(slices.Clone(s.env), "PART="+cmp.Or(s.part, s.name))
	requests := requestsOf(t, project.Command("wire"), answers, env)
	recording, err := record(requests)
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

// requestsOf runs a program against a new monitor.
func requestsOf(t testing.TB, cmd *exec.Cmd, answers replies, env []string) []request {
	t.Helper()
	requests, err := tryProgram(t, cmd, answers, env)
	if err != nil {
		t.Error(err)
	}
	return requests
}

func tryProgram(t testing.TB, cmd *exec.Cmd, answers replies, env []string) ([]request, error) {
	t.Helper()
	m := &monitor{replies: answers, states: map[string]*structpb.Struct{}}
	cmd.Env = slices.DeleteFunc(cmd.Env, func(variable string) bool {
		return strings.HasPrefix(variable, "PULUMI_") || strings.HasPrefix(variable, "DEPOT_")
	})
	cmd.Env = slices.Concat(cmd.Env, runtimeEnv(m.serve(t), answers.preview), env)
	output, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s with %q: %w\n%.3000s", cmd, env, err, output)
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	return m.requests, err
}

// runtimeEnv returns the variables that a language host sets for a program. Node.js reads them under another prefix.
func runtimeEnv(address string, preview bool) []string {
	var env []string
	for _, prefix := range []string{"PULUMI_", "PULUMI_NODEJS_"} {
		env = append(env, prefix+"MONITOR="+address, prefix+"ENGINE="+address, prefix+"PROJECT="+projectName,
			prefix+"STACK="+stackName, prefix+"DRY_RUN="+strconv.FormatBool(preview))
	}
	return env
}

func read(t testing.TB, path ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(Testdata(path...))
	if err != nil {
		t.Fatal(err)
	}
	return content
}
