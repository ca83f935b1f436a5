// Package nodejs is the back end for TypeScript and JavaScript.
//
// The names*.go files settle every name, and the plan_*.go files declare what one file holds.
// The print_*.go files only write down what was decided.
package nodejs

import (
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

// Plan plans the Node.js SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) *plan.SDK {
	own := newNames(pkg, options.Overlays, report)
	others := plan.NamePackages(pkg, own, func(other *model.Package) *names { return newNames(other, nil, diag.Discard()) })
	p := &planner{names: own, Packages: others, run: options, sdk: plan.NewSDK(pkg, language, options)}
	p.runtime = options.ChooseRuntime(pkg, language, usualRuntime, features, report)
	p.sdk.Program = p.program
	p.sdk.Probes = p.probes
	p.addRules()
	for m := range p.tree.All() {
		p.addResources(m)
	}
	for m := range p.tree.All() {
		p.addFunctions(m)
	}
	p.addObjects()
	p.addEnums()
	p.addConfig()
	p.addModules()
	p.addPackaging()
	return p.sdk
}

// source is the plan of a file of TypeScript, which embeds a [file].
type source interface {
	plan.Declarer
	importLines() []string
}

// addSource adds a file, which build plans each time that it is needed.
func addSource[T source](p *planner, path string, weight int, build func(*file) T, write func(writer, T)) {
	p.sdk.Add(plan.SourceWith(path, weight, func() T { return build(newFile(path)) }, func(out *printer.Printer, planned T) {
		w := writer{out, p.sdk.Descriptions, syntax.NewSpeller()}
		w.header(planned.importLines())
		write(w, planned)
	}))
}
