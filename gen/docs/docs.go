// Package docs writes the reference documentation of a loaded schema.
//
// The plan_*.go files settle every page, path and anchor. A page is then composed (compose*.go)
// and printed (print_*.go) on its own, so pages are written in parallel and none is kept.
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

// The formats.
const (
	// HTML is a site that opens from disk or from any static host.
	HTML Format = "html"
	// Markdown is pages for GitHub and MkDocs.
	Markdown Format = "markdown"
)

// Options say what to write, and where.
type Options struct {
	// Out is the folder of the pages. It must be set.
	Out string
	// Format is HTML unless it is set.
	Format Format
	// Languages are those whose SDKs the pages show, named as for gen sdk --language. None means every one.
	Languages []string
	// Runtimes are as for the SDKs, so that the pages leave out what those do.
	Runtimes map[string]string
	// Overview is a file of Markdown, such as a provider's docs/_index.md, to show in place of the package's description.
	Overview string
	// HideVersion keeps the package's version off the pages, as when nobody can install it.
	HideVersion bool
	// Force replaces files that no generator wrote, and takes a folder over from gen sdk or from another package.
	Force bool
	// Check reports what would change, and writes nothing.
	Check bool
	// Progress, if set, is called as each file is finished, one call at a time.
	Progress func(done, total int)
}

// Result is what a run did.
type Result struct {
	// Folder lists the files that were added, changed or stale.
	Folder output.Result
	// Warnings are those from planning and writing. The package has those from loading.
	Warnings []schema.Diagnostic
}

// Write plans the SDKs and the pages, and only then writes, so a schema at fault changes nothing.
// If it is cancelled or fails while writing, running it again mends the folder.
func Write(ctx context.Context, pkg *schema.Package, options Options) (*Result, error) {
	format, known := formats[cmp.Or(options.Format, HTML)]
	if !known {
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
	err = s.plan(chosen, plan.Options{Runtimes: runtimes})
	if err != nil {
		return nil, err
	}
	folders := []output.Folder{{Package: model.Open(pkg).Name, Files: s.files()}}
	results, warnings, err := output.Sync(ctx, options.Out, folders, output.Options{
		Command: output.Docs, Force: options.Force, Check: options.Check, Progress: options.Progress,
	})
	if err != nil {
		return nil, err
	}
	return &Result{Folder: results[0], Warnings: append(s.warnings, warnings...)}, nil
}

// format is what differs between the kinds of page.
type format struct {
	extension string
	// index is the file that stands for a folder.
	index  string
	print  func(*printer.Printer, *site, *document)
	assets func(*site) []plan.File
}

var formats = map[Format]format{
	HTML: {".html", "index.html", printHTML, htmlAssets},
	// GitHub shows a folder's README.md, and MkDocs takes it for the index.
	Markdown: {".md", "README.md", printMarkdown, func(*site) []plan.File { return nil }},
}

func (s *site) files() []plan.File {
	files := s.format.assets(s)
	if s.introduction != nil {
		files = append(files, s.introduction.images...)
	}
	for _, page := range s.pages {
		files = append(files, plan.File{Path: page.path, Weight: len(page.anchors.taken), Print: func(p *printer.Printer) {
			s.format.print(p, s, compose(s, page))
		}})
	}
	return files
}
