package plan

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Language is all that the rest of the program knows of a back end.
type Language struct {
	Info
	Syntax *api.Syntax
	Compat compat.Rules
	Plan   Planner
}

// Prober returns the lister of the ways in which this language's programs use a declaration.
func (l *Language) Prober() program.Prober {
	return program.Prober{Rules: l.Compat, WritesOutputs: l.StandIns[api.PlainInput] == api.Output}
}

// Info is what help texts, the docs, the change report and the file view say of a language.
type Info struct {
	// Name is the language's name on the command line, and the name of its SDK's folder.
	Name string
	// Section is the language's key in a schema's "language", if that is not Name.
	Section string
	// Title is the language's name in prose. Aliases are other names that a user may give for it.
	Title   string
	Aliases []string
	// Markup is how descriptions and the docs refer to the language.
	Markup markup.Language
	// Install is the command that installs an SDK, without the SDK's name.
	Install string
	// Dependency replaces Install where there is no such command. It returns the name of a build file,
	// the language of the Markdown fence to show that file in, and a line for its dependencies.
	Dependency func(name, version string) (file, fence, line string)
	// Endings has the endings of the language's files, each with the scanner that finds their comments, or nil.
	Endings map[string]comments.Scanner
	// Options has the effect of each option in a schema's section for the language.
	Options map[string]Effect
	// Switches are the options that only this back end has, and that a user sets.
	Switches []Switch
	// ModuleSeparator is set if each module is imported by itself, and joins it to the package's path.
	// Otherwise a program reaches modules from the package that it imports.
	ModuleSeparator string
	// HasPlaceholderImport, if set, reports whether the back end makes up an import path that leads nowhere,
	// because the schema gives nothing to make a real one from.
	HasPlaceholderImport func(*model.Package) bool
	// StandIns maps each role that the language lacks to the role that serves in its place.
	StandIns map[api.Role]api.Role
	Ownership
	Peer Peer
	// OldestRuntime is the lowest version of Pulumi's runtime that an SDK can be made for.
	OldestRuntime string
	// Logo is the path of the package's icon in an SDK, if it has one.
	Logo string
	// Stamp is where an SDK has the version that it was generated with, whichever generator wrote it.
	Stamp Setting
}

// OptionsKey returns the language's key in a schema's "language".
func (i *Info) OptionsKey() string { return cmp.Or(i.Section, i.Name) }

// ImportPath returns what a program imports for a module, given what it imports for the root. A module
// that starts with the separator is not below the root.
func (i *Info) ImportPath(root, module string) string {
	whole, isWhole := strings.CutPrefix(module, i.ModuleSeparator)
	if isWhole || module == "" {
		return cmp.Or(whole, root)
	}
	return root + i.ModuleSeparator + module
}

// A Planner settles every name and file of one language, and reports all that it ever will.
// Its result is of no use if it reports an error.
type Planner func(pkg *model.Package, options Options, report *diag.Report) *SDK

// Switch is an option that is on or off, and that one back end declares. It becomes a flag of gen sdk and a key of
// the project file. It must change no declaration, since the change report and the docs plan without it.
type Switch struct {
	// Flag is its name on the command line, and Key its name in the project file.
	Flag, Key string
	// Help says what it does, starting in lower case.
	Help string
}

// Options are the choices that do not come from the schema.
type Options struct {
	// Local asks for an SDK that a program uses from its folder, without publishing it.
	Local bool
	// Switches has the [Switch.Key] of each switch that is on, of any language.
	Switches map[string]bool
	// Runtimes has, for some languages by name, the oldest version of Pulumi's runtime that the SDK must work with.
	// No version is below the language's OldestRuntime. By default, a back end asks for a runtime with every feature.
	Runtimes map[string]string
	// Overlays are the paths, from their language's folder, of the hand-written files that will join the SDK.
	// A back end exports and compiles them; its caller copies them.
	Overlays []string
	// Markup lists the languages that descriptions can have, so that the others' examples can be left out.
	Markup markup.Languages
	// CollectsNames asks for [SDK.Ledger], in order to write a lock.
	CollectsNames bool
}
