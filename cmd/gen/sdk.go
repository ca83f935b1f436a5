package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/gen"
)

func newSDK(sources *sources) *cobra.Command {
	var options gen.Options
	cmd := &cobra.Command{
		Use:     "sdk SOURCE",
		Aliases: []string{"gen-sdk"},
		Short:   "Write the Node.js, Python and Go SDKs of a schema",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			pkg, err := sources.load(cmd, args[0])
			if err != nil {
				return err
			}
			result, err := gen.SDK(cmd.Context(), pkg, options)
			if err != nil {
				return err
			}
			printDiagnostics(cmd.ErrOrStderr(), result.Warnings)
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&options.Languages, "language", []string{"all"}, "`languages` to write: nodejs, python, go or all")
	flags.StringVarP(&options.Out, "out", "o", "sdk", "`folder` that gets a folder for each language")
	flags.StringVar(&sources.options.Version, "version", "", "`version` to use in place of the schema's")
	flags.BoolVar(&options.Local, "local", false, "write SDKs to use from their folders, not to publish")
	return cmd
}
