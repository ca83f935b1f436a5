// Package plan holds what all back ends share: the shape of a language and of its planned SDK, and the
// parts of planning that do not depend on the language.
package plan

import (
	"iter"
	"sync"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// SDK is the plan of one language. Once its planner returns, it is safe for concurrent use.
type SDK struct {
	// Files are in the order in which the API is listed.
	Files []File
	// Descriptions resolves the markup in descriptions. It reads Files, so only printing may use it.
	Descriptions markup.Resolver
	// Statements writes a whole program. Callers use [SDK.Program].
	Statements func([]*program.Statement) File
	// RequiredIn, if set, returns the properties that the language requires of an object type.
	RequiredIn func(*model.Object) []*model.Property
	// Probes writes a whole program that has a function for each probe. It may be nil.
	Probes func([]program.Probe) File
	// PlaceOverlay takes one of [Options.Overlays], and returns its path from the SDK's folder.
	PlaceOverlay func(path string) string
	// BuildOverlay, if set, takes the copy of an overlay and its content, and returns the files that the SDK gets for it.
	BuildOverlay func(overlay File, content string) ([]File, []diag.Diagnostic)
	// OwnSignatures recognise the files without a notice whose content depends on the package.
	OwnSignatures []Signature
	// Version is the version that the SDK is stamped with, or "" if its publisher sets the version later.
	Version string
	// Minimums are the versions of the runtime, the toolchain and other packages that the SDK's users must have.
	Minimums []Minimum
	// Linker says how to link the SDK into a program. That works only if [Options.Local] was set.
	Linker Linker
	// Ledger has the names for the next lock, if [Options.CollectsNames] was set.
	Ledger *naming.Ledger

	pkg *model.Package
}

// NewSDK returns an SDK with no files, whose overlays stay at their own paths.
func NewSDK(pkg *model.Package, language string, options Options) *SDK {
	s := &SDK{pkg: pkg, PlaceOverlay: func(path string) string { return path }}
	// Few descriptions have references, so the API is not read until one is met.
	names := sync.OnceValue(s.namesByPointer)
	s.Descriptions = markup.Resolver{
		Languages: options.Markup,
		Language:  language,
		Name:      func(pointer string) string { return names()[pointer] },
	}.Remembering()
	return s
}

// Add adds files.
func (s *SDK) Add(files ...File) {
	for _, file := range files {
		if file.Of == nil {
			file.Of = s.pkg
		}
		s.Files = append(s.Files, file)
	}
}

// Program writes a whole program. The file has no Print if the SDK lacks something that the program uses.
func (s *SDK) Program(uses []program.Use) File {
	statements := program.Plan(s.pkg, uses, s.RequiredIn)
	if statements == nil {
		return File{}
	}
	return s.Statements(statements)
}

// Decls lists the public API in a fixed order, each type before its members. It plans one file at a time.
func (s *SDK) Decls() iter.Seq[*api.Decl] { return withoutPaths(s.declsInFiles) }

// StatedDecls is [SDK.Decls] without the declarations that are [api.Decl.Implied].
func (s *SDK) StatedDecls() iter.Seq[*api.Decl] { return withoutPaths(s.StatedInFiles) }

// StatedInFiles yields [SDK.StatedDecls], each with the path of its file.
func (s *SDK) StatedInFiles(yield func(string, *api.Decl) bool) {
	for path, d := range s.declsInFiles {
		if !d.IsImplied() && !yield(path, d) {
			return
		}
	}
}

func withoutPaths(decls iter.Seq2[string, *api.Decl]) iter.Seq[*api.Decl] {
	return func(yield func(*api.Decl) bool) {
		decls(func(_ string, d *api.Decl) bool { return yield(d) })
	}
}

func (s *SDK) declsInFiles(yield func(string, *api.Decl) bool) {
	for _, file := range s.Files {
		if file.Decls == nil {
			continue
		}
		inFile := func(d *api.Decl) bool { return yield(file.Path, d) }
		for _, d := range file.Decls() {
			if !d.Walk(inFile) {
				return
			}
		}
	}
}

// namesByPointer says what a reference in a description becomes: the first name that its target has.
// So a back end declares an element's main name before the others.
func (s *SDK) namesByPointer() map[string]string {
	names := map[string]string{}
	for d := range s.StatedDecls() {
		_, isFunction := d.Subject().(*model.Function)
		pointer := d.Subject().Pointer()
		if names[pointer] == "" && !model.IsOfForwarder(d.Of) && (!isFunction || d.Kind == api.FunctionDecl) {
			names[pointer] = d.InModule()
		}
	}
	return names
}
