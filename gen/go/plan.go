// Package golang is the back end for Go.
//
// The plan_*.go and names*.go files decide; the print_*.go files only write down what was decided,
// in the form that gofmt would give it.
package golang

import (
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const language = "go"

// sdk is the plan of a Go SDK.
type sdk struct {
	modules   []*module
	resources []*resource
	functions []*function
	objects   []*objectFile
	enums     []*enumFile
	configs   []*config
	packaging *packaging
	// planner is kept for the examples, which only the docs ask for.
	planner *planner
}

// planner holds what planning needs and printing does not.
type planner struct {
	*names
	run     plan.Options
	others  map[*model.Package]*names
	runtime *imported
	imports map[*moduleNames]*imported
	locals  naming.Set
	edges   map[*moduleNames][]edge
}

// folder plans one Go package: a module, in the classic variant or in the one that uses generics.
type folder struct {
	*planner
	module  *moduleNames
	generic bool

	uses      map[*moduleNames]bool
	spellings map[spellingKey]*spelling
}

// Plan plans the Go SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) plan.SDK {
	p := &planner{
		names: newNames(pkg, options.Local, report), run: options,
		others:  map[*model.Package]*names{},
		imports: map[*moduleNames]*imported{}, locals: naming.Set{}, edges: map[*moduleNames][]edge{},
	}
	p.nameImports(p.names)
	for _, other := range pkg.Referenced {
		p.namesOfOther(other)
	}
	p.runtime = &imported{
		path: path.Join(p.layout.importPath, p.layout.runtime), local: "internal", renamed: p.layout.runtime != "internal",
	}
	s := &sdk{planner: p, packaging: p.planPackaging()}
	p.planVariant(s, p.options.isGenericsOnly())
	p.checkImportCycles()
	if p.options.isSideBySide() {
		p.report = diag.Discard() // it would all be said a second time
		p.planVariant(s, true)
	}
	return s
}

func (p *planner) planVariant(s *sdk, generic bool) {
	for m := range p.tree.All() {
		g := &folder{
			planner: p, module: p.modules[m], generic: generic,
			uses: map[*moduleNames]bool{}, spellings: map[spellingKey]*spelling{},
		}
		resources := g.planResources(m)
		s.resources = append(s.resources, resources...)
		s.functions = append(s.functions, g.planFunctions(m)...)
		s.objects = append(s.objects, g.planObjects(m)...)
		s.enums = append(s.enums, g.planEnums(m)...)
		if g.module.hasConfig {
			s.configs = append(s.configs, g.planConfig())
		}
		if len(resources) > 0 || m.Parent == nil {
			s.modules = append(s.modules, g.planModule(m, resources))
		}
	}
}

// namesOf returns the names of the package that has a declaration.
func (p *planner) namesOf(d *model.Decl) *names {
	if p.pkg.Owns(d) {
		return p.names
	}
	return p.namesOfOther(d.Package)
}

func (p *planner) namesOfOther(pkg *model.Package) *names {
	if p.others[pkg] == nil {
		p.others[pkg] = newNames(pkg, false, diag.Discard())
		p.nameImports(p.others[pkg])
	}
	return p.others[pkg]
}

// isSecondary reports whether this is the generic variant of an SDK that has both.
func (g *folder) isSecondary() bool { return g.generic && g.options.isSideBySide() }

func (g *folder) newFile(name string) *file {
	f := &file{packageName: g.module.name, module: g.module.folder, secondary: g.isSecondary(), seen: map[*imported]bool{}}
	if f.secondary {
		f.module = path.Join(genericFolder, f.module)
	}
	f.path = path.Join(g.layout.folder, f.module, name)
	return f
}

// Files implements [plan.SDK].
func (s *sdk) Files() []plan.File {
	docs := plan.Markup(language, s)
	var files []plan.File
	add := func(f *file, weight int, body func(writer)) {
		files = append(files, plan.File{Path: f.path, Weight: weight, Print: func(p *printer.Printer) {
			w := newWriter(p, docs)
			w.header(f, model.Docs{})
			body(w)
		}})
	}
	for _, m := range s.modules {
		add(m.file, len(m.resources), func(w writer) { w.module(m) })
		if m.docFile != nil {
			files = append(files, plan.File{Path: m.docFile.path, Print: func(p *printer.Printer) {
				newWriter(p, docs).header(m.docFile, m.docs)
			}})
		}
	}
	for _, r := range s.resources {
		add(r.file, len(r.outputs.fields)+len(r.args.fields), func(w writer) { w.resource(r) })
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
	for _, c := range s.configs {
		add(c.file, len(c.variables), func(w writer) { w.config(c) })
	}
	return append(files, s.packaging.files()...)
}
