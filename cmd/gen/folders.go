package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/internal/output"
	"github.com/sdkgen/sdkgen/schema"
)

// folderFlags adds --check and --force to a command that keeps folders up to date.
func folderFlags(cmd *cobra.Command, check, force *bool) {
	cmd.Flags().BoolVar(check, "check", false, "write nothing; list what is out of date, and exit 1 if anything is")
	cmd.Flags().BoolVar(force, "force", false,
		"replace files that no generator wrote, and take a folder over from another command or package")
}

// synced is what a command did to its folders.
type synced struct {
	folders  []output.Result
	warnings []schema.Diagnostic
}

// syncFolders runs the part of a command that writes, shows its progress, and reports what it did.
func syncFolders(cmd *cobra.Command, check bool, write func(progress func(done, total int)) (synced, error)) error {
	progress := newProgress(cmd.ErrOrStderr(), started)
	done, err := write(progress.update)
	progress.clear()
	if err != nil {
		return err
	}
	printDiagnostics(cmd.ErrOrStderr(), done.warnings)
	return reportFolders(cmd, done.folders, check)
}

// reportFolders ends a command that keeps folders up to date. After a check, it returns errFinding on drift.
func reportFolders(cmd *cobra.Command, folders []output.Result, check bool) error {
	for _, folder := range folders {
		printLeftovers(cmd.ErrOrStderr(), folder)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	if !check {
		for _, f := range folders {
			fmt.Fprintf(out, "%s: %d written, %d unchanged, %d removed\n",
				cmp.Or(f.Name, f.Path), len(f.Added)+len(f.Changed), f.Unchanged, len(f.Stale))
		}
		return out.Flush()
	}
	printDrift(out, folders)
	if !slices.ContainsFunc(folders, func(f output.Result) bool { return !f.UpToDate() }) {
		return out.Flush()
	}
	fmt.Fprintf(out, "\nThe files are out of date. To mend them, run:\n    %s\n", mendingCommand(os.Args[1:]))
	return cmp.Or(out.Flush(), errFinding)
}

func printDrift(out io.Writer, folders []output.Result) {
	for _, f := range folders {
		printPaths(out, "added    ", f.Path, f.Added)
		printPaths(out, "changed  ", f.Path, f.Changed)
		printPaths(out, "stale    ", f.Path, f.Stale)
	}
	for _, f := range folders {
		name := cmp.Or(f.Name, f.Path)
		if f.UpToDate() {
			fmt.Fprintf(out, "%s: up to date, %d unchanged\n", name, f.Unchanged)
		} else {
			fmt.Fprintf(out, "%s: %d added, %d changed, %d stale, %d unchanged\n",
				name, len(f.Added), len(f.Changed), len(f.Stale), f.Unchanged)
		}
	}
}

// printLeftovers lists every file that an earlier generator left, since only a first run looks for them.
func printLeftovers(out io.Writer, folder output.Result) {
	if len(folder.Leftovers) > 0 {
		fmt.Fprintf(out, "%s: warning: these files are left over from an earlier generator; "+
			"gen will never remove them, so delete them unless you need them:\n", folder.Path)
		printPaths(out, "    ", folder.Path, folder.Leftovers)
	}
}

func printPaths(out io.Writer, prefix, dir string, names []string) {
	for _, name := range names {
		fmt.Fprintln(out, prefix+filepath.Join(dir, filepath.FromSlash(name)))
	}
}

// mendingCommand returns the command line without --check, fit to paste into a shell.
func mendingCommand(args []string) string {
	words := []string{"gen"}
	forProvider := false
	for _, arg := range args {
		forProvider = forProvider || arg == "--"
		flag, _, _ := strings.Cut(arg, "=")
		if flag != "--check" || forProvider {
			words = append(words, shellquote.Join(arg))
		}
	}
	return strings.Join(words, " ")
}
