// Package nodejs is the back end for TypeScript and JavaScript.
//
// The plan_*.go files and names.go decide; the print_*.go files only write down what was decided.
package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const language = "nodejs"

// sdk is the plan of a Node.js SDK.
type sdk struct {
	modules   []*module
	resources []*resource
	functions []*function
	objects   []*objectFile
	enums     []*enumFile
	config    *config
	packaging *packaging
	// planner is kept for the examples, which only the docs ask for.
	planner *planner
}

// planner holds what planning needs and printing does not.
type planner struct {
	*names
	run    plan.Options
	others map[*model.Package]*names
}

// Plan plans the Node.js SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) plan.SDK {
	p := &planner{names: newNames(pkg, options.Overlays, report), run: options, others: map[*model.Package]*names{}}
	s := &sdk{planner: p, objects: p.planObjects(), enums: p.planEnums(), config: p.planConfig()}
	for m := range p.tree.All() {
		resources, functions := p.planResources(m), p.planFunctions(m)
		s.resources, s.functions = append(s.resources, resources...), append(s.functions, functions...)
		if p.hasIndex(m) {
			s.modules = append(s.modules, p.planModule(m, resources, functions))
		}
	}
	if p.hasTypes() {
		s.modules = append(s.modules, planTypesModule())
	}
	s.packaging = p.planPackaging()
	return s
}

// Files implements [plan.SDK].
func (s *sdk) Files() []plan.File {
	docs := plan.Markup(language, s)
	var files []plan.File
	add := func(f *file, weight int, body func(writer)) {
		files = append(files, plan.File{Path: f.path, Weight: weight, Print: func(p *printer.Printer) {
			w := writer{p, docs}
			w.header(f)
			body(w)
		}})
	}
	for _, m := range s.modules {
		add(m.file, len(m.exports), func(w writer) { w.module(m) })
	}
	for _, r := range s.resources {
		add(r.file, len(r.outputs)+len(r.args.fields), func(w writer) { w.resource(r) })
	}
	for _, f := range s.functions {
		add(f.file, len(f.of.Params()), func(w writer) { w.function(f) })
	}
	for _, o := range s.objects {
		add(o.file, o.weight, func(w writer) { w.objects(o) })
	}
	for _, e := range s.enums {
		add(e.file, len(e.enums), func(w writer) { w.enums(e) })
	}
	if s.config != nil {
		add(s.config.file, len(s.config.variables), func(w writer) { w.config(s.config) })
	}
	add(s.packaging.utilities, 0, func(w writer) { w.utilities(s.packaging) })
	return append(files, s.packaging.files(files, docs)...)
}
