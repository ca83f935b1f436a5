// Command gen turns a Pulumi package schema into SDKs, reference docs and reports of changes.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/schema"
)

// Scripts rely on these exit codes.
const (
	exitFine    = 0
	exitFinding = 1
	exitTrouble = 2
)

// errFinding ends a command that did its job, and has reported what it found.
var errFinding = errors.New("finding")

// errReported ends a command that could not do its job, and has already said why. An empty Failure prints nothing.
var errReported error = schema.Failure{}

var errInterrupted = errors.New("interrupted; run the command again to finish")

// stopGrace is how long a command has to notice Ctrl-C. Some steps cannot notice, such as reading a terminal.
const stopGrace = time.Second

func main() {
	// Pulumi's packages link the heap profiler in, which then samples allocations that nobody asks about.
	runtime.MemProfileRate = 0
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop() // From here on, a second Ctrl-C ends the process at once.
		time.Sleep(stopGrace)
		os.Exit(exitCode(os.Stderr, errInterrupted))
	})
	os.Exit(exitCode(os.Stderr, execute(ctx, newRoot())))
}

// execute runs the command line. A panic on another goroutine ends the process, with exit code 2 as well.
func execute(ctx context.Context, root *cobra.Command) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a bug in sdkgen stopped it: %v\n\n%s", cause, debug.Stack())
		}
	}()
	err = root.ExecuteContext(ctx)
	if err != nil && ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

// exitCode prints what went wrong, if anything did, and returns the code to exit with.
func exitCode(stderr io.Writer, err error) int {
	var failure schema.Failure
	switch {
	case err == nil:
		return exitFine
	case errors.Is(err, errFinding):
		return exitFinding
	case errors.As(err, &failure):
		printDiagnostics(stderr, failure)
	default:
		fmt.Fprintln(stderr, "gen: error:", err)
	}
	return exitTrouble
}

// printDiagnostics prints problems with their repeats folded, so that the few real ones of a large provider stand out.
// gen validate --all lists every one.
func printDiagnostics(out io.Writer, diagnostics []schema.Diagnostic) {
	diag.Print(out, diag.Fold(diagnostics))
}

const rootHelp = `Generate SDKs, docs and change reports from a Pulumi package schema.

Exit codes: 0 all is well; 1 a finding (drift, a break, a failed validation); 2 could not do the job.`

const rootExamples = `  gen init                    switch a provider's repository to gen
  gen sdk                     write an SDK for each language
  gen sdk --check             see whether they are up to date
  gen diff --against latest   see what has changed since the last release, and what that breaks
  gen lock                    record the API of a release, so that later ones keep it
  gen sdk schema.json         do without a project file`

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:           "gen",
		Short:         "Generate SDKs, docs and change reports from a Pulumi package schema",
		Long:          rootHelp,
		Example:       rootExamples,
		Version:       versionLine(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("{{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	var sources sources
	sources.addFlags(root)
	root.AddCommand(
		newInit(&sources),
		newProject(&sources.project),
		newSDK(&sources),
		newStandIn(&sources),
		newDiff(&sources),
		newLock(&sources),
		newAPI(&sources),
		newDocs(&sources),
		newValidate(&sources),
		newVersion(),
	)
	addCompletions(root)
	return root
}
