package golang

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// pulumiType returns a type of Pulumi's runtime.
func pulumiType(name string) *api.Type {
	return api.Ref{Package: importPulumi.path, Qualifier: "pulumi", Name: name, Minor: name == "Input"}.Type()
}

var (
	anyType    = api.Word("any")
	errorType  = api.Word("error")
	stringType = api.Word("string")
)

func pointerTo(t *api.Type) *api.Type { return api.Wrap(api.Pointer, t) }

func pointerIf(pointer bool, t *api.Type) *api.Type {
	if pointer {
		return pointerTo(t)
	}
	return t
}

// pointee returns what a pointer points to, and any other type as it is.
func pointee(t *api.Type) *api.Type {
	if t.Form == api.Pointer {
		return t.Elem()
	}
	return t
}

func orError(t *api.Type) *api.Type { return api.Wrap(api.Tuple, t, errorType) }

// isNilable reports whether a type of prompt values can be nil. Those of the runtime are all interfaces.
func isNilable(t *api.Type) bool {
	return t.Form != api.Named || t == anyType || t.Package == importPulumi.path
}

func isInputInterface(t *api.Type) bool {
	if t.Form != api.Named {
		return false
	}
	isForm := t.Package == importPulumi.path || strings.HasPrefix(string(t.Role), formPrefix)
	return isForm && strings.HasSuffix(cmp.Or(string(t.Role), t.Name), "Input")
}

// typer makes the types of one file, and records what they import.
type typer struct {
	*folder
	file *file
}

func (g *folder) newTyper() typer {
	f := &file{seen: map[*imported]bool{}, spellings: map[spellingKey]*spelling{}}
	if g.module != nil {
		f.packageName = g.module.name
	}
	return typer{g, f}
}

// spelling is one use of a type, in each of the places where it can stand.
type spelling struct {
	// of is the type that was spelled: not the schema's, if that had to be loosened.
	of *model.Type
	// plain holds a prompt value. So does stored, in the struct of an object type; only generics make them differ.
	plain, stored *api.Type
	// input is a pointer to an interface where there is no Ptr form.
	input *api.Type
	// output is the Output type, and element is what it resolves to.
	output, element *api.Type
	// boxedOutput is set if a getter returns a pointer to the Output, for want of a Ptr form.
	boxedOutput bool
}

type spellingKey struct {
	of       *model.Type
	optional bool
	needs    sides
}

// builtin is a type whose forms are in Pulumi's runtime.
type builtin struct {
	plain *api.Type
	stem  string
	// scalar marks those that need a pointer to be left out.
	scalar bool
}

const builtinDepth = 3

var builtins = map[model.Kind]builtin{
	model.KindAny:     {anyType, "", false},
	model.KindString:  {stringType, "String", true},
	model.KindInteger: {api.Word("int"), "Int", true},
	model.KindNumber:  {api.Word("float64"), "Float64", true},
	model.KindBoolean: {api.Word("bool"), "Bool", true},
	model.KindAsset:   {pulumiType("AssetOrArchive"), "AssetOrArchive", false},
	model.KindArchive: {pulumiType("Archive"), "Archive", false},
}

// kindOf returns what Go makes of a type. It has no unions: one with an enum is that enum's base.
func kindOf(t *model.Type) model.Kind {
	if t.Kind == model.KindUnion {
		for _, member := range t.Union.Members {
			if member.Kind == model.KindEnum {
				return member.Enum.Base
			}
		}
	}
	if t.Kind == model.KindUnion || t.IsAny() {
		return model.KindAny
	}
	return t.Kind
}

// spell spells a type for a user that needs the given sides of it.
func (t typer) spell(of *model.Type, optional bool, needs sides) *spelling {
	key := spellingKey{of, optional, needs}
	if s := t.file.spellings[key]; s != nil {
		return s
	}
	s := &spelling{of: t.fit(of, needs)}
	l := t.leafOf(s.of)
	t.file.spellings[key] = s
	t.file.need(l.imported)
	if l.Kind == model.KindAsset || l.Kind == model.KindArchive {
		t.file.need(importPulumi)
	}
	s.plain = l.plain(s.of, optional)
	s.stored, s.element = s.plain, s.plain
	if t.generic {
		l.spellGeneric(s, optional)
	} else {
		l.spellClassic(s, optional, needs)
	}
	return s
}

// inCode spells a type for the body of a function.
func (t typer) inCode(typ *api.Type) string {
	t.needImports(typ)
	return spell(typ)
}

// needImports records what a type imports, though it may have been made for another file.
func (t typer) needImports(typ *api.Type) {
	typ.Refs(func(ref *api.Ref) {
		if ref.Of != nil {
			t.file.need(t.importOf(model.DeclOf(ref.Of)))
		} else {
			t.file.need(libraries[ref.Package])
		}
	})
}

// fit returns a type if Go has the forms that it needs, and otherwise a looser one that has them.
func (g *folder) fit(of *model.Type, needs sides) *model.Type {
	if g.canSpell(of, needs) {
		return of
	}
	if loose := loosen(of, builtinDepth); runtimeHas(loose) {
		return loose
	}
	return loosen(of, builtinDepth-1)
}

// canSpell reports whether the forms that a type needs exist. Those of the package's own types always do.
func (g *folder) canSpell(t *model.Type, needs sides) bool {
	if d := leafOf(t).Decl(); d != nil && d.Package.IsBuiltIn() {
		return false
	}
	if needs == 0 {
		return true
	}
	for needs == inputSide && t.Plain && t.Elem != nil {
		t = t.Elem
	}
	inner := leafOf(t)
	d := inner.Decl()
	switch {
	case d == nil:
		return g.generic || runtimeHas(t)
	case g.pkg.Owns(d):
		return true
	case g.generic && needs&inputSide == 0:
		return true
	case g.generic || needs == inputSide && t.Plain:
		return inner.Kind != model.KindObject || g.NamesOf(d).formsOf(inner.Element()).has(valueForm, inputSide)
	default:
		owner := g.NamesOf(d)
		return !owner.options.isGenericsOnly() && owner.formsOf(inner.Element()).has(suffixOf(t), needs)
	}
}

// runtimeHas reports whether Pulumi's runtime has the collections of a type. It has all to builtinDepth but one.
func runtimeHas(t *model.Type) bool {
	return depthOf(t) <= builtinDepth && suffixOf(t) != mapForm+arrayForm+arrayForm
}

func depthOf(t *model.Type) int {
	if t.Elem == nil {
		return 0
	}
	return 1 + depthOf(t.Elem)
}

// loosen keeps at most depth of a type's collections, and lets them hold anything.
func loosen(t *model.Type, depth int) *model.Type {
	if t.Elem == nil || depth == 0 {
		return &model.Type{Kind: model.KindAny, Plain: t.Plain}
	}
	return &model.Type{Kind: t.Kind, Plain: t.Plain, Elem: loosen(t.Elem, depth-1)}
}
