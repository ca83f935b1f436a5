// Package python is the back end for Python.
//
// The plan_*.go files and names.go decide; the print_*.go files only write down what was decided.
package python

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const language = "python"

// sdk is the plan of a Python SDK.
type sdk struct {
	// root is the folder of the Python package.
	root      string
	modules   []*module
	packaging *packaging
	// planner is kept for the examples, which only the docs ask for.
	planner *planner
}

// planner holds what planning needs and printing does not.
type planner struct {
	*names
	run    plan.Options
	others map[*model.Package]*names
	// fieldNames holds the names of each object type's properties, which all its classes share.
	fieldNames map[*model.Object][]string
}

// Plan plans the Python SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) plan.SDK {
	p := &planner{
		names: newNames(pkg, options.Overlays, report), run: options,
		others: map[*model.Package]*names{}, fieldNames: map[*model.Object][]string{},
	}
	s := &sdk{root: p.root, planner: p}
	for m := range p.tree.All() {
		if p.modules[m].emitted {
			s.modules = append(s.modules, p.planModule(m))
		}
	}
	s.modules[0].registry = p.planRegistry(s.modules)
	s.packaging = p.planPackaging()
	return s
}

// PlaceOverlay implements [plan.OverlayPlacer]. As with Pulumi's generator, an overlay goes inside
// the Python package, unless its path says so already or it is a build file.
func (s *sdk) PlaceOverlay(path string) string {
	if path == "pyproject.toml" || path == "setup.py" {
		return path
	}
	return s.root + "/" + strings.TrimPrefix(path, s.root+"/")
}

// Files implements [plan.SDK].
func (s *sdk) Files() []plan.File {
	docs := plan.Markup(language, s)
	var files []plan.File
	add := func(path string, weight int, body func(writer)) {
		files = append(files, plan.File{Path: path, Weight: weight, Print: func(p *printer.Printer) {
			w := writer{p, docs, map[string]string{}}
			w.Line("# ", printer.Notice)
			w.Blank()
			body(w)
		}})
	}
	for _, m := range s.modules {
		m.files(add)
	}
	s.packaging.sources(add)
	return append(files, s.packaging.files(docs)...)
}

// addSource adds a file that starts with a comment in the style of Python.
type addSource func(path string, weight int, body func(writer))

func (m *module) files(add addSource) {
	add(m.path, len(m.exports), func(w writer) { w.module(m) })
	for _, r := range m.resources {
		add(r.file.path, len(r.outputs)+len(r.args.fields), func(w writer) { w.resource(r) })
	}
	for _, f := range m.functions {
		add(f.file.path, len(f.of.Params()), func(w writer) { w.function(f) })
	}
	for _, o := range m.objects {
		add(o.file.path, o.weight, func(w writer) { w.objects(o) })
	}
	if e := m.enums; e != nil {
		add(e.file.path, len(e.enums), func(w writer) { w.enums(e) })
	}
	if c := m.config; c != nil {
		add(c.file.path, len(c.variables), func(w writer) { w.config(c) })
		add(c.stub.path, len(c.variables), func(w writer) { w.configStub(m) })
	}
}
