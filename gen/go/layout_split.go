package golang

import (
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/graph"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// The compiler's memory grows with the number of functions in a package, so these weights count functions.
// Most come with the Output types, each of which gets a wrapper for every method of the state that it embeds.
const (
	weightOfForm     = 38
	weightOfProperty = 3
	// maxPieceWeight is the weight of a package that takes about 200 MB to compile.
	maxPieceWeight = 3000
)

// piecesFolder has a name that keeps programs from importing the pieces.
const piecesFolder = "internal"

// piece is a Go package that holds some of the declarations of a module that is split.
// The module's own package, called the facade, forwards to the pieces, so programs see no difference.
type piece struct {
	name       string
	importSpec *importSpec
	contents   plan.Module
}

// split divides a module into pieces if it is too large for one package. It leaves a module with hand-written code
// whole, and warns of that once for both variants.
func (g *goPackage) split(m *plan.Module) {
	members := emittedMembers(g.pkg, m)
	var weight int
	for _, member := range members {
		weight += g.weightOf(member)
	}
	if weight <= maxPieceWeight {
		return
	}
	uses := g.usesWithinModule(members)
	if g.hasHandWrittenCode(uses) {
		if !g.isSecondVariant() {
			g.report.Warnf("unsplit-module", m.Pointer(),
				"the Go package %s is not split, because it has hand-written code", g.module.packageName)
		}
		return
	}
	partition := graph.Partition[model.Element]{
		Next:   func(member model.Element) []model.Element { return uses[member] },
		Key:    func(member model.Element) string { return model.DeclOf(member).Token },
		Weight: g.weightOf,
		Limit:  maxPieceWeight,
	}
	g.makePieces(members, partition.Pieces(members))
}

// emittedMembers returns the resources, functions, object types and enums of a module that get code.
func emittedMembers(pkg *model.Package, m *plan.Module) []model.Element {
	members := appendEmitted(nil, pkg, m.Resources)
	members = appendEmitted(members, pkg, m.Functions)
	members = appendEmitted(members, pkg, m.Objects)
	return appendEmitted(members, pkg, m.Enums)
}

func appendEmitted[T model.Element](elements []model.Element, pkg *model.Package, candidates []T) []model.Element {
	for _, element := range plan.Emitted(pkg, candidates) {
		elements = append(elements, element)
	}
	return elements
}

func (g *goPackage) weightOf(member model.Element) int {
	weight := 1 + weightOfForm*len(g.formsOf(member).list)
	g.visitUses(member, func(*model.Type, sides, model.Element) { weight += weightOfProperty })
	return weight
}

// usesWithinModule maps each member of the module to the members that it refers to.
func (g *goPackage) usesWithinModule(members []model.Element) map[model.Element][]model.Element {
	uses := map[model.Element][]model.Element{}
	for _, member := range members {
		g.visitUses(member, func(t *model.Type, _ sides, _ model.Element) {
			if leaf := t.Innermost(); leaf.Decl() != nil && g.importOf(leaf.Decl()) == nil {
				uses[member] = append(uses[member], leaf.Element())
			}
		})
	}
	return uses
}

// hasHandWrittenCode reports whether the module uses a type that an overlay declares, or has an overlay file,
// which could add methods to the module's types. Neither would work across packages.
func (g *goPackage) hasHandWrittenCode(uses map[model.Element][]model.Element) bool {
	isOverlay := func(element model.Element) bool { return model.DeclOf(element).Overlay }
	for _, used := range uses {
		if slices.ContainsFunc(used, isOverlay) {
			return true
		}
	}
	folder := path.Join(".", g.layout.folder, g.modulePath())
	isInPackage := func(file string) bool { return path.Ext(file) == ".go" && path.Dir(file) == folder }
	return slices.ContainsFunc(g.runOptions.Overlays, isInPackage)
}

// makePieces puts each member into the piece that pieceNames gives for it.
func (g *goPackage) makePieces(members []model.Element, pieceNames map[model.Element]string) {
	byName := map[string]*piece{}
	g.pieceOf = map[*model.Decl]*piece{}
	for _, member := range members {
		name := pieceNames[member]
		if byName[name] == nil {
			spec := &importSpec{
				path:      path.Join(g.layout.importPath, g.modulePath(), piecesFolder, name),
				name:      naming.Free(name, g.isReserved),
				isAliased: true,
			}
			byName[name] = &piece{name: name, importSpec: spec}
			g.pieces = append(g.pieces, byName[name])
		}
		p := byName[name]
		p.contents.Hold(member)
		g.pieceOf[model.DeclOf(member)] = p
		if r, isResource := member.(*model.Resource); isResource {
			for _, f := range r.Methods {
				g.pieceOf[&f.Decl] = p
			}
		}
	}
}

// docsOutsideFacade drops a description in a piece. It may be long, and the facade has it already.
func (g *goPackage) docsOutsideFacade(docs model.Docs) model.Docs {
	if g.piece != nil {
		docs.Description = ""
	}
	return docs
}

func (g *goPackage) isPieceName(name string) bool {
	return slices.ContainsFunc(g.pieces, func(p *piece) bool { return p.importSpec.name == name })
}
