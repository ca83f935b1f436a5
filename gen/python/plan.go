// Package python is the back end for Python.
//
// The names*.go files settle every name, and the plan_*.go files declare what one file holds.
// The print_*.go files only write down what was decided.
package python

import (
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planner plans the files of an SDK. Once its names are settled it does not change, so files can be planned at once.
type planner struct {
	*names
	plan.Packages[*names]
	run   plan.Options
	sdk   *plan.SDK
	rules *rules.Table
	// runtime is the oldest that the SDK works with.
	runtime plan.Runtime
}

// Plan plans the Python SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) *plan.SDK {
	own := newNames(pkg, options.Overlays, report)
	others := plan.NamePackages(pkg, own, func(other *model.Package) *names { return newNames(other, nil, diag.Discard()) })
	p := &planner{names: own, Packages: others, run: options, sdk: plan.NewSDK(pkg, language, options)}
	p.runtime = options.ChooseRuntime(pkg, language, usualRuntime, features, report)
	p.sdk.Program = p.program
	p.sdk.Probes = p.probes
	p.sdk.PlaceOverlay = p.overlayPath
	p.addRules()
	for m := range p.tree.All() {
		if p.modules[m].emitted {
			p.addResources(m)
			p.addFunctions(m)
			p.addObjects(m)
			p.addEnums(m)
			p.addConfig(m)
			p.addModule(m)
		}
	}
	p.addPackaging()
	return p.sdk
}

// overlayPath follows Pulumi's generator: an overlay goes inside the Python package, unless its path
// says so already or it is a build file. README.md is the page that PyPI shows.
func (p *planner) overlayPath(path string) string {
	if path == "pyproject.toml" || path == "setup.py" || path == "README.md" {
		return path
	}
	return p.root + "/" + strings.TrimPrefix(path, p.root+"/")
}

// addSource adds a file to a module, which build plans each time that it is needed.
func addSource[T plan.Declarer](p *planner, m *plan.Module, base string, weight int, build func(typer) T, write func(writer, T)) {
	module := p.modules[m]
	p.sdk.Add(plan.SourceWith(path.Join(module.folder, base), weight,
		func() T { return build(typer{planner: p, file: newFile(module, p.runtime)}) },
		func(out *printer.Printer, planned T) { write(p.newWriter(out), planned) }))
}
