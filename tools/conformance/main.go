// Command conformance runs Pulumi's language conformance tests on the SDKs of a generator.
//
// Pulumi supplies the providers, the programs, the engine and the assertions. This command stands
// in for the language host: it has the generator write each SDK, builds it, and runs the program.
//
//	go run ./conformance -gen GEN_BINARY -language python [-run REGEXP] [-verbose]
//	go run ./conformance -refgen REFGEN_BINARY -language python
//
// It exits 1 if a test fails that known-failures.tsv does not list.
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/runner"
	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/tests"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	testingrpc "github.com/pulumi/pulumi/sdk/v3/proto/go/testing"
	"google.golang.org/grpc"
)

// knownFailures lists the tests that fail here with Pulumi's own SDKs too. Each line has a language and a test.
//
//go:embed known-failures.tsv
var knownFailures string

// trace matches a stack frame of a failed assertion. The frames would crowd out the assertion's message.
var trace = regexp.MustCompile(`\S+/\S+\.(go|s):\d+`)

var (
	gen      = flag.String("gen", "", "the gen binary")
	refgen   = flag.String("refgen", "", "the refgen binary, in place of -gen")
	language = flag.String("language", "python", "nodejs, python, go or java")
	local    = flag.Bool("local", false, "test the SDKs that gen writes with --local")
	pattern  = flag.String("run", "", "run only the tests that match")
	all      = flag.Bool("all", false, "run the known failures too")
	verbose  = flag.Bool("verbose", false, "print the output of a failed test, and keep its folder")
)

func main() {
	flag.Parse()
	tools, known := toolchains[*language]
	if !known || (*gen == "") == (*refgen == "") {
		flag.Usage()
		os.Exit(2)
	}
	ctx := context.Background()
	cache := filepath.Join(must(os.UserCacheDir()), "sdkgen-conformance", *language)
	check(os.MkdirAll(cache, 0o755))
	check(tools.setUp(cache))
	// The work folder is inside the cache, so that Node.js finds the runtime that is installed there.
	work := must(os.MkdirTemp(cache, "run-"))
	// The runner compares generated code with snapshots. Bytes may differ here, so it is told to accept any.
	check(os.Setenv("PULUMI_ACCEPT", "1"))

	// The engine prints every step, so its output is dropped unless the user asks for it.
	report := os.Stdout
	if !*verbose {
		os.Stdout = must(os.OpenFile(os.DevNull, os.O_WRONLY, 0))
		os.Stderr = os.Stdout
	}

	engine := must(runner.Start(ctx, tests.LanguageTestdata, tests.LanguageTests))
	languageHost := &host{tools: tools, cache: cache, work: work, engine: engine.Address()}
	server := must(rpcutil.ServeWithOptions(rpcutil.ServeOptions{Init: func(s *grpc.Server) error {
		pulumirpc.RegisterLanguageRuntimeServer(s, languageHost)
		return nil
	}}))
	prepared := must(engine.PrepareLanguageTests(ctx, &testingrpc.PrepareLanguageTestsRequest{
		LanguagePluginName:   *language,
		LanguagePluginTarget: fmt.Sprintf("127.0.0.1:%d", server.Port),
		TemporaryDirectory:   filepath.Join(work, "tests"),
		SnapshotDirectory:    filepath.Join(work, "snapshots"),
	}))

	passed, failed := runTests(ctx, engine, prepared.Token, report, work)
	if !*verbose || failed == 0 {
		check(os.RemoveAll(work))
	}
	fmt.Fprintf(report, "%d passed, %d failed\n", passed, failed)
	if failed > 0 || passed == 0 {
		os.Exit(1)
	}
}

// runTests writes a line to report for each test that fails.
func runTests(
	ctx context.Context, engine testingrpc.LanguageTestServer, token string, report io.Writer, work string,
) (passed, failed int) {
	for _, name := range selected() {
		result, err := engine.RunLanguageTest(ctx, &testingrpc.RunLanguageTestRequest{Token: token, Test: name})
		if err == nil && result.Success {
			passed++
			continue
		}
		failed++
		why := fmt.Sprintln(result.GetMessages(), err)
		words := strings.Fields(trace.ReplaceAllString(why, ""))
		fmt.Fprintf(report, "FAIL\t%s\t%s\t%.300s\n", *language, name, strings.Join(words, " "))
		if *verbose {
			fmt.Println(why, result.GetStdout(), result.GetStderr(), "see", work)
		}
	}
	return passed, failed
}

// selected lists the tests that use a generated SDK, and need no provider or policy in the language itself.
func selected() []string {
	wanted := regexp.MustCompile(*pattern)
	var names []string
	for _, name := range slices.Sorted(maps.Keys(tests.LanguageTests)) {
		test := tests.LanguageTests[name]
		usesOnlySDKs := len(test.Providers) > 0 && len(test.LanguageProviders) == 0
		isForHosts := strings.HasPrefix(name, "policy-") || strings.HasPrefix(name, "internal-")
		isKnownFailure := strings.Contains(knownFailures, "\n"+*language+"\t"+name+"\n")
		if usesOnlySDKs && !isForHosts && wanted.MatchString(name) && (*all || !isKnownFailure) {
			names = append(names, name)
		}
	}
	return names
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
