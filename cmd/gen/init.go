package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/project"
	"github.com/sdkgen/sdkgen/internal/setup"
)

const initHelp = `Look at a provider's repository, write its project file, and say what is left to do.

The file names the schema, the languages that have a folder, and the version that their SDKs carry.
With no SDKs yet, it sets up every language. A file that is there is left as it is.

What is left is printed as a shell script: paste it step by step, or pipe it to sh -e.
SOURCE is needed only if the schema is in no usual place.`

const initExamples = `  gen init
  gen init api/schema.yaml --out clients`

func newInit(sources *sources) *cobra.Command {
	var given project.Project
	cmd := &cobra.Command{
		Use:     "init [SOURCE] [flags]",
		Short:   "Write a project file, and say what is left to do",
		Long:    initHelp,
		Example: initExamples,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if given.SchemaDir = sources.options.SchemaDir; len(args) > 0 {
				given.Schema = args[0]
			}
			if cmd.Flags().Changed("config") || cmd.Flags().Changed("no-config") {
				return errors.New("gen init takes neither --config nor --no-config; it writes " + project.FileName + " at the top of the project")
			}
			return runInit(cmd, given)
		},
	}
	cmd.Flags().StringVarP(&given.Out, "out", "o", "", "`folder` that has a folder for each language (default \""+project.DefaultOut+"\")")
	return cmd
}

func runInit(cmd *cobra.Command, known project.Project) error {
	top, err := enterProject(&known.Schema, &known.Out, &known.SchemaDir)
	if err != nil {
		return err
	}
	outcome, stored := project.FileName+" is there already, and is left as it is", new(project.Project)
	if exists(project.FileName) {
		if stored, err = project.Read(project.FileName); err != nil {
			return err
		}
		if stored.Schema != "" {
			known = *stored
		}
	}
	repository, err := setup.Survey(cmd.Context(), known)
	if err != nil {
		return err
	}
	if repository.File = project.FileName; stored.File == "" {
		if err := create(project.FileName, repository.ProjectFile()); err != nil {
			return err
		}
		outcome, stored = "Wrote "+project.FileName, &repository.Project
	}
	header := "# " + outcome + ". Paste the steps that are left, or run them all: gen init | sh -e\n"
	if top != "." {
		header += "cd " + printer.ShellWord(top) + "\n"
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), header, repository.Steps(stored, builtFrom()))
	return err
}

// enterProject goes to the top of the project, and returns the way there. The paths that are set still lead to the same files.
func enterProject(paths ...*string) (string, error) {
	top, err := project.FindTop()
	if err != nil {
		return "", err
	}
	from, _ := filepath.Abs(top) // FindTop had the working folder
	for _, path := range paths {
		if whole, _ := filepath.Abs(*path); *path != "" {
			relative, _ := filepath.Rel(from, whole)
			*path = cmp.Or(relative, whole)
		}
	}
	return top, os.Chdir(top)
}

// create never replaces a file, nor writes through a link.
func create(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}
