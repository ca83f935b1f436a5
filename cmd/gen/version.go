package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the linker in the release archives. Other builds use the version that Go takes from git.
var version string

// unknownVersion is the version of a build from sources that are in no git repository, as the GitHub Action makes.
const unknownVersion = "dev"

func newVersion() *cobra.Command {
	return &cobra.Command{
		Use:               "version",
		Short:             "Print the version of gen",
		Example:           "  gen version",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), versionLine())
			return err
		},
	}
}

func versionLine() string {
	return fmt.Sprintf("gen %s (%s, %s/%s)", ownVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// ownVersion returns the version of this gen, as a project pins it.
func ownVersion() string {
	var stamped string
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		stamped = info.Main.Version
	}
	return cmp.Or(version, stamped, unknownVersion)
}
