package golang

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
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

	// libraries are those that a type can come from, by their paths.
	libraries = map[string]*imported{importPulumi.path: importPulumi, importPulumix.path: importPulumix}
)

// file is a source file. Spelling a name from elsewhere records its import, so there is no list to keep.
type file struct {
	plan.Unit
	packageName string
	// docs is the comment on the package, which one file has.
	docs    model.Docs
	imports []*imported
	// seen keeps a file with many imports from taking quadratic time.
	seen      map[*imported]bool
	spellings map[spellingKey]*spelling
}

func (f *file) header() *file { return f }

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
		line := printer.Quote(i.path)
		group := 1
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
		p.imports[module] = i
		p.locals[i.local] = true
	}
}

func (p *planner) isTaken(local string) bool {
	return keywords[local] || fileWords[local] || p.locals[local]
}
