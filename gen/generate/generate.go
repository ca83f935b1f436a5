// Package generate plans a package's SDKs with their overlays, and writes them. It serves gen sdk,
// the stand-in for pulumi, gen init and the Go API.
package generate

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/output"
)

// Options say which SDKs to write, and where. A field without a comment is as in package gen.
type Options struct {
	Languages []string
	Out       string
	Local     bool
	Runtimes  map[string]string
	Overlays  string
	Readmes   map[string]string
	// Switches has the key of each [plan.Switch] that is on.
	Switches map[string]bool
	// Logo is the file that becomes the icon of each package that has one.
	Logo string
	// OverlaysInPlace are hand-written sources that lie in the SDKs' folders, and that the SDKs export.
	OverlaysInPlace []string
	// LendsOverlays says that the copies of Overlays will take the place of their sources, as when the Terraform bridge
	// moves the result over the SDK that it read them from. The manifest then leaves them out.
	LendsOverlays bool
}

// Job is the SDKs of one package, planned and not yet written.
type Job struct {
	Out   string
	Plans []languages.Planned
	// Folders has an element for each of Plans, with the overlays among its files.
	Folders  []output.Folder
	Warnings []diag.Diagnostic
}

// Plan plans every language, and changes nothing.
func Plan(pkg *model.Package, options Options) (*Job, error) {
	options.Out = cmp.Or(options.Out, "sdk")
	chosen, err := languages.Parse(options.Languages)
	if err != nil {
		return nil, err
	}
	runtimes, err := languages.ParseRuntimes(options.Runtimes)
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
			Local:    options.Local,
			Switches: options.Switches,
			Runtimes: runtimes,
			Overlays: overlays.paths(language.Name),
		}
	}
	plans, diagnostics := languages.Plan(pkg, chosen, planOptions)
	if err := diag.Err(diagnostics); err != nil {
		return nil, err
	}
	job := &Job{Out: options.Out, Plans: plans}
	for _, planned := range plans {
		job.Folders = append(job.Folders, output.Folder{
			Name:      planned.Name,
			Package:   pkg.Name,
			Files:     overlays.join(planned),
			Ownership: planned.FullOwnership(),
		})
	}
	job.Warnings = slices.Concat(diagnostics, overlays.diagnostics)
	if err := diag.Err(job.Warnings); err != nil {
		return nil, err
	}
	return job, nil
}

// Write brings the folders up to date. It returns what it did to each, and the warnings of planning and writing.
func (j *Job) Write(ctx context.Context, options output.Options) ([]output.Result, []diag.Diagnostic, error) {
	options.Command = output.SDK
	results, warnings, err := output.Sync(ctx, j.Out, j.Folders, options)
	if err != nil {
		return nil, nil, err
	}
	return results, slices.Concat(j.Warnings, warnings, j.checkPins()), nil
}

// checkPins warns of each manifest of the user's, such as a go.mod, that asks for too old a runtime.
func (j *Job) checkPins() []diag.Diagnostic {
	var warnings []diag.Diagnostic
	for _, planned := range j.Plans {
		for _, rise := range planned.Rises(filepath.Join(j.Out, planned.Name)) {
			if rise.Command == "" {
				continue
			}
			warnings = append(warnings, diag.Diagnostic{
				Severity: diag.Warning,
				Code:     "runtime-too-old",
				Language: planned.Name,
				Position: rise.Position,
				Message: "the SDK needs " + rise.Name + " " + rise.To + " or later, and this asks for " + rise.From +
					"; run: " + rise.Command,
			})
		}
	}
	return warnings
}
