// Command gen turns a Pulumi package schema into SDKs, reference docs and reports of changes.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/schema"
)

// The exit codes, which scripts rely on.
const (
	exitFine    = 0
	exitFinding = 1
	exitTrouble = 2
)

// errFinding ends a command that did its job, and has reported what it found.
var errFinding = errors.New("finding")

func main() { os.Exit(run()) }

func run() int {
	err := newRoot().Execute()
	var failure schema.Failure
	switch {
	case err == nil:
		return exitFine
	case errors.Is(err, errFinding):
		return exitFinding
	case errors.As(err, &failure):
		printDiagnostics(os.Stderr, failure)
	default:
		fmt.Fprintln(os.Stderr, "gen: error:", err)
	}
	return exitTrouble
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:           "gen",
		Short:         "Generate SDKs, docs and change reports from a Pulumi package schema",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	var sources sources
	root.PersistentFlags().StringVar(&sources.options.SchemaDir, "schema-dir", "",
		"`folder` of the packages that the schema refers to, as NAME-VERSION.json")
	root.AddCommand(newSDK(&sources))
	return root
}

func printDiagnostics(out io.Writer, diagnostics []schema.Diagnostic) {
	for _, d := range diagnostics {
		fmt.Fprintln(out, d)
	}
}
