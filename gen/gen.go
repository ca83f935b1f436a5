// Package gen writes the SDKs of a loaded schema.
package gen

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/languages"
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
	options.Out = cmp.Or(options.Out, "sdk")
	chosen, err := languages.Parse(options.Languages)
	if err != nil {
		return nil, err
	}
	overlays, err := readOverlays(options, chosen)
	if err != nil {
		return nil, err
	}
	planOptions := map[string]plan.Options{}
	for _, language := range chosen {
		planOptions[language.Name] = plan.Options{
			Local: options.Local, SplitGo: options.SplitGo, Overlays: overlays.paths(language.Name),
		}
	}
	opened := model.Open(pkg)
	plans, planning := languages.Plan(opened, chosen, planOptions)
	if err := diag.Err(planning); err != nil {
		return nil, err
	}
	var folders []output.Folder
	for _, planned := range plans {
		folders = append(folders, output.Folder{
			Name: planned.Name, Package: opened.Name, Files: overlays.join(planned), Ownership: planned.FullOwnership(),
		})
	}
	results, writing, err := output.Sync(ctx, options.Out, folders, output.Options{
		Command: output.SDK, Force: options.Force, Check: options.Check, Progress: options.Progress,
	})
	if err != nil {
		return nil, err
	}
	warnings := slices.Concat(planning, overlays.warnings, writing, checkPins(plans, options.Out))
	return &Result{Folders: results, Warnings: warnings}, nil
}

// checkPins warns of each file of the user's that keeps an SDK from building.
func checkPins(plans []languages.Planned, out string) []diag.Diagnostic {
	var warnings []diag.Diagnostic
	for _, planned := range plans {
		for _, rise := range planned.Rises(filepath.Join(out, planned.Name)) {
			if rise.Command != "" {
				warnings = append(warnings, diag.Diagnostic{
					Severity: diag.Warning, Code: "runtime-too-old", Language: planned.Name, Position: rise.Position,
					Message: "the SDK needs " + rise.Name + " " + rise.To + " or later, and this asks for " + rise.From + "; run: " + rise.Command,
				})
			}
		}
	}
	return warnings
}
