package main

import (
	"io"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/schema"
)

// printDiagnostics folds repeats, so that a large provider's few real problems stay in sight.
// gen validate --all lists every one.
func printDiagnostics(out io.Writer, diagnostics []schema.Diagnostic) {
	diag.Print(out, diag.Fold(diagnostics))
}

// errReported ends a command that could not do its job and has said why: it is a failure with nothing left to print.
var errReported error = schema.Failure{}
