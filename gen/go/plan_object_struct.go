package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// structDecl is the plan of a struct.
type structDecl struct {
	*api.Decl
	docs model.Docs
	// summary follows the name in the struct's comment, if the schema has no description.
	summary string
	// embeds is the name of the struct of Pulumi's runtime that a resource embeds, or "".
	embeds                   string
	fields                   []field
	carriers                 []carrier
	omitsTags, omitsComments bool

	// element is the type that the struct resolves to as an Input, and elementType is the method that says so.
	// Both are nil if the struct is not an Input, or if a [form] declares the method.
	element     *api.Type
	elementType *api.Decl

	// rulesKey is the key of the struct's entry in the rules table, or "" if it has no entry.
	rulesKey string
	// needsRules is set if the struct has to pass through the rules before it is sent.
	needsRules bool
	// defaultsMethod is nil if the struct has no defaults.
	defaultsMethod *api.Decl
}

type field struct {
	*api.Decl
	of    *model.Property
	types *goTypes
	// isWrapped is set if the field holds an Input or an Output, and not a plain value.
	isWrapped bool
}

// structKind says what a struct is for, which decides the types of its fields.
type structKind uint8

const (
	// plainStruct holds plain values: the arguments or the result of a function, or a wire struct.
	plainStruct structKind = iota
	// objectStruct is an object type, such as Rule, and objectArgsStruct is its Input, such as RuleArgs.
	objectStruct
	objectArgsStruct
	// argsStruct holds the Inputs of a resource, a function or a method.
	argsStruct
	// resourceStruct holds the Outputs of a resource.
	resourceStruct
)

// wireRoleSuffix ends the role of a wire struct.
const wireRoleSuffix = ".private"

func (fp filePlanner) planStruct(
	d *api.Decl, properties []*model.Property, names []string, needs sides, kind structKind,
) *structDecl {
	d.Keyword = "struct"
	isState := d.Role == fp.variantRole(api.State) || d.Role == fp.variantRole(api.State)+wireRoleSuffix
	s := &structDecl{Decl: d, fields: make([]field, len(properties))}
	// An object type has one struct for both directions, so an output that is kept optional is so in its Args too.
	for i, decl := range d.AddOutputs(properties) {
		schemaType := properties[i].Type
		if isState {
			schemaType = stateType(properties[i])
		}
		f := field{Decl: decl, of: properties[i], types: fp.typesOf(schemaType, decl.Optional, needs)}
		f.Name = names[i]
		f.Type, f.isWrapped = fp.fieldType(f.types, kind)
		if f.isWrapped && fp.isGeneric {
			fp.file.need(importPulumix)
		}
		s.fields[i] = f
	}
	return s
}

// fieldType picks the type that a property has in a kind of struct, and reports whether it is an Input or an Output.
func (fp filePlanner) fieldType(types *goTypes, kind structKind) (t *api.Type, isWrapped bool) {
	switch {
	case kind == plainStruct, kind == argsStruct && fp.isGeneric && types.of.Plain:
		return types.plain, false
	case kind == objectStruct:
		return types.inObject, false
	case kind == resourceStruct:
		return types.output, true
	default:
		return types.input, !types.of.Plain
	}
}

// stateType returns the type of a state input. As in Pulumi's SDKs, a required one is an Input even if it is plain.
func stateType(p *model.Property) *model.Type {
	if !p.Type.Plain || !p.Required {
		return p.Type
	}
	wrapped := *p.Type
	wrapped.Plain = false
	return &wrapped
}

// planArgs plans a struct of Inputs, and its wire struct. A wire struct is unexported and holds plain values.
// Pulumi's runtime reads the properties' names from its tags.
func (fp filePlanner) planArgs(of model.Element, role api.Role, properties []*model.Property) (args, wire *structDecl) {
	fieldNames := fp.table.Get(of, role).Members
	args = fp.planStruct(fp.declare(of, role, api.TypeDecl), properties, fieldNames, inputSide, argsStruct)
	args.omitsTags = true

	wireName := &naming.Name{Of: of, Role: role + wireRoleSuffix, Public: unexported(args.Name)}
	wireDecl := fp.file.Declare(fp.newDecl(wireName, api.TypeDecl))
	wire = fp.planStruct(wireDecl, properties, fieldNames, inputSide, plainStruct)
	wire.omitsComments = true
	fp.makeInputOf(args, wire)
	return args, wire
}

// makeInputOf makes the struct input an Input that resolves to the struct element.
func (fp filePlanner) makeInputOf(input, element *structDecl) {
	fp.file.need(importReflect, fp.runtimeImport)
	input.element = typeOf(element.Decl)
	input.elementType = input.AddImplied("elementType", "ElementType", reflectType)
}

// asParam returns a parameter that takes a pointer to the struct.
func (s *structDecl) asParam(name string) api.Param {
	return api.Param{Name: name, Type: pointerTo(typeOf(s.Decl))}
}
