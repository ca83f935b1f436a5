package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// projectFile is the project file of a run, once it is read.
type projectFile struct {
	*project.Project
	named   string
	ignored bool
}

func (p *projectFile) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&p.named, "config", "", "project `file` (default "+project.FileName+", here or in a folder above)")
	flags.BoolVar(&p.ignored, "no-config", false, "read no project file")
	root.MarkFlagsMutuallyExclusive("config", "no-config")
}

// read finds and reads the project file. Without one, the project is empty.
func (p *projectFile) read() (err error) {
	path := p.named
	if path == "" && !p.ignored {
		path, err = project.Find()
		if err != nil {
			return err
		}
	}
	p.Project = new(project.Project)
	if path != "" {
		p.Project, err = project.Read(path)
	}
	return err
}

// settings returns what the file gives a command, by the names of the flags that they stand in for.
func (p *projectFile) settings(command string) map[string][]string {
	settings := map[string][]string{
		"schema-dir": {p.SchemaDir},
		"language":   p.Languages,
		"out":        {p.Out},
		"overlays":   {p.Overlays},
		"logo":       {p.Logo},
		"include":    p.Include,
		"exclude":    p.Exclude,
	}
	for _, option := range languages.Switches() {
		settings[option.Flag] = []string{strconv.FormatBool(p.Switches[option.Key])}
	}
	if command == "docs" {
		settings["out"] = []string{p.DocsOut}
		settings["format"] = []string{p.DocsFormat}
	}
	return settings
}

// fillIn reads the file, and sets each flag that was not given.
func (p *projectFile) fillIn(cmd *cobra.Command) error {
	if err := p.read(); err != nil {
		return err
	}
	return p.apply(cmd)
}

// apply prints the file's warnings, and sets each flag that was not given. Such a flag still does not count as Changed.
func (p *projectFile) apply(cmd *cobra.Command) (err error) {
	printDiagnostics(cmd.ErrOrStderr(), p.Warnings)
	for name, values := range p.settings(cmd.Name()) {
		flag := cmd.Flags().Lookup(name)
		for _, value := range values {
			if flag != nil && !flag.Changed && value != "" {
				err = errors.Join(err, flag.Value.Set(value))
			}
		}
	}
	return err
}

// checkPin warns if the project pins another version of gen, which may write other files.
func (p *projectFile) checkPin(cmd *cobra.Command) {
	if p.GenVersion != "" && p.GenVersion != ownVersion() && ownVersion() != unknownVersion {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: warning: the project pins gen %s, and this is %s; "+
			"run .sdkgen/gen, or move the project to this one with gen init\n",
			p.File, diag.Printable(p.GenVersion), ownVersion())
	}
}

// byLanguage merges the settings that the file and a flag give for some languages. The flag wins.
func byLanguage(fromFile, fromFlag map[string]string) map[string]string {
	settings := map[string]string{}
	maps.Copy(settings, fromFile)
	for name, value := range fromFlag {
		if language := languages.Named(name); language != nil {
			name = language.Name
		}
		settings[name] = value
	}
	return settings
}

const projectHelp = `Print a setting of the project file, for a script. A path leads from the current folder.

KEY is file, schema, or a flag that the file stands in for, such as out or version. A list has a line
for each value. Nothing is printed if there is no such file, or it does not set the key.`

const projectExamples = `  gen project schema
  gen project --json-schema > sdkgen.schema.json`

func newProject(file *projectFile) *cobra.Command {
	var jsonSchema bool
	cmd := &cobra.Command{
		Use:     "project KEY",
		Short:   "Print a setting of the project file",
		Long:    projectHelp,
		Example: projectExamples,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if jsonSchema {
				_, err := fmt.Fprint(cmd.OutOrStdout(), project.JSONSchema())
				return err
			}
			return file.print(cmd, strings.Join(args, ""))
		},
	}
	cmd.Flags().BoolVar(&jsonSchema, "json-schema", false, "print the JSON Schema of project files, for editors")
	return cmd
}

func (p *projectFile) print(cmd *cobra.Command, key string) error {
	if err := p.read(); err != nil {
		return err
	}
	settings := p.settings("sdk")
	settings["file"] = []string{p.File}
	settings["schema"] = []string{p.Schema}
	settings["version"] = []string{p.Version}
	values, known := settings[key]
	if !known {
		return fmt.Errorf("KEY must be one of %s", strings.Join(slices.Sorted(maps.Keys(settings)), ", "))
	}
	if lines := strings.Join(values, "\n"); lines != "" {
		_, err := fmt.Fprintln(cmd.OutOrStdout(), lines)
		return err
	}
	return nil
}
