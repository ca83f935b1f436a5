package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/schema"
)

// sources loads schemas the same way for every command.
type sources struct {
	options schema.Options
	subset  schema.Subset
	// extension holds a provider's arguments as one string.
	extension string
	project   projectFile
	// named are the sources of this run: the command's arguments, or the project's schema.
	named []string
}

// addFlags adds the flags that every command takes.
func (s *sources) addFlags(root *cobra.Command) {
	s.project.addFlags(root)
	flags := root.PersistentFlags()
	flags.StringVar(&s.options.SchemaDir, "schema-dir", "",
		"`folder` of the packages that the schema refers to, as NAME-VERSION.json")
	flags.DurationVar(&s.options.ProviderTimeout, "provider-timeout", 0,
		"`time` that a provider has to give its schema, such as 2m (default 30s)")
	flags.StringVar(&s.extension, "extension", "",
		"`arguments` that make a provider give an extension of itself, as one string")
}

// oneSource checks the arguments of a command that takes SOURCE.
func (s *sources) oneSource(cmd *cobra.Command, args []string) error {
	return s.take(cmd, args, "SOURCE")
}

// take fills in the flags from the project file, and checks that a command got an argument for each of the names.
// A command that takes one source gets the project's schema by default. Arguments after "--" are for the provider.
func (s *sources) take(cmd *cobra.Command, args []string, names ...string) error {
	if err := s.project.fillIn(cmd); err != nil {
		return err
	}
	s.options.DefaultVersion = func(string) string { return s.project.Version }

	// own counts the arguments that are for the command, and not for the provider.
	own := len(args)
	dash := cmd.ArgsLenAtDash()
	if (own == 0 || dash == 0) && len(names) == 1 && s.project.Schema != "" {
		s.named = []string{s.project.Schema}
		return s.setProviderArgs(args, cmd.Flags().Changed("extension"))
	}
	// If too few arguments come before "--", the first ones after it are still the command's.
	if dash >= 0 {
		own = min(own, max(dash, len(names)))
	}
	switch {
	case own == 0 && len(names) == 1:
		return fmt.Errorf("missing %s; name one, or have gen init write a project file that does; see %s --help",
			names[0], cmd.CommandPath())
	case own < len(names):
		return fmt.Errorf("missing %s; see %s --help", strings.Join(names[own:], " and "), cmd.CommandPath())
	case own > len(names):
		return fmt.Errorf("unexpected argument %q; a provider's own arguments go after --", args[len(names)])
	}
	s.named = args[:own]
	return s.setProviderArgs(args[own:], cmd.Flags().Changed("extension"))
}

func (s *sources) setProviderArgs(args []string, isExtension bool) (err error) {
	s.options.Args = args
	s.options.Extension = isExtension
	if !isExtension {
		return nil
	}
	if len(args) > 0 {
		return errors.New("give a provider's arguments either in --extension or after --")
	}
	s.options.Args, err = shellquote.Split(s.extension)
	if err != nil {
		return fmt.Errorf("--extension: %w", err)
	}
	return nil
}

// load returns the part of the schema that was asked for, after printing its warnings.
func (s *sources) load(cmd *cobra.Command) (*schema.Package, error) {
	options := s.withLock(cmd.Context(), s.options, s.named[0])
	pkg, err := schema.Load(cmd.Context(), s.named[0], options)
	if err != nil {
		return nil, err
	}
	return s.cut(cmd, pkg)
}

// cut prints a loaded schema's warnings, and returns the part of it that was asked for.
func (s *sources) cut(cmd *cobra.Command, pkg *schema.Package) (*schema.Package, error) {
	printDiagnostics(cmd.ErrOrStderr(), pkg.Warnings())
	cut, err := s.subset.Cut(pkg)
	if err != nil {
		return nil, err
	}
	return cut[0], nil
}
