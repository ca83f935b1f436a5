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
}

// addFlags adds the flags that every command takes.
func (s *sources) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&s.options.SchemaDir, "schema-dir", "",
		"`folder` of the packages that the schema refers to, as NAME-VERSION.json")
	flags.DurationVar(&s.options.ProviderTimeout, "provider-timeout", 0,
		"`time` that a provider has to give its schema, such as 2m (default 30s)")
	flags.StringVar(&s.extension, "extension", "",
		"`arguments` that make a provider give an extension of itself, as one string")
}

// args checks that a command got one argument for each of the names, such as "SOURCE", which its
// RunE finds at the start of its arguments. What follows "--" is kept for a parameterized provider.
func (s *sources) args(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		own := len(args)
		if dash := cmd.ArgsLenAtDash(); dash >= 0 {
			own = min(own, max(dash, len(names)))
		}
		switch {
		case own < len(names):
			return fmt.Errorf("missing %s; see %s --help", strings.Join(names[own:], " and "), cmd.CommandPath())
		case own > len(names):
			return fmt.Errorf("unexpected argument %q; a provider's own arguments go after --", args[len(names)])
		}
		return s.setProviderArgs(args[own:], cmd.Flags().Changed("extension"))
	}
}

func (s *sources) setProviderArgs(args []string, isExtension bool) (err error) {
	s.options.Args, s.options.Extension = args, isExtension
	if !isExtension {
		return nil
	}
	if len(args) > 0 {
		return errors.New("give a provider's arguments either in --extension or after --")
	}
	if s.options.Args, err = shellquote.Split(s.extension); err != nil {
		return fmt.Errorf("--extension: %w", err)
	}
	return nil
}

// load returns the part of the schema at source that was asked for, after printing its warnings.
func (s *sources) load(cmd *cobra.Command, source string) (*schema.Package, error) {
	pkg, err := schema.Load(cmd.Context(), source, s.options)
	if err != nil {
		return nil, err
	}
	printDiagnostics(cmd.ErrOrStderr(), pkg.Warnings())
	cut, err := s.subset.Cut(pkg)
	if err != nil {
		return nil, err
	}
	return cut[0], nil
}
