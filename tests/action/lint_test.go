package action_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

const actionlintVersion = "v1.7.12"

// actionlint reads an Action only through a workflow that uses the Action, so the test gives it the manual's workflow.
func TestActionlint(t *testing.T) {
	tools := toolchain.Cached(t, "actionlint-"+actionlintVersion, nil, func(dir string) {
		const command = "github.com/rhysd/actionlint/cmd/actionlint@" + actionlintVersion
		install := exec.CommandContext(t.Context(), "go", "install", command)
		install.Env = append(os.Environ(), "GOBIN="+dir)
		toolchain.Output(t, install)
	})
	_, workflow, _ := strings.Cut(read(t, toolchain.Repo("docs", "ci.md")), "```yaml\n")
	workflow, _, _ = strings.Cut(workflow, "```")
	before, after, usesAction := strings.Cut(workflow, "OWNER/sdkgen@COMMIT")
	if !usesAction {
		t.Fatal("the first workflow in docs/ci.md does not use the Action")
	}
	repo := t.TempDir()
	toolchain.Run(t, repo, "git", "init", "--quiet")
	golden.Tree{
		"action.yml":                  read(t, toolchain.Repo("action.yml")),
		".github/workflows/sdk.yml":   before + "./" + after,
		".github/workflows/steps.yml": stepsAsWorkflow(t),
	}.Write(t, repo)
	toolchain.Run(t, repo, filepath.Join(tools, "actionlint"))
}

// stepsAsWorkflow puts the Action's steps where actionlint looks at steps: in a workflow with the same inputs.
func stepsAsWorkflow(t *testing.T) string {
	t.Helper()
	workflow := "on:\n  workflow_call:\n    inputs:\n"
	for name := range readDefinition(t).Inputs {
		workflow += "      " + name + ": {type: string}\n"
	}
	_, steps, _ := strings.Cut(read(t, toolchain.Repo("action.yml")), "\n  steps:\n")
	return workflow + "jobs:\n  steps:\n    runs-on: ubuntu-latest\n    steps:\n" + steps
}

func TestNestedActionsArePinnedByCommit(t *testing.T) {
	uses := regexp.MustCompile(`uses: (\S+)`).FindAllStringSubmatch(read(t, toolchain.Repo("action.yml")), -1)
	if len(uses) == 0 {
		t.Fatal("found no nested action")
	}
	for _, use := range uses {
		if !regexp.MustCompile(`@[0-9a-f]{40}$`).MatchString(use[1]) {
			t.Errorf("%s can move", use[1])
		}
	}
}

func TestShellcheck(t *testing.T) {
	scripts, err := filepath.Glob(toolchain.Repo("action", "*.sh"))
	must(t, err)
	toolchain.Run(t, toolchain.Repo(), "shellcheck", append([]string{"--external-sources"}, scripts...)...)
}

func TestNoExpressionIsPastedIntoAScript(t *testing.T) {
	for _, s := range readDefinition(t).Runs.Steps {
		if strings.Contains(s.Run, "${{") {
			t.Errorf("pass the value in env: %s", s.Run)
		}
	}
}
