package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/schema"
)

// subsetFlags adds --include and --exclude to a command.
func subsetFlags(cmd *cobra.Command, subset *schema.Subset) {
	cmd.Flags().StringArrayVar(&subset.Include, "include", nil,
		"keep only the resources and functions whose token matches `glob`, and what they use (repeatable)")
	cmd.Flags().StringArrayVar(&subset.Exclude, "exclude", nil,
		"leave out the resources and functions whose token matches `glob` (repeatable)")
}
