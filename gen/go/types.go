package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// typer spells types for one file, and records what they import.
type typer struct {
	*folder
	file *file
}

// spelling is one use of a type, in each of the places where it can stand.
type spelling struct {
	// of is the type that was spelled: not the schema's, if that had to be loosened.
	of *model.Type
	// plain holds a prompt value. So does stored, in the struct of an object type; only generics make them differ.
	plain, stored string
	input         string
	// output is the Output type, and element is what it resolves to.
	output, element string
	// boxed marks an input that is a pointer to an interface, for want of a Ptr form.
	boxed bool
	// boxedOutput is the same for what a getter returns.
	boxedOutput bool
	imported    *imported
}

type spellingKey struct {
	of       *model.Type
	optional bool
	needs    sides
}

// builtin is a type whose forms are in Pulumi's runtime.
type builtin struct {
	plain, stem string
	// scalar marks those that need a pointer to be left out.
	scalar bool
}

const builtinDepth = 3

var builtins = map[model.Kind]builtin{
	model.KindAny:     {"any", "", false},
	model.KindString:  {"string", "String", true},
	model.KindInteger: {"int", "Int", true},
	model.KindNumber:  {"float64", "Float64", true},
	model.KindBoolean: {"bool", "Bool", true},
	model.KindAsset:   {"pulumi.AssetOrArchive", "AssetOrArchive", false},
	model.KindArchive: {"pulumi.Archive", "Archive", false},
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
func (t typer) spell(of *model.Type, optional bool, needs sides, user model.Element) *spelling {
	key := spellingKey{of, optional, needs}
	s := t.spellings[key]
	if s == nil {
		s = t.newSpelling(key, user)
		t.spellings[key] = s
	}
	if s.of != of {
		t.warnLoosened(user, of, s.of)
	}
	t.file.need(s.imported)
	if kind := leafOf(s.of).Kind; kind == model.KindAsset || kind == model.KindArchive {
		t.file.need(importPulumi)
	}
	return s
}

func (g *folder) newSpelling(key spellingKey, user model.Element) *spelling {
	s := &spelling{of: key.of}
	if !g.canSpell(key.of, key.needs) {
		if s.of = loosen(key.of, builtinDepth); !runtimeHas(s.of) {
			s.of = loosen(key.of, builtinDepth-1)
		}
	}
	l := leaf{Type: leafOf(s.of)}
	if d := l.Decl(); d != nil {
		l.owner = g.namesOf(d)
		l.names, l.foreign = l.owner.typeOf(d), l.owner != g.names
		if s.imported = g.importOf(d, user); s.imported != nil {
			l.qualifier = s.imported.local + "."
		}
	}
	s.plain = l.plain(s.of, key.optional)
	s.stored, s.element = s.plain, s.plain
	switch {
	case g.generic:
		l.spellGeneric(s, key.optional)
	case key.needs != 0:
		l.spellClassic(s, key)
	}
	return s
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
		return inner.Kind != model.KindObject || g.namesOf(d).typeOf(d).has(valueForm, inputSide)
	default:
		owner := g.namesOf(d)
		return !owner.options.isGenericsOnly() && owner.typeOf(d).has(suffixOf(t), needs)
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

func (g *folder) warnLoosened(user model.Element, from, to *model.Type) {
	lacking := "Pulumi's Go runtime"
	if d := leafOf(from).Decl(); d != nil {
		lacking = "the Go SDK of " + d.Package.Name
	}
	g.report.Warnf("loosened-type", user.Pointer(), "%s is typed as %s in Go, because %s has no Input or Output type for %s",
		user.Label(), to, lacking, from)
}

// leaf is the type inside all of some collections. Only a declared one has an owner and names.
type leaf struct {
	*model.Type
	owner     *names
	names     *typeNames
	qualifier string
	// foreign marks a type of another package.
	foreign bool
}

func (l leaf) name() string {
	if l.names == nil {
		return builtins[kindOf(l.Type)].plain
	}
	return l.qualifier + l.names.name
}

func (l leaf) args() string { return l.qualifier + l.names.args }

// isValue reports whether the Go type has no nil.
func (l leaf) isValue() bool {
	return l.Kind == model.KindObject || l.Kind == model.KindEnum || builtins[kindOf(l.Type)].scalar
}

// collections returns the start of a Go type, such as map[string][].
func collections(t *model.Type) string {
	switch t.Kind {
	case model.KindArray:
		return "[]" + collections(t.Elem)
	case model.KindMap:
		return "map[string]" + collections(t.Elem)
	default:
		return ""
	}
}

func (l leaf) plain(t *model.Type, optional bool) string {
	if l.Kind == model.KindResource || optional && t.Elem == nil && l.isValue() {
		return collections(t) + "*" + l.name()
	}
	return collections(t) + l.name()
}

// stem returns the name of a form, without Input or Output.
func (l leaf) stem(suffix string) string {
	if l.names == nil {
		return "pulumi." + builtins[kindOf(l.Type)].stem + suffix
	}
	return l.qualifier + l.names.form(suffix).stem
}

// formFor picks the form of a type. Another package may lack the Ptr form that it would take; a
// spare one does not count, since programs were written against SDKs without it.
func (l leaf) formFor(t *model.Type, optional bool, s sides) (suffix string, lacksPtr bool) {
	if !optional || t.Elem != nil || !l.isValue() {
		return suffixOf(t), false
	}
	if l.names == nil || l.names.has(ptrForm, s) && (!l.foreign || !l.names.spare) {
		return ptrForm, false
	}
	return valueForm, true
}

func (l leaf) spellClassic(s *spelling, key spellingKey) {
	if key.needs&inputSide != 0 {
		s.input = l.input(s.of, key.optional)
		s.boxed = !s.of.Plain && strings.HasPrefix(s.input, "*")
	}
	if key.needs&outputSide == 0 {
		return
	}
	suffix, lacksPtr := l.formFor(s.of, key.optional, outputSide)
	if s.output = l.stem(suffix) + "Output"; s.output == "pulumi.Output" {
		s.output = "pulumi.AnyOutput"
	}
	if lacksPtr {
		s.element, s.boxedOutput = l.name(), true
	}
}

func (l leaf) input(t *model.Type, optional bool) string {
	switch {
	case !t.Plain:
		suffix, lacksPtr := l.formFor(t, optional, inputSide)
		return pointerIf(lacksPtr, l.stem(suffix)+"Input")
	case t.Kind == model.KindArray:
		return "[]" + l.input(t.Elem, false)
	case t.Kind == model.KindMap:
		return "map[string]" + l.input(t.Elem, false)
	case t.Kind == model.KindObject:
		return pointerIf(optional, l.args())
	case t.Kind == model.KindUnion:
		return "any"
	default:
		return l.plain(t, optional)
	}
}

func pointerIf(pointer bool, name string) string {
	if pointer {
		return "*" + name
	}
	return name
}
