package golang

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const pulumiModule = "github.com/pulumi/pulumi/sdk/v3"

// imported is a package as the files of one folder import it.
type imported struct {
	path, local string
	// renamed is set if the import has to spell the local name.
	renamed  bool
	standard bool
}

var (
	importContext = &imported{path: "context", standard: true}
	importErrors  = &imported{path: "errors", standard: true}
	importReflect = &imported{path: "reflect", standard: true}
	importPulumi  = &imported{path: pulumiModule + "/go/pulumi"}
	importConfig  = &imported{path: pulumiModule + "/go/pulumi/config"}
	importPulumix = &imported{path: pulumiModule + "/go/pulumix"}
)

// file is a source file. Spelling a name from elsewhere records its import, so there is no list to keep.
type file struct {
	path        string
	packageName string
	// module is the folder within the SDK, as symbols spell it.
	module string
	// secondary marks the generic variant of an SDK that has both.
	secondary bool
	imports   []*imported
	// seen keeps a file with many imports from taking quadratic time.
	seen map[*imported]bool
}

func (f *file) need(imports ...*imported) {
	for _, i := range imports {
		if i != nil && !f.seen[i] {
			f.seen[i] = true
			f.imports = append(f.imports, i)
		}
	}
}

// importGroups returns the lines for the standard library, and for the rest.
func (f *file) importGroups() (groups [2][]string) {
	for _, i := range slices.SortedFunc(slices.Values(f.imports), func(a, b *imported) int {
		return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.local, b.local))
	}) {
		line, group := printer.Quote(i.path), 1
		if i.renamed {
			line = i.local + " " + line
		}
		if i.standard {
			group = 0
		}
		groups[group] = append(groups[group], line)
	}
	return groups
}

// nameImports gives each module of a package the name by which all files import it. That does not
// depend on which of them are used, so a subset spells types as the whole does.
func (p *planner) nameImports(owner *names) {
	namesakes := map[string]int{}
	for _, module := range owner.modules {
		namesakes[module.name]++
	}
	for m := range owner.tree.All() {
		module := owner.modules[m]
		i := &imported{path: path.Join(owner.layout.importPath, module.folder)}
		alias := cmp.Or(p.options.PackageImportAliases[i.path], owner.options.PackageImportAliases[i.path])
		// In lower case, it cannot be the name of anything that the SDK declares.
		wanted := packageName(strings.ToLower(cmp.Or(alias, module.name)))
		if p.isTaken(wanted) || alias == "" && namesakes[module.name] > 1 && m.Parent != nil {
			wanted = packageName(strings.ToLower(path.Base(path.Dir(i.path))) + wanted)
		}
		i.local = naming.Free(wanted, p.isTaken)
		i.renamed = alias != "" || i.local != module.name
		p.imports[module], p.locals[i.local] = i, true
	}
}

func (p *planner) isTaken(local string) bool {
	return keywords[local] || fileWords[local] || p.locals[local]
}

// importOf returns the import for a declaration, or nil if it is in this folder.
func (g *folder) importOf(d *model.Decl, user model.Element) *imported {
	owner := g.namesOf(d)
	module := owner.moduleOf(d)
	if module == g.module {
		return nil
	}
	if owner == g.names && !g.uses[module] {
		g.uses[module] = true
		g.edges[g.module] = append(g.edges[g.module], edge{module, user, d})
	}
	return g.imports[module]
}

// edge is the first reason for which one module of the SDK imports another.
type edge struct {
	to   *moduleNames
	user model.Element
	used *model.Decl
}

// checkImportCycles refuses modules that import each other, which Go does not allow.
func (p *planner) checkImportCycles() {
	done, entered := map[*moduleNames]bool{}, map[*moduleNames]int{}
	var trail []edge
	var visit func(*moduleNames)
	visit = func(module *moduleNames) {
		if done[module] {
			return
		}
		if start, onTrail := entered[module]; onTrail {
			p.reportCycle(trail[start:])
			return
		}
		entered[module] = len(trail)
		for _, e := range p.edges[module] {
			trail = append(trail, e)
			visit(e.to)
			trail = trail[:len(trail)-1]
		}
		done[module] = true
	}
	for m := range p.tree.All() {
		visit(p.modules[m])
	}
}

func (p *planner) reportCycle(cycle []edge) {
	steps := make([]string, len(cycle))
	for i, e := range cycle {
		steps[i] = e.user.Label() + " (" + p.report.Locate(e.user.Pointer()).String() + ") uses " + e.used.Token
	}
	p.report.Errorf("import-cycle", cycle[0].user.Pointer(),
		"these modules would import each other, which Go does not allow: %s; move a type, "+
			"or give the modules one package in language.go.moduleToPackage", strings.Join(steps, ", and "))
}
