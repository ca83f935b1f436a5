package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// form is the Output type for one way to wrap a type, and perhaps its Input type.
type form struct {
	*formName
	// element is what both resolve to.
	element string
	// inner is the form that a pointer or a collection wraps, and ptr the pointer to a value.
	inner, ptr *form
	getters    []getter

	// carrier is the type that implements the Input with prompt values. It is "" if there is no Input.
	carrier string
	// underlying is set if the carrier is declared with the form.
	underlying string
	// sample is the value to register for the Input, if any.
	sample string

	// generic forms have no Input interface, and bridged ones convert to the Outputs of pulumix.
	generic, bridged bool
}

// getter is a method of an Output that reads a property.
type getter struct {
	of     *model.Property
	name   string
	output string
	// value is an expression of type element, in terms of v.
	element, value string
	// guarded ones give nil if v is nil.
	guarded bool
	// boxed ones return a pointer to the Output.
	boxed bool
	// byName is set if value is the name of a field of a resource, which Go does not allow us to copy.
	byName bool
}

func (f *form) isArray() bool { return strings.HasSuffix(f.suffix, arrayForm) }

// innerSuffix returns the suffix of the form that a pointer or a collection wraps.
func innerSuffix(suffix string) string {
	for _, last := range []string{ptrForm, arrayForm, mapForm} {
		if inner, found := strings.CutSuffix(suffix, last); found {
			return inner
		}
	}
	return suffix
}

// planForms plans the forms of a type, the first of which resolves to element. A carrier of "" means no Inputs.
func (t typer) planForms(own *typeNames, element, carrier, sample string) []*form {
	var forms []*form
	for _, name := range own.forms {
		f := &form{formName: name, generic: t.generic, bridged: t.options.hasGenerics()}
		switch {
		case name.suffix == valueForm:
			f.element, f.carrier, f.sample = element, carrier, sample
		case t.generic:
			continue
		default:
			f.wrap(forms)
		}
		if name.sides&inputSide == 0 {
			f.carrier, f.underlying, f.sample = "", "", ""
		}
		if t.generic || t.options.DisableInputTypeRegistrations {
			f.sample = ""
		}
		t.file.need(importContext, importReflect, importPulumi)
		if f.bridged {
			t.file.need(importPulumix)
		}
		forms = append(forms, f)
	}
	return forms
}

// wrap makes a form a pointer to, or a collection of, one of the earlier forms.
func (f *form) wrap(earlier []*form) {
	inner := innerSuffix(f.suffix)
	for _, candidate := range earlier {
		if candidate.suffix == inner {
			f.inner = candidate
		}
	}
	if f.suffix == ptrForm {
		f.inner.ptr = f
		f.element, f.sample = "*"+f.inner.element, f.inner.sample
		f.carrier, f.underlying = "*"+unexported(f.stem), f.inner.carrier
		return
	}
	collection := "map[string]"
	if f.isArray() {
		collection = "[]"
	}
	f.element, f.sample = collection+f.inner.element, f.stem+"{}"
	f.carrier, f.underlying = f.stem, collection+f.inner.stem+"Input"
}

// planGetters gives the Outputs of a struct, and of a pointer to it, a method for each field.
func (t typer) planGetters(forms []*form, fields []field, needs sides) {
	if len(forms) == 0 {
		return
	}
	value := forms[0]
	value.getters = make([]getter, len(fields))
	for i := range fields {
		value.getters[i] = t.planGetter(&fields[i], fields[i].spelling)
	}
	if value.ptr == nil {
		return
	}
	value.ptr.getters = make([]getter, len(fields))
	for i := range fields {
		f := &fields[i]
		g := value.getters[i]
		if f.of.Required && !isNilable(f.typ) {
			g = t.planGetter(f, t.spell(f.of.Type, true, needs&outputSide, f.of))
		}
		// Without a Ptr form for the field, a missing value reads as zero.
		if g.guarded = isNilable(g.element); !g.guarded {
			g.value = t.read(t.helper("Deref")+"(v)."+f.name, f.typ, g.element)
		}
		_, g.name = getterNames(f.name)
		value.ptr.getters[i] = g
	}
}

func (t typer) planGetter(f *field, s *spelling) getter {
	name, _ := getterNames(f.name)
	return getter{
		of: f.of, name: name, output: s.output, boxed: s.boxedOutput,
		element: s.element, value: t.read("v."+f.name, f.typ, s.element),
	}
}

func (g *getter) returns() string { return pointerIf(g.boxed, g.output) }
