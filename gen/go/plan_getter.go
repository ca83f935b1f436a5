package golang

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// getter is a method of an Output that reads a property.
type getter struct {
	*api.Decl
	field string
	// recasts is set if the field is not of the type that the getter's Output resolves to.
	recasts bool
	// Only the generic variant has these: value is an expression of type element, in terms of v.
	element *api.Type
	value   string
}

// declareGetters gives an Output a method for each field. They have no names or types yet.
func (f *form) declareGetters(fields []field) {
	decls := f.output.AddFields(propertiesOf(fields))
	f.getters = make([]getter, len(fields))
	for i, d := range decls {
		d.Kind = api.FunctionDecl
		d.Optional = false
		d.Implied = fields[i].Implied
		f.getters[i] = getter{Decl: d, field: fields[i].Name}
	}
}

func propertiesOf(fields []field) []*model.Property {
	properties := make([]*model.Property, len(fields))
	for i, f := range fields {
		properties[i] = f.of
	}
	return properties
}

// planGetters gives the Outputs of a struct, and of a pointer to it, a method for each field.
func (t typer) planGetters(forms []*form, fields []field, needs sides) {
	if len(forms) == 0 {
		return
	}
	value := forms[0]
	value.declareGetters(fields)
	for i := range fields {
		value.getters[i].Name, _ = getterNames(fields[i].Name)
		t.planGetter(&value.getters[i], &fields[i], fields[i].spelling)
	}
	if value.ptr == nil {
		return
	}
	value.ptr.declareGetters(fields)
	for i := range fields {
		f := &fields[i]
		g := &value.ptr.getters[i]
		s := fields[i].spelling
		if f.of.Required && !isNilable(f.Type) {
			s = t.spell(f.of.Type, true, needs&outputSide)
		}
		_, g.Name = getterNames(f.Name)
		t.planGetter(g, f, s)
	}
}

func (t typer) planGetter(g *getter, f *field, s *spelling) {
	g.Type = pointerIf(s.boxedOutput, s.output)
	g.recasts = !api.Same(f.Type, s.element)
	if t.generic {
		g.element = s.element
		g.value = t.read("v."+f.Name, f.Type, s.element)
	}
}

func planResourceGetters(value *form, fields []field) {
	value.ofResource = true
	value.declareGetters(fields)
	for i, f := range fields {
		g := &value.getters[i]
		g.Name, _ = getterNames(f.Name)
		g.Type = f.Type
		g.element = f.spelling.element
	}
}
