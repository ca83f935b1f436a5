package main

import "github.com/spf13/cobra"

// quirksFlag adds --fix-quirks to a command.
func quirksFlag(cmd *cobra.Command, fix *bool) {
	cmd.Flags().BoolVar(fix, "fix-quirks", false, "have the SDKs send every default, constant and secret, where Pulumi's do not")
}
