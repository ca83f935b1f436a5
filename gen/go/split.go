package golang

import (
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/graph"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// The compiler's memory grows with the number of functions in a package, so these weights count them. Most come
// with each Output type, whose embedded state has a wrapper for each of its methods.
const (
	weightOfForm     = 38
	weightOfProperty = 3
	// weightOfPiece takes about 200 MB to compile.
	weightOfPiece = 3000
)

// piece is a package that holds some of the types of a module that is split. The module's own package has an alias
// for each, so that programs cannot tell.
type piece struct {
	name     string
	imported *imported
	holds    plan.Module
}

// split divides a module that is too large for one package. It leaves g.pieces empty for any other.
func (g *folder) split(m *plan.Module) {
	members := slices.Concat(elements(g, m.Resources), elements(g, m.Functions), elements(g, m.Objects), elements(g, m.Enums))
	weight := 0
	for _, member := range members {
		weight += g.weightOf(member)
	}
	if weight <= weightOfPiece {
		return
	}
	uses := g.usesWithin(members)
	if g.hasHandWrittenCode(uses) {
		if !g.isSecondary() {
			g.report.Warnf("unsplit-module", m.Pointer(), "the Go package %s is not split, because it has hand-written code", g.module.name)
		}
		return
	}
	g.place(members, graph.Partition[model.Element]{
		Next: func(member model.Element) []model.Element { return uses[member] }, Weight: g.weightOf, Limit: weightOfPiece,
		Key: func(member model.Element) string { return model.DeclOf(member).Token },
	}.Pieces(members))
}

func elements[T model.Element](g *folder, all []T) []model.Element {
	var emitted []model.Element
	for _, one := range plan.Emitted(g.pkg, all) {
		emitted = append(emitted, one)
	}
	return emitted
}

func (g *folder) weightOf(member model.Element) int {
	weight := 1 + weightOfForm*len(g.formsOf(member).list)
	g.visitUses(member, func(*model.Type, sides, model.Element) { weight += weightOfProperty })
	return weight
}

// usesWithin returns what each member of the module uses of it.
func (g *folder) usesWithin(members []model.Element) map[model.Element][]model.Element {
	uses := map[model.Element][]model.Element{}
	for _, member := range members {
		g.visitUses(member, func(of *model.Type, _ sides, _ model.Element) {
			if leaf := leafOf(of); leaf.Decl() != nil && g.importOf(leaf.Decl()) == nil {
				uses[member] = append(uses[member], leaf.Element())
			}
		})
	}
	return uses
}

// hasHandWrittenCode finds an overlay, which may add methods to the module's types, or a type that is left to one.
func (g *folder) hasHandWrittenCode(uses map[model.Element][]model.Element) bool {
	for _, used := range uses {
		if slices.ContainsFunc(used, func(e model.Element) bool { return model.DeclOf(e).Overlay }) {
			return true
		}
	}
	folder := path.Join(".", g.layout.folder, g.path())
	return slices.ContainsFunc(g.run.Overlays, func(file string) bool { return path.Ext(file) == ".go" && path.Dir(file) == folder })
}

// place makes the pieces, given the name of each member's.
func (g *folder) place(members []model.Element, names map[model.Element]string) {
	named := map[string]*piece{}
	g.pieceOf = map[*model.Decl]*piece{}
	for _, member := range members {
		p := named[names[member]]
		if p == nil {
			p = g.newPiece(names[member])
			named[p.name] = p
			g.pieces = append(g.pieces, p)
		}
		g.pieceOf[model.DeclOf(member)] = p
		p.holds.Hold(member)
		if r, isResource := member.(*model.Resource); isResource {
			for _, f := range r.Methods {
				g.pieceOf[&f.Decl] = p
			}
		}
	}
}

func (g *folder) newPiece(name string) *piece {
	return &piece{name: name, imported: &imported{
		path: path.Join(g.layout.importPath, g.path(), piecesFolder, name), local: naming.Free(name, g.isTaken), renamed: true,
	}}
}

// piecesFolder is one whose packages no program can import.
const piecesFolder = "internal"

// isFacade reports whether this is the package that programs import, of a module that is split.
func (g *folder) isFacade() bool { return g.pieces != nil && g.piece == nil }

// docsHere leaves the description of a resource or a function, which may be long, to the facade.
func (g *folder) docsHere(docs model.Docs) model.Docs {
	if g.piece != nil {
		docs.Description = ""
	}
	return docs
}

func (g *folder) isPieceName(local string) bool {
	return slices.ContainsFunc(g.pieces, func(p *piece) bool { return p.imported.local == local })
}
