package golang

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// typesPerFile bounds the size of a file, which editors and code hosts give up on sooner than the compiler.
const typesPerFile = 500

// objectFile is one of the files that hold a module's object types.
type objectFile struct {
	file    *file
	objects []*object
	weight  int
}

// object is an object type, or the result of a function.
type object struct {
	of    model.Element
	plain *record
	// args is nil if the type is no input.
	args  *record
	forms []*form
}

// record is a struct.
type record struct {
	name string
	// summary follows the name in the comment, if the schema has no description.
	summary string
	docs    model.Docs
	embeds  string
	fields  []field
	tagged  bool
	// undocumented marks a struct that programs do not see.
	undocumented bool
	// element is what the struct resolves to as an Input. It is "" if it is none, or if a form says so.
	element string

	hasDefaults bool
	defaults    []assignment
}

type field struct {
	of        *model.Property
	name, typ string
	spelling  *spelling
	// wrapped marks a field that holds an Input or an Output.
	wrapped bool
}

// shape is the place in which a property stands.
type shape uint8

const (
	plainShape shape = iota
	storedShape
	// inputShape is for object types, and argumentShape for resources, functions and methods.
	inputShape
	argumentShape
	outputShape
)

// planFields returns fields that have no type yet.
func (t typer) planFields(properties []*model.Property, names []string, needs sides) []field {
	fields := make([]field, len(properties))
	for i, p := range properties {
		fields[i] = field{of: p, name: names[i], spelling: t.spell(p.Type, !p.Required, needs, p)}
	}
	return fields
}

// shaped returns a copy of the fields with the types that they have in one place.
func (t typer) shaped(fields []field, s shape) []field {
	fields = slices.Clone(fields)
	for i := range fields {
		f := &fields[i]
		switch spelled := f.spelling; {
		case s == plainShape || s == argumentShape && t.generic && spelled.of.Plain:
			f.typ = spelled.plain
		case s == storedShape:
			f.typ = spelled.stored
		case s == outputShape:
			f.typ, f.wrapped = spelled.output, true
		default:
			f.typ, f.wrapped = spelled.input, !spelled.of.Plain
		}
		if f.wrapped && t.generic {
			t.file.need(importPulumix)
		}
	}
	return fields
}

func (g *folder) planObjects(m *plan.Module) []*objectFile {
	emitted := slices.DeleteFunc(slices.Clone(m.Objects), func(o *model.Object) bool { return !g.pkg.Emits(&o.Decl) })
	var files []*objectFile
	for objects := range slices.Chunk(emitted, typesPerFile) {
		name := "pulumiTypes"
		if len(files) > 0 {
			name += strconv.Itoa(len(files))
		}
		f := &objectFile{file: g.newFile(name + ".go")}
		for _, o := range objects {
			f.objects = append(f.objects, typer{g, f.file}.planObject(o))
			f.weight += len(o.Properties)
		}
		files = append(files, f)
	}
	// A module whose types are all written by hand is a package even before they join it.
	if len(files) == 0 && slices.ContainsFunc(m.Objects, func(o *model.Object) bool { return g.pkg.Selects(&o.Decl) }) {
		files = append(files, &objectFile{file: g.newFile("pulumiTypes.go")})
	}
	return files
}

func (t typer) planObject(of *model.Object) *object {
	own := t.typeOf(&of.Decl)
	var needs sides
	if value := own.form(valueForm); value != nil {
		needs = value.sides
	}
	hasDefaults := t.hasDefaults(of.Properties)
	fields := t.planFields(of.Properties, t.nameFields(of.Properties, holder{forms: own, hasDefaults: hasDefaults}), needs)
	o := &object{of: of, plain: &record{name: own.name, docs: of.Docs, fields: t.shaped(fields, storedShape), tagged: true}}
	if needs&inputSide != 0 {
		o.args = &record{
			name: own.args, summary: "is an input of " + own.name + " whose fields may be Outputs.", docs: of.Docs,
			fields: t.shaped(fields, inputShape), tagged: true,
		}
	}
	if hasDefaults {
		t.planDefaults(o.plain)
		if o.args != nil {
			t.planDefaults(o.args)
		}
	}
	o.forms = t.planForms(own, own.name, own.args, own.args+"{}")
	t.planGetters(o.forms, o.plain.fields, needs)
	return o
}

// planResult plans the type that a function or a method gives. A method's has no defaults.
func (t typer) planResult(f *model.Function) *object {
	of, own := resultOf(f), &t.functions[f].result
	hasDefaults := f.Receiver == nil && t.hasDefaults(of.Properties)
	fields := t.planFields(of.Properties, t.nameFields(of.Properties, holder{forms: own, hasDefaults: hasDefaults}), outputSide)
	o := &object{of: f, plain: &record{
		name: own.name, summary: "is the result of " + t.functions[f].call + ".", docs: of.Docs,
		fields: t.shaped(fields, plainShape), tagged: true,
	}}
	if hasDefaults {
		t.planDefaults(o.plain)
	}
	o.forms = t.planForms(own, pointerIf(t.generic && f.Receiver == nil, own.name), "", "")
	t.planGetters(o.forms, o.plain.fields, outputSide)
	if f.Receiver != nil {
		// Programs know no other names for the getters of a method's result than those of its fields.
		for i, field := range o.plain.fields {
			o.forms[0].getters[i].name = field.name
		}
	}
	return o
}

func (t typer) planInputs(properties []*model.Property) []field {
	return t.planFields(properties, t.nameFields(properties, holder{}), inputSide)
}

// planArguments plans a struct of Inputs, and the one of plain values from which the runtime takes the wire names.
func (t typer) planArguments(name, summary string, fields []field) (args, wire *record) {
	t.file.need(importReflect)
	wire = &record{name: unexported(name), fields: t.shaped(fields, plainShape), tagged: true, undocumented: true}
	return &record{name: name, summary: summary, fields: t.shaped(fields, argumentShape), element: wire.name}, wire
}
