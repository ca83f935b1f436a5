// Package gen writes the SDKs of a loaded schema.
package gen

import (
	"context"

	"github.com/sdkgen/sdkgen/gen/generate"
	golang "github.com/sdkgen/sdkgen/gen/go"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/output"
	"github.com/sdkgen/sdkgen/schema"
)

// Options say which SDKs to write, and where.
type Options struct {
	// Languages are named as for gen sdk --language. None means all five.
	Languages []string
	// Out gets one folder for each language. The default is "sdk".
	Out string
	// Local asks for SDKs that a program uses from their folders, without publishing them.
	Local bool
	// SplitGo writes a large Go package as several behind its import path, which take less memory to compile.
	SplitGo bool
	// Runtimes has, for some languages by name, the oldest version of Pulumi's runtime that the SDK must work with.
	Runtimes map[string]string
	// Overlays, if set, has a folder for each language, of hand-written files to add to its SDK.
	Overlays string
	// Readmes has, for some languages by name, the file that becomes the SDK's README.md.
	Readmes map[string]string
	// Force replaces files that no generator wrote, and takes a folder over from gen docs or from another package.
	Force bool
	// Check reports what would change, and writes nothing.
	Check bool
	// Progress, if set, is called as each file is finished, one call at a time.
	Progress func(done, total int)
}

// Result is what a run did.
type Result struct {
	// Folders has an element for each language.
	Folders []Folder
	// Warnings are those from planning and writing. The package has those from loading.
	Warnings []schema.Diagnostic
}

// Folder lists the files of one SDK that were added, changed or stale.
type Folder = output.Result

// SDK plans every language, and only then writes, so a schema at fault changes nothing.
// If it is cancelled or fails while writing, running it again mends the folders.
func SDK(ctx context.Context, pkg *schema.Package, options Options) (*Result, error) {
	job, err := generate.Plan(model.Open(pkg), generate.Options{
		Languages: options.Languages,
		Out:       options.Out,
		Local:     options.Local,
		Switches:  map[string]bool{golang.Split.Key: options.SplitGo},
		Runtimes:  options.Runtimes,
		Overlays:  options.Overlays,
		Readmes:   options.Readmes,
	})
	if err != nil {
		return nil, err
	}
	folders, warnings, err := job.Write(ctx,
		output.Options{Force: options.Force, Check: options.Check, Progress: options.Progress})
	if err != nil {
		return nil, err
	}
	return &Result{Folders: folders, Warnings: warnings}, nil
}
