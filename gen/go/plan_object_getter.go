package golang

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// getter is a method of an Output type that returns the Output of one property.
type getter struct {
	*api.Decl
	fieldName string
	// element is the type that the getter's Output resolves to.
	element    *api.Type
	adaptation adaptation
}

// adaptation is the step that turns a field into a getter's element. The two types can differ only in pointers.
type adaptation uint8

const (
	noAdaptation adaptation = iota
	takeAddress
	dereference
	convertElements
)

// declareGetters gives a form's Output type a method for each field. The caller sets the methods' types.
func (f *form) declareGetters(fields []field) {
	properties := make([]*model.Property, len(fields))
	for i := range fields {
		properties[i] = fields[i].of
	}
	f.getters = make([]getter, len(fields))
	for i, d := range f.output.AddFields(properties) {
		d.Kind = api.FunctionDecl
		d.Name = getterName(fields[i].Name, f.suffix)
		if f.unwrap != nil && d.Name == f.unwrap.Name {
			d.Name = naming.Free(d.Name, func(name string) bool { return hasField(fields, name) })
		}
		d.Optional = false
		d.Implied = fields[i].Implied
		f.getters[i] = getter{Decl: d, fieldName: fields[i].Name}
	}
}

func hasField(fields []field, name string) bool {
	return slices.ContainsFunc(fields, func(f field) bool { return f.Name == name })
}

// planGetters plans the getters of a struct's value form and pointer form.
func (fp filePlanner) planGetters(forms []*form, fields []field, needs sides) {
	for _, f := range forms {
		if f.suffix != valueForm && f.suffix != ptrForm {
			continue
		}
		f.declareGetters(fields)
		for i, field := range fields {
			types := field.types
			// The pointer may be nil, so its getters treat every property as optional.
			if f.suffix == ptrForm && !field.Optional && !isNilable(field.Type) {
				types = fp.typesOf(field.of.Type, true, needs&outputSide)
			}
			fp.planGetter(&f.getters[i], field.Type, types)
		}
	}
}

func (fp filePlanner) planGetter(g *getter, fieldType *api.Type, types *goTypes) {
	g.Type = pointerIf(types.lacksPtrOutput, types.output)
	g.element = types.element
	switch {
	case api.Same(fieldType, g.element):
		g.adaptation = noAdaptation
	case g.element.Form == api.Pointer:
		g.adaptation = takeAddress
	case fieldType.Form == api.Pointer:
		g.adaptation = dereference
	default:
		g.adaptation = convertElements
		if fp.isGeneric {
			fp.needImportsOf(g.element)
		}
	}
}

func (f *form) planResourceGetters(outputs []field) {
	f.isOfResource = true
	f.declareGetters(outputs)
	for i, output := range outputs {
		f.getters[i].Type = output.Type
		f.getters[i].element = output.types.element
	}
}
