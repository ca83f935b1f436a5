package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/internal/testkit/toy"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"gen": main, "gen-with-toy": mainWithToy, "gen-v9": mainOfVersionNine,
		"demo-provider": serveDemoProvider, "demo-provider-gone": awaitDemoProviderGone,
	})
}

func mainOfVersionNine() {
	version = "v9.0.0"
	main()
}

func mainWithToy() {
	languages.All = append(languages.All, toy.Language)
	main()
}

// TestScripts runs gen as a process of its own. In a script, $REPO is the root of the repository.
func TestScripts(t *testing.T) {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       golden.Updating(),
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"status": status},
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repo)
			env.Setenv("PULUMI_HOME", filepath.Join(env.WorkDir, ".pulumi"))
			return os.MkdirAll(filepath.Join(env.WorkDir, ".pulumi"), 0o777)
		},
	})
}

// status is the script command `status CODE PROGRAM ARGS...`. It is like exec, but expects the exit code CODE.
func status(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status CODE PROGRAM ARGS...")
	}
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}
