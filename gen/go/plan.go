// Package golang is the back end for Go.
//
// The names*.go files settle every name, check.go finds what Go cannot do, and the plan_*.go files
// declare what one file holds. The print_*.go files only write down what was decided, in the form
// that gofmt would give it.
package golang

import (
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planner plans the files of an SDK. Once its names are settled it does not change, so files can be planned at once.
type planner struct {
	*names
	plan.Packages[*names]
	run plan.Options
	sdk *plan.SDK
	// requirements follow from the oldest runtime that the SDK works with.
	requirements requirements
	// rules says what happens to each input, and outgrown has the object types that cannot hold the result.
	rules    *rules.Table
	outgrown map[*model.Object]bool

	runtime *imported
	imports map[*moduleNames]*imported
	locals  naming.Set
}

// folder is one Go package: a module, in the classic variant or in the one that uses generics.
type folder struct {
	*planner
	module  *moduleNames
	generic bool
	// The rest is set if the module is split, and piece if this is one of its pieces.
	pieces  []*piece
	pieceOf map[*model.Decl]*piece
	piece   *piece
}

// Plan plans the Go SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) *plan.SDK {
	p := &planner{
		names: newNames(pkg, options.Local, report), run: options, sdk: plan.NewSDK(pkg, language, options),
		imports: map[*moduleNames]*imported{}, locals: naming.Set{},
	}
	p.requirements = requirementsFor(options.ChooseRuntime(pkg, language, usualRuntime, features, report))
	p.nameImports(p.names)
	p.Packages = plan.NamePackages(pkg, p.names, func(other *model.Package) *names {
		n := newNames(other, false, diag.Discard())
		p.nameImports(n)
		return n
	})
	p.runtime = &imported{
		path: path.Join(p.layout.importPath, p.layout.runtime), local: "internal", renamed: p.layout.runtime != "internal",
	}
	p.sdk.Program, p.sdk.Probes = p.program, p.probes
	p.rules = rules.Plan(pkg, rules.Dialect{Classes: p.structsOf, FillsResults: true})
	p.outgrown = outgrownObjects(pkg)
	p.check()
	p.addVariant(p.options.isGenericsOnly())
	if p.options.isSideBySide() {
		p.addVariant(true)
	}
	p.addPackaging()
	return p.sdk
}

func (p *planner) addVariant(generic bool) {
	for m := range p.tree.All() {
		g := &folder{planner: p, module: p.modules[m], generic: generic}
		if p.run.Switches[Split.Key] {
			g.split(m)
		}
		g.addDeclarations(m)
		g.addConfig()
		g.addModule(m)
		for _, piece := range g.pieces {
			within := *g
			within.piece = piece
			within.addDeclarations(&piece.holds)
		}
	}
}

func (g *folder) addDeclarations(m *plan.Module) {
	g.addResources(m)
	g.addFunctions(m)
	g.addObjects(m)
	g.addEnums(m)
}

// isSecondary reports whether this is the generic variant of an SDK that has both.
func (g *folder) isSecondary() bool { return g.generic && g.options.isSideBySide() }

// path leads to the folder from the root package.
func (g *folder) path() string {
	if g.isSecondary() {
		return path.Join(genericFolder, g.module.folder)
	}
	return g.module.folder
}

// role keeps the keys of the two variants apart.
func (g *folder) role(role api.Role) api.Role {
	if g.isSecondary() {
		return "generic." + role
	}
	return role
}

// source is the plan of a file of Go, which embeds a [file].
type source interface {
	plan.Declarer
	header() *file
}

// addSource adds a file to a folder, which build plans each time that it is needed.
func addSource[T source](g *folder, name string, weight int, build func(typer) T, write func(writer, T)) {
	file := plan.SourceWith(path.Join(g.layout.folder, g.path(), name), weight,
		func() T { return build(g.newTyper()) },
		func(out *printer.Printer, planned T) {
			w := newWriter(out, g.sdk.Descriptions)
			w.header(planned.header())
			write(w, planned)
		})
	if g.piece != nil {
		// The API is that of the facade.
		file.Path = path.Join(g.layout.folder, g.path(), piecesFolder, g.piece.name, name)
		file.Decls = nil
	}
	g.sdk.Add(file)
}

// addSplittable is [addSource] for a file whose declarations go to the pieces of a module that is split.
func addSplittable[T source](g *folder, name string, weight int, build func(typer) T, write func(writer, T)) {
	if g.isFacade() {
		addSource(g, name, weight, func(t typer) *facade { return t.planFacade(build(g.newTyper())) }, writer.facade)
	} else {
		addSource(g, name, weight, build, write)
	}
}
