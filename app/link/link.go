// Package link finds the program beside some local SDKs, and tells the user how to link them into it.
// The back ends know the package managers. This package knows Pulumi.yaml and the shell.
package link

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/sdkgen/sdkgen/gen/languages"
)

// Advise prints how to link the SDKs in the folder out, which exists. It changes nothing.
// The SDKs are written by now, so a problem here is only a warning.
func Advise(stdout, stderr io.Writer, out string, sdks []languages.Planned) {
	workDir, err := os.Getwd()
	if err != nil {
		fmt.Fprintln(stderr, "gen: warning: cannot look for a program to link the SDK into:", err)
		return
	}
	workDir = resolve(workDir)
	if !filepath.IsAbs(out) {
		out = filepath.Join(workDir, out)
	}
	s := &search{workDir: workDir, out: resolve(out)}
	s.sdks = slices.DeleteFunc(slices.Clone(sdks), func(sdk languages.Planned) bool { return sdk.Linker.Link == nil })

	targets := s.find()
	for _, err := range s.unread {
		fmt.Fprintln(stderr, err)
	}
	if len(targets) == 0 {
		s.printDefaults(stdout)
	}
	for _, t := range targets {
		s.steps(t).print(stdout, t.sdk.Title)
	}
}

// printDefaults prints a line for each language, for a program that is yet to be made in the working folder.
func (s *search) printDefaults(out io.Writer) {
	fmt.Fprintln(out, "\nNo program was found. To link an SDK into a program in this folder, run:")
	for _, t := range s.allIn(s.workDir) {
		steps := s.steps(t)
		if steps.command != "" {
			printIndented(out, steps.command)
		}
		for _, edit := range steps.edits {
			printEdit(out, "and", edit)
		}
	}
}
