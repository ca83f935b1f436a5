package golang

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// pulumiType returns a type from the package pulumi of Pulumi's runtime.
func pulumiType(name string) *api.Type {
	return api.Ref{Package: importPulumi.path, Qualifier: "pulumi", Name: name, Minor: name == "Input"}.Type()
}

// typeOf returns the type that a declaration declares, as its own package spells it.
func typeOf(d *api.Decl) *api.Type { return d.Ref().Type() }

var (
	anyType      = api.Word("any")
	errorType    = api.Word("error")
	stringType   = api.Word("string")
	reflectType  = api.Ref{Package: importReflect.path, Qualifier: "reflect", Name: "Type"}.Type()
	contextType  = api.Ref{Package: importContext.path, Qualifier: "context", Name: "Context"}.Type()
	contextParam = api.Param{Name: "ctx", Type: pointerTo(pulumiType("Context"))}
)

func optionsParam(typeName string) api.Param {
	return api.Param{Name: "opts", Type: api.Wrap(api.Variadic, pulumiType(typeName)), Optional: true}
}

func pointerTo(t *api.Type) *api.Type { return api.Wrap(api.Pointer, t) }

func pointerIf(isPointer bool, t *api.Type) *api.Type {
	if isPointer {
		return pointerTo(t)
	}
	return t
}

// pointee returns the type that a pointer points to. It returns any other type as it is.
func pointee(t *api.Type) *api.Type {
	if t.Form == api.Pointer {
		return t.Elem()
	}
	return t
}

// withError returns the results of a function that can fail. If value is nil, the only result is the error.
func withError(value *api.Type) *api.Type {
	if value == nil {
		return errorType
	}
	return api.Wrap(api.Tuple, value, errorType)
}

// isNilable reports whether a plain value of a type can be nil. The plain types of Pulumi's runtime are interfaces.
func isNilable(t *api.Type) bool {
	return t.Form != api.Named || t == anyType || t.Package == importPulumi.path
}

func isInputInterface(t *api.Type) bool {
	if t.Form != api.Named {
		return false
	}
	role := string(t.Role)
	isForm := t.Package == importPulumi.path || strings.HasPrefix(role, formPrefix)
	return isForm && strings.HasSuffix(cmp.Or(role, t.Name), "Input")
}

// builtin describes a kind of value whose Input and Output types are in Pulumi's runtime.
type builtin struct {
	plain *api.Type
	// stem starts the names of the Input and Output types, as String does in StringArrayOutput.
	stem string
	// scalar is set if the plain type cannot be nil, so that an optional value needs a pointer.
	scalar bool
}

var builtins = map[model.Kind]builtin{
	model.KindAny:     {plain: anyType},
	model.KindString:  {plain: stringType, stem: "String", scalar: true},
	model.KindInteger: {plain: api.Word("int"), stem: "Int", scalar: true},
	model.KindNumber:  {plain: api.Word("float64"), stem: "Float64", scalar: true},
	model.KindBoolean: {plain: api.Word("bool"), stem: "Bool", scalar: true},
	model.KindAsset:   {plain: pulumiType("AssetOrArchive"), stem: "AssetOrArchive"},
	model.KindArchive: {plain: pulumiType("Archive"), stem: "Archive"},
}

// kindOf returns the kind that a type has in Go. Go has no unions: a union that includes an enum becomes the
// enum's base type, and every other union becomes any.
func kindOf(t *model.Type) model.Kind {
	if enum := t.EnumInUnion(); enum != nil {
		return enum.Base
	}
	if t.Kind == model.KindUnion || t.IsAny() {
		return model.KindAny
	}
	return t.Kind
}

// typeUse is one use of a type of the schema.
type typeUse struct {
	of         *model.Type
	isOptional bool
	needs      sides
}

// goTypes holds the Go types that one [typeUse] has in the different places where it can stand.
type goTypes struct {
	// of is the type that the Go types were made from. It differs from the schema's type if that had to be loosened.
	of *model.Type
	// plain is the type of a plain value. So is inObject, which differs only in an object type of the generic variant.
	plain, inObject *api.Type
	// input is the Input type. It is a pointer to an interface if the value is optional and there is no pointer form.
	input *api.Type
	// output is the Output type, and element is the type that it resolves to.
	output, element *api.Type
	// lacksPtrOutput is set if the value is optional and there is no pointer form. Getters then return a pointer.
	lacksPtrOutput bool
}

// typesOf returns the Go types of a type of the schema, and records their imports.
func (fp filePlanner) typesOf(of *model.Type, isOptional bool, needs sides) *goTypes {
	use := typeUse{of: of, isOptional: isOptional, needs: needs}
	if types := fp.typeCache[use]; types != nil {
		return types
	}
	types := &goTypes{of: fp.loosenIfNeeded(of, needs)}
	fp.typeCache[use] = types
	leaf := fp.leafTypeOf(types.of)
	if d := leaf.Decl(); d != nil {
		fp.file.needFor(fp.importOf(d), leaf.Element())
	} else if leaf.Kind == model.KindAsset || leaf.Kind == model.KindArchive {
		fp.file.need(importPulumi)
	}
	types.plain = leaf.plainType(types.of, isOptional)
	types.inObject = types.plain
	types.element = types.plain
	if fp.isGeneric {
		leaf.setGenericTypes(types, isOptional)
	} else {
		leaf.setClassicTypes(types, isOptional, needs)
	}
	return types
}

// builtinDepth is how deeply the collections of Pulumi's runtime nest.
const builtinDepth = 3

// loosenIfNeeded returns the type itself if the forms that it needs exist, and otherwise a looser type that has them.
func (g *goPackage) loosenIfNeeded(t *model.Type, needs sides) *model.Type {
	if g.hasFormsFor(t, needs) {
		return t
	}
	if loose := loosen(t, builtinDepth); isBuiltinCollection(loose) {
		return loose
	}
	return loosen(t, builtinDepth-1)
}

// hasFormsFor reports whether the forms that a type needs exist. They always exist for the package's own types.
func (g *goPackage) hasFormsFor(t *model.Type, needs sides) bool {
	leaf := t.Innermost()
	d := leaf.Decl()
	if d != nil && d.Package.IsBuiltIn() {
		return false
	}
	for needs == inputSide && t.Plain && t.Elem != nil {
		t = t.Elem
	}
	switch {
	case needs == 0:
		return true
	case d == nil:
		return g.isGeneric || isBuiltinCollection(t)
	case g.pkg.Owns(d), g.isGeneric && needs&inputSide == 0:
		return true
	}
	owner := g.NamesOf(d)
	forms := owner.formsOf(leaf.Element())
	if g.isGeneric || needs == inputSide && t.Plain {
		return leaf.Kind != model.KindObject || forms.has(valueForm, inputSide)
	}
	return !owner.options.isGenericsOnly() && forms.has(suffixOf(t), needs)
}

// isBuiltinCollection reports whether Pulumi's runtime has a form with the nesting of a type's collections.
// The runtime has every nesting up to builtinDepth, except for MapArrayArray.
func isBuiltinCollection(t *model.Type) bool {
	return depthOf(t) <= builtinDepth && suffixOf(t) != mapForm+arrayForm+arrayForm
}

func depthOf(t *model.Type) int {
	if t.Elem == nil {
		return 0
	}
	return 1 + depthOf(t.Elem)
}

// loosen keeps at most depth levels of a type's collections, and replaces what is inside them with any.
func loosen(t *model.Type, depth int) *model.Type {
	if t.Elem == nil || depth == 0 {
		return &model.Type{Kind: model.KindAny, Plain: t.Plain}
	}
	return &model.Type{Kind: t.Kind, Plain: t.Plain, Elem: loosen(t.Elem, depth-1)}
}
