// Package docs writes the reference documentation of a loaded schema.
//
// The plan_*.go files settle every page, path and anchor. Each page is then composed (compose*.go) and printed
// (print_*.go) on its own, so pages are written in parallel and none stays in memory.
package docs

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/output"
	"github.com/sdkgen/sdkgen/schema"
)

// Format is the kind of page to write.
type Format string

// These are the formats that [Write] accepts.
const (
	// HTML is a site that opens from disk or from any static host.
	HTML Format = "html"
	// Markdown is a folder of pages for GitHub and MkDocs.
	Markdown Format = "markdown"
)

// Options say what to write, and where.
type Options struct {
	// Out is the folder for the pages. It must be set.
	Out string
	// Format is HTML by default.
	Format Format
	// Languages names the SDKs that the pages show, as gen sdk --language does. By default they show every SDK.
	Languages []string
	// Runtimes should be the runtimes that the SDKs were generated for, so that the pages omit what the SDKs omit.
	Runtimes map[string]string
	// Overview is a Markdown file, such as a provider's docs/_index.md, to show in place of the package's description.
	Overview string
	// HideVersion keeps the package's version off the pages, which is useful if that version is not published.
	HideVersion bool
	// Force replaces files that no generator wrote, and takes a folder over from gen sdk or from another package.
	Force bool
	// Check reports what would change, and writes nothing.
	Check bool
	// Progress, if set, is called as each file is finished. The calls never overlap.
	Progress func(done, total int)
}

// Result says what [Write] did.
type Result struct {
	// Folder lists the files that were added, changed or stale.
	Folder output.Result
	// Warnings come from planning and writing. The warnings from loading are in the package.
	Warnings []schema.Diagnostic
}

// Write plans the SDKs and the pages before it writes anything, so a faulty schema changes nothing on disk.
// If Write is cancelled or fails while writing, running it again repairs the folder.
func Write(ctx context.Context, pkg *schema.Package, options Options) (*Result, error) {
	format, isKnown := formats[cmp.Or(options.Format, HTML)]
	if !isKnown {
		return nil, fmt.Errorf("unknown format %q; the formats are html, markdown", options.Format)
	}
	if options.Out == "" {
		return nil, errors.New("no folder to write the pages to")
	}
	chosen, err := languages.Parse(options.Languages)
	if err != nil {
		return nil, err
	}
	runtimes, err := languages.ParseRuntimes(options.Runtimes)
	if err != nil {
		return nil, err
	}
	s := &site{pkg: model.Open(pkg), format: format}
	if !options.HideVersion {
		s.version = s.pkg.Version
	}
	s.introduction, err = readIntroduction(options.Overview, s.pkg.Name)
	if err != nil {
		return nil, err
	}
	if err := s.plan(chosen, plan.Options{Runtimes: runtimes}); err != nil {
		return nil, err
	}
	folders := []output.Folder{{Package: s.pkg.Name, Files: s.files()}}
	writing := output.Options{
		Command:  output.Docs,
		Force:    options.Force,
		Check:    options.Check,
		Progress: options.Progress,
	}
	results, warnings, err := output.Sync(ctx, options.Out, folders, writing)
	if err != nil {
		return nil, err
	}
	return &Result{Folder: results[0], Warnings: append(s.warnings, warnings...)}, nil
}

// pageFormat holds what differs between HTML and Markdown.
type pageFormat struct {
	extension string
	// indexFile is the page that stands for a folder.
	indexFile string
	print     func(*printer.Printer, *site, *document)
	hasAssets bool
}

var formats = map[Format]pageFormat{
	HTML: {extension: ".html", indexFile: "index.html", print: printHTML, hasAssets: true},
	// GitHub shows a folder's README.md, and MkDocs uses that file as the index.
	Markdown: {extension: ".md", indexFile: "README.md", print: printMarkdown},
}

func (s *site) files() []plan.File {
	var files []plan.File
	if s.format.hasAssets {
		files = s.htmlAssets()
	}
	if s.introduction != nil {
		files = append(files, s.introduction.images...)
	}
	for _, page := range s.pages {
		printPage := func(p *printer.Printer) { s.format.print(p, s, compose(s, page)) }
		files = append(files, plan.File{Path: page.path, Weight: len(page.takenAnchors), Print: printPage})
	}
	return files
}
