package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// record is a struct.
type record struct {
	*api.Decl
	// summary follows the name in the comment, if the schema has no description.
	summary string
	docs    model.Docs
	embeds  string
	fields  []field
	tagged  bool
	// undocumented marks a struct that programs do not see.
	undocumented bool

	// element is what the struct resolves to as an Input. It is nil if it is none, or if a form says so.
	element     *api.Type
	elementType *api.Decl
	// defaultsMethod is nil if the struct has no defaults.
	defaultsMethod *api.Decl
	carriers       []carrier
	// rulesKey is the key of the entry in the table that the Defaults method or the constructor goes by, or "".
	rulesKey string
}

// hasRules reports whether there is anything to do to the Args or State struct of a resource before it is sent.
func (r *record) hasRules() bool { return r.rulesKey != "" || len(r.carriers) > 0 }

type field struct {
	*api.Decl
	of       *model.Property
	spelling *spelling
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

func (t typer) planRecord(d *api.Decl, properties []*model.Property, names []string, needs sides, s shape) *record {
	d.Keyword = "struct"
	r := &record{Decl: d, fields: make([]field, len(properties)), tagged: true}
	for i, decl := range d.AddFields(properties) {
		of := properties[i].Type
		if d.Role == t.role(api.State) || d.Role == t.role(api.State)+privateSuffix {
			of = stateType(properties[i])
		}
		decl.Name, r.fields[i] = names[i], field{Decl: decl, of: properties[i], spelling: t.spell(of, decl.Optional, needs)}
		t.setType(&r.fields[i], s)
	}
	return r
}

// fieldOf returns a property as a struct of some shape has it, but with no name.
func (t typer) fieldOf(p *model.Property, needs sides, s shape) *field {
	f := &field{Decl: &api.Decl{Optional: !p.Required}, of: p, spelling: t.spell(p.Type, !p.Required, needs)}
	t.setType(f, s)
	return f
}

func (t typer) setType(f *field, s shape) {
	switch spelled := f.spelling; {
	case s == plainShape || s == argumentShape && t.generic && spelled.of.Plain:
		f.Type = spelled.plain
	case s == storedShape:
		f.Type = spelled.stored
	case s == outputShape:
		f.Type = spelled.output
		f.wrapped = true
	default:
		f.Type = spelled.input
		f.wrapped = !spelled.of.Plain
	}
	if f.wrapped && t.generic {
		t.file.need(importPulumix)
	}
}

// stateType takes a required property as an Input even if it is plain, as the SDKs that ours replace do.
func stateType(p *model.Property) *model.Type {
	if !p.Type.Plain || !p.Required {
		return p.Type
	}
	wrapped := *p.Type
	wrapped.Plain = false
	return &wrapped
}

// planArguments plans a struct of Inputs, and the one of plain values from which the runtime takes the wire names.
func (t typer) planArguments(name *naming.Name, summary string, properties []*model.Property) (args, wire *record) {
	args = t.planRecord(t.declare(name, api.TypeDecl), properties, name.Members, inputSide, argumentShape)
	wire = t.planRecord(t.declarePrivate(args.Decl, args.Name), properties, name.Members, inputSide, plainShape)
	args.summary = summary
	args.tagged = false
	wire.undocumented = true
	t.resolvesTo(args, wire)
	return args, wire
}

// resolvesTo makes one struct an Input of another.
func (t typer) resolvesTo(input, element *record) {
	t.file.need(importReflect, t.runtime)
	input.element, input.elementType = local(element.Decl), addImplied(input.Decl, "elementType", "ElementType", reflectType)
}
