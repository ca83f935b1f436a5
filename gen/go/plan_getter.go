package golang

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// getter is a method of an Output that reads a property.
type getter struct {
	*api.Decl
	// value is an expression of type element, in terms of v.
	element *api.Type
	value   string
	// guarded ones give nil if v is nil.
	guarded bool
	// byName is set if value is the name of a field of a resource, which Go does not allow us to copy.
	byName bool
}

// declareGetters gives an Output a method for each field. They have no names or types yet.
func (f *form) declareGetters(fields []field) {
	decls := f.output.AddFields(propertiesOf(fields))
	f.getters = make([]getter, len(fields))
	for i, d := range decls {
		d.Kind, d.Optional, d.Implied = api.FunctionDecl, false, fields[i].Implied
		f.getters[i].Decl = d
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
		f, g, s := &fields[i], &value.ptr.getters[i], fields[i].spelling
		if f.of.Required && !isNilable(f.Type) {
			s = t.spell(f.of.Type, true, needs&outputSide)
		}
		_, g.Name = getterNames(f.Name)
		t.planGetter(g, f, s)
		// Without a Ptr form for the field, a missing value reads as zero.
		if g.guarded = isNilable(g.element); !g.guarded {
			g.value = t.read(t.helper("Deref")+"(v)."+f.Name, f.Type, g.element)
		}
	}
}

func (t typer) planGetter(g *getter, f *field, s *spelling) {
	g.Type, g.element, g.value = pointerIf(s.boxedOutput, s.output), s.element, t.read("v."+f.Name, f.Type, s.element)
}

// planResourceGetters reads fields that are Outputs already.
func (t typer) planResourceGetters(value *form, fields []field) {
	value.declareGetters(fields)
	for i, f := range fields {
		g := &value.getters[i]
		g.Name, _ = getterNames(f.Name)
		if g.Type, g.element, g.value = f.Type, f.Type, "internal.OrEmpty(v)."+f.Name; t.generic {
			g.element, g.value, g.byName = f.spelling.element, f.Name, true
		}
	}
}
