// Package plan holds what all back ends share: the shape of a planned SDK, and the parts of
// planning that do not depend on the language.
package plan

import (
	"embed"
	"io"
	"iter"
	"unique"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// A Planner settles every name, type, import and file of one language. Its result is of no use
// if it reports an error.
type Planner func(pkg *model.Package, options Options, report *diag.Report) SDK

// SDK is the plan of one language. It is safe for concurrent use.
type SDK interface {
	Files() []File
	// Symbols lists the public API in a fixed order. Each symbol is made as it is asked for.
	Symbols() iter.Seq[symbol.Symbol]
	// Examples yields, for each resource and function, a whole program that gives only the required
	// inputs, or "" if the SDK has no way to call it.
	Examples() iter.Seq2[*model.Decl, string]
}

// An OverlayPlacer is an [SDK] that keeps overlays elsewhere than at their own paths.
type OverlayPlacer interface {
	// PlaceOverlay takes one of [Options.Overlays], and returns its path from the SDK's folder.
	PlaceOverlay(path string) string
}

// Options are the choices that come from the command line and not from the schema.
type Options struct {
	// Local asks for an SDK that a program uses from its folder, without publishing it.
	Local bool
	// Overlays are the paths, from their language's folder, of the hand-written files that will join the SDK.
	// A back end exports and compiles them; its caller copies them.
	Overlays []string
}

// File is a file that is yet to be printed.
type File struct {
	// Path is relative to the language's folder, and uses slashes.
	Path string
	// Weight is about the number of properties in the file. Heavy files are started first.
	Weight int
	// Print makes no decisions and cannot fail. It may run more than once, on any goroutine.
	Print func(*printer.Printer)
}

// Text returns a file whose content is known already.
func Text(path, content string) File {
	return File{Path: path, Print: func(p *printer.Printer) { p.Raw(content) }}
}

// Write prints the file to out.
func (f File) Write(out io.Writer) error { return printer.Print(out, f.Print) }

// Shared returns a text in memory that it shares with its equals. A plan spells a few types very often.
func Shared(text string) string { return unique.Make(text).Value() }

// Embedded returns an embedded file. A name that does not exist is a bug, and panics.
func Embedded(files embed.FS, name string) string {
	content, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(content)
}
