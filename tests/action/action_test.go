// Package action_test runs the steps of the GitHub Action in scratch repositories, with a stand-in for gh.
package action_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gh": fakeGH})
}

// definition holds the parts of action.yml that the tests use.
type definition struct {
	Inputs map[string]struct{ Default string }
	Runs   struct{ Steps []step }
}

type step struct {
	ID, Run string
	Env     map[string]string
}

func readDefinition(t *testing.T) definition {
	t.Helper()
	var action definition
	content := read(t, toolchain.Repo("action.yml"))
	must(t, yaml.Unmarshal([]byte(content), &action))
	return action
}

func (d definition) step(id string) step {
	i := slices.IndexFunc(d.Runs.Steps, func(s step) bool { return s.ID == id })
	return d.Runs.Steps[i]
}

var expression = regexp.MustCompile(`\$\{\{ (\S+) \}\}`)

// expand replaces expressions as GitHub's runner does. An expression that has no value in the context becomes "".
func expand(text string, context map[string]string) string {
	return expression.ReplaceAllStringFunc(text, func(found string) string {
		return context[expression.FindStringSubmatch(found)[1]]
	})
}

// TestScripts gives each script the environment of a job on pull request 7, and three commands.
// `action CODE INPUT=VALUE...` runs the Action's last step, and expects the exit code CODE.
// `unpack` does the same for the step of that name.
// `render FILE` prints Markdown as HTML.
// An INPUT that starts with "event." is a field of the event, and a VALUE of @REVISION is that commit of origin.
func TestScripts(t *testing.T) {
	action := readDefinition(t)
	gen := toolchain.Gen(t)
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"action": func(ts *testscript.TestScript, _ bool, args []string) {
				runStep(ts, action, "report", gen, args)
			},
			"render": render,
			"unpack": func(ts *testscript.TestScript, _ bool, args []string) {
				runStep(ts, action, "unpack", ts.MkAbs("unpacked/gen"), args)
			},
		},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars,
				"PATH="+env.Getenv("PATH")+string(os.PathListSeparator)+filepath.Dir(gen),
				"FIXTURES="+toolchain.Repo("tests", "action", "testdata"),
				"GIT_CONFIG_NOSYSTEM=1",
				"GIT_CONFIG_GLOBAL="+toolchain.Repo("tests", "action", "testdata", "gitconfig"),
				"GITHUB_ACTION_PATH="+toolchain.Repo(), "RUNNER_TEMP="+env.Getenv("TMPDIR"),
				"GITHUB_OUTPUT="+filepath.Join(env.WorkDir, "outputs"),
				"GITHUB_STEP_SUMMARY="+filepath.Join(env.WorkDir, "summary"),
				"GITHUB_SERVER_URL=https://github.invalid", "GITHUB_REPOSITORY=acme/pets",
				"GITHUB_BASE_REF=main", "GITHUB_SHA=refs/pull/7/merge", "NUMBER=7",
				"GEN_BINARY="+gen, "RUNNER_OS=Linux", "RUNNER_ARCH=X64")
			return nil
		},
	})
}

// render follows the rules of GitHub, which keeps the details element.
func render(ts *testscript.TestScript, _ bool, args []string) {
	markdown := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	ts.Check(markdown.Convert([]byte(ts.ReadFile(args[0])), ts.Stdout()))
}

func runStep(ts *testscript.TestScript, action definition, id, gen string, args []string) {
	context := map[string]string{
		"github.token":                     "job",
		"github.event.pull_request.number": ts.Getenv("NUMBER"),
		"steps.locate.outputs.gen":         gen,
	}
	for name, input := range action.Inputs {
		context["inputs."+name] = expand(input.Default, context)
	}
	for _, arg := range args[1:] {
		name, value, _ := strings.Cut(arg, "=")
		if revision, isCommit := strings.CutPrefix(value, "@"); isCommit {
			origin := filepath.Join(ts.Getenv("WORK"), "origin")
			commit, err := exec.Command("git", "-C", origin, "rev-parse", revision).Output()
			ts.Check(err)
			value = strings.TrimSpace(string(commit))
		}
		if strings.HasPrefix(name, "event.") {
			context["github."+name] = value
		} else if _, known := action.Inputs[name]; !known {
			ts.Fatalf("action.yml has no input %q", name)
		}
		context["inputs."+name] = strings.ReplaceAll(value, `\n`, "\n")
	}
	report := action.step(id)
	for name, value := range report.Env {
		ts.Setenv(name, expand(value, context))
	}
	ts.Check(os.WriteFile(ts.Getenv("GITHUB_OUTPUT"), nil, 0o666))
	ts.Check(os.WriteFile(ts.Getenv("GITHUB_STEP_SUMMARY"), nil, 0o666))
	code := 0
	err := ts.Exec("bash", "-c", expand(report.Run, context))
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
		err = nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func TestBuildsGenFromItsOwnCheckout(t *testing.T) {
	action := readDefinition(t)
	dir := t.TempDir()
	context := map[string]string{}
	for _, s := range []step{action.step("locate"), action.step("build")} {
		cmd := exec.CommandContext(t.Context(), "bash", "-c", s.Run)
		cmd.Dir = dir
		outputs := filepath.Join(dir, "outputs")
		cmd.Env = append(os.Environ(), "GITHUB_ACTION_PATH="+toolchain.Repo(), "GITHUB_OUTPUT="+outputs,
			"RUNNER_TEMP="+dir, "RUNNER_OS=Linux", "RUNNER_ARCH=X64", "GOFLAGS=-mod=vendor", "GOOS=plan9")
		for name, value := range s.Env {
			cmd.Env = append(cmd.Env, name+"="+expand(value, context))
		}
		toolchain.Output(t, cmd)
		for line := range strings.Lines(read(t, outputs)) {
			name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
			context["steps.locate.outputs."+name] = value
		}
	}
	key := context["steps.locate.outputs.key"]
	if !regexp.MustCompile(`^sdkgen-Linux-X64-[0-9a-f]{40,}$`).MatchString(key) {
		t.Errorf("got the cache key %q", key)
	}
	version := toolchain.Run(t, dir, context["steps.locate.outputs.gen"], "version")
	if !strings.HasPrefix(version, "gen ") {
		t.Errorf("got the version %q", version)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}
