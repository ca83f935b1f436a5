package breaks_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// frames are the formats of a whole program. Their arguments are the package's name, the statements,
// and the package's name with a capital letter.
var frames = map[string]string{
	"nodejs": "import * as pulumi from \"@pulumi/pulumi\";\nimport * as %[1]s from \"@pulumi/%[1]s\";\n\n%[2]s",
	"python": "import pulumi\nimport pulumi_%[1]s as %[1]s\n\n%[2]s",
	"go": `package program

import (
	"example.com/%[1]s/sdk/go/%[1]s"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func Run(ctx *pulumi.Context) (err error) {
%[2]s
	return err
}
`,
	"java": `import com.pulumi.%[1]s.*;
import com.pulumi.core.*;
import com.pulumi.deployment.*;
import com.pulumi.resources.*;
import java.util.*;
import java.util.function.*;

public class Main {
    public static void run() {
%[2]s
    }
}
`,
	"dotnet": `using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Threading.Tasks;
using Pulumi;
using Pulumi.%[3]s;

%[2]s
`,
}

// runnerFiles are the runners that can be compiled together with programs that do not compile.
var runnerFiles = map[string]string{"nodejs": "runner.ts", "java": "Runner.java", "dotnet": "Runner.cs"}

// failures builds every program against some SDKs, and runs the programs that build, all in one process
// and with mocks for the engine. It returns what went wrong, by the id of the trial.
func failures(t *testing.T, language string, outputs []string, all []trial, scratch string) map[string]string {
	t.Helper()
	project := newProject(t, language, outputs)
	sound := map[string]bool{}
	for _, c := range all {
		project.AddProgram(c.id, fmt.Sprintf(frames[language], c.pkg, c.Programs[language], capitalized(c.pkg)))
		sound[c.id] = true
	}
	failed := map[string]string{}
	blame := func(problems map[string]string) {
		for id, problem := range problems {
			if !sound[id] {
				t.Fatalf("%s does not build:\n%s", id, problem)
			}
			failed[id] = problem
			delete(sound, id)
			if err := os.RemoveAll(filepath.Join(project.Dir, "programs", id)); err != nil {
				t.Fatal(err)
			}
		}
	}
	if file, ok := runnerFiles[language]; ok {
		project.AddProgram("runner", runner(t, file))
	}
	blame(project.Build())
	switch language {
	case "python":
		blame(typeErrors(t, project, len(outputs), scratch))
		project.AddProgram("runner", runner(t, "runner.py"))
	case "go":
		// A missing import stops the go command before it looks at any types, so build again without those programs.
		blame(project.Build())
		project.AddProgram("runner", goRunner(t, slices.Sorted(maps.Keys(sound))))
	}
	blame(run(t, project, slices.Sorted(maps.Keys(sound))))
	return failed
}

func newProject(t *testing.T, language string, outputs []string) *toolchain.Project {
	t.Helper()
	sdks := make([]string, len(outputs))
	for i, out := range outputs {
		sdks[i] = filepath.Join(out, language)
	}
	return toolchain.NewProject(t, language, sdks...)
}

func capitalized(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func runner(t *testing.T, name string) string {
	t.Helper()
	return golden.Read(t, "testdata")[name]
}

func goRunner(t *testing.T, ids []string) string {
	t.Helper()
	var imports, entries strings.Builder
	for _, id := range ids {
		fmt.Fprintf(&imports, "\t%s \"sdkgen.test/project/programs/%[1]s\"\n", id)
		fmt.Fprintf(&entries, "\t%q: %[1]s.Run,\n", id)
	}
	placeholders := strings.NewReplacer("\t// imports\n", imports.String(), "\t// programs\n", entries.String())
	return placeholders.Replace(runner(t, "runner.go"))
}

// run runs programs through the runner, and returns what went wrong in each.
// The runner prints a line for each program: "ID: ok", or "ID: " and the failure.
func run(t *testing.T, project *toolchain.Project, ids []string) map[string]string {
	t.Helper()
	cmd := project.Command("runner")
	cmd.Args = append(cmd.Args, ids...)
	output := toolchain.Output(t, cmd)
	problems := map[string]string{}
	for _, id := range ids {
		outcome := regexp.MustCompile(`(?m)^` + id + `: (.+)$`).FindStringSubmatch(output)
		if outcome == nil {
			t.Fatalf("the runner says nothing of %s:\n%s", id, output)
		}
		if outcome[1] != "ok" {
			problems[id] = outcome[1]
		}
	}
	return problems
}

var typeError = regexp.MustCompile(`(?m)^programs/(\w+)/main\.py:\d+: error: .*$`)

// typeErrors runs mypy, which stands in for the compiler that Python lacks.
func typeErrors(t *testing.T, project *toolchain.Project, sdks int, cache string) map[string]string {
	t.Helper()
	cmd := project.Command("")
	cmd.Args = []string{
		cmd.Path, "-m", "mypy", "--follow-imports=silent", "--explicit-package-bases", "--cache-dir", cache, "programs",
	}
	folders := make([]string, sdks)
	for i := range folders {
		folders[i] = filepath.Join("sdks", fmt.Sprint(i))
	}
	cmd.Env = append(cmd.Env, "PYTHONPATH=", "MYPYPATH="+strings.Join(folders, string(filepath.ListSeparator)))
	output, _ := cmd.CombinedOutput()
	if code := cmd.ProcessState.ExitCode(); code != 0 && (code != 1 || !typeError.Match(output)) {
		t.Fatalf("mypy exits %d:\n%s", code, output)
	}
	problems := map[string]string{}
	for _, match := range typeError.FindAllStringSubmatch(string(output), -1) {
		problems[match[1]] += match[0] + "\n"
	}
	return problems
}
