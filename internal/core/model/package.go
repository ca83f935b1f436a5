// Package model is the bound schema as the back ends, the report and the docs read it.
//
// Pulumi's binder resolves the schema; this is its result with everything that is slow to ask
// for worked out once. Nothing here changes after loading, so any goroutine may read it.
// No list depends on the order of keys in the source.
package model

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Package is a Pulumi package.
type Package struct {
	Name        string
	DisplayName string
	Namespace   string
	// Version is a semantic version without a leading "v", or "" if the schema has none.
	Version string
	// OwnVersion is the version in the schema itself, or else that of the plugin that gave the schema.
	// Version differs if the user gave another.
	OwnVersion        string
	Description       string
	Keywords          []string
	Homepage          string
	Repository        string
	License           string
	Attribution       string
	Publisher         string
	PluginDownloadURL string
	// SupportPack is meta.supportPack, which parameterized packages have by definition.
	SupportPack      bool
	Parameterization *Parameterization
	Language         Sections

	Config []*Property
	// Provider is nil for an extension, which uses the provider of the package that it extends.
	Provider  *Resource
	Resources []*Resource
	// Functions leaves out methods, which belong to their resources.
	Functions []*Function
	Objects   []*Object
	Enums     []*Enum

	// Dependencies are the packages that the schema lists under "dependencies".
	Dependencies []Dependency
	// Referenced are the other packages whose types or resources this one uses.
	Referenced []*Package

	Source diag.Locator
	// Outlined marks a referenced package whose schema is missing, so that only the tokens in use are known.
	Outlined bool

	// Released is nil unless the package has a lock. Forwarders has those of all resources.
	Released   *Release
	Forwarders []*Resource
	// kept has the users that [Package.KeepUses] has made up.
	kept Users

	// selection is nil when the whole package is wanted.
	selection map[*Decl]bool
	// loaded is the package that a [Package.Variant] was made from, and otherwise nil.
	loaded *Package
}

// Sections holds the undecoded "language" object of a schema element, by language.
type Sections map[string]json.RawMessage

// Parameterization says how a base plugin is made to serve this package.
type Parameterization struct {
	BaseName    string
	BaseVersion string
	Parameter   []byte
	// Extension is set when the package adds to its base instead of replacing it.
	Extension bool
}

// Dependency is an entry of the schema's "dependencies".
type Dependency struct {
	Name    string
	Version string
	// Package is nil unless its schema is in the schema folder.
	Package *Package
}

// Pointer implements [Element].
func (p *Package) Pointer() string { return "" }

// Label implements [Element].
func (p *Package) Label() string { return "package " + p.Name }

// IsBuiltIn reports whether this is the package of StackReference, whose SDK is Pulumi's runtime.
func (p *Package) IsBuiltIn() bool { return p.Name == "pulumi" }

// AllResources returns the provider, if there is one, and then the other resources.
func (p *Package) AllResources() []*Resource {
	if p.Provider == nil {
		return p.Resources
	}
	return append([]*Resource{p.Provider}, p.Resources...)
}

// AllFunctions returns the functions, and then the methods of each resource.
func (p *Package) AllFunctions() []*Function {
	functions := slices.Clone(p.Functions)
	for _, r := range p.AllResources() {
		functions = append(functions, r.Methods...)
	}
	return functions
}

// Selects reports whether a declaration is in the part of the package that was asked for.
func (p *Package) Selects(d *Decl) bool {
	return p.selection == nil || p.selection[cmp.Or(d.selectedWith, d)]
}

// Emits reports whether an SDK has code for a declaration. Back ends give names to all
// declarations before they ask, so that a subset has the names of the whole.
func (p *Package) Emits(d *Decl) bool { return !d.Overlay && p.Selects(d) }
