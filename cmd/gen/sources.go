package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/schema"
)

// sources loads schemas the same way for every command.
type sources struct {
	options schema.Options
}

// load returns the schema at source, after printing its warnings.
func (s *sources) load(cmd *cobra.Command, source string) (*schema.Package, error) {
	pkg, err := schema.Load(cmd.Context(), source, s.options)
	if err != nil {
		return nil, err
	}
	printDiagnostics(cmd.ErrOrStderr(), pkg.Warnings())
	return pkg, nil
}
