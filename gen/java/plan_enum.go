package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enum is the file of an enum, or of a class of constants that stands for one.
type enum struct {
	*file
	of      *model.Enum
	class   *api.Decl
	members []*api.Decl
	// getValue and toString are nil for a class of constants.
	getValue, toString *api.Decl
	// stored is the type that holds a value.
	stored *api.Type
}

// unboxed has the types of which a class can have constants that cost no code.
var unboxed = map[model.Kind]*api.Type{
	model.KindString: stringType, model.KindInteger: api.Word("int"), model.KindNumber: api.Word("double"), model.KindBoolean: api.Word("boolean"),
}

func (p *planner) addEnums() {
	for _, of := range p.pkg.Enums {
		if p.usage.emitted.Has(of, api.Enum) {
			addSource(p, p.table.Get(of, api.Enum), len(of.Members), func(t typer) *enum { return t.planEnum(of) }, writer.enum)
		}
	}
}

func (t typer) planEnum(of *model.Enum) *enum {
	base := values.EnumBase(of)
	e := &enum{file: t.file, of: of, class: t.Declare(t.table.Get(of, api.Enum).DeclareEnum()), stored: unboxed[base]}
	e.class.Keyword, e.members = "enum", slices.Clone(e.class.Members)
	if isConstants(of) {
		e.class.Keyword = "final class"
		for _, member := range e.members {
			member.Keyword = "static final"
			member.Type = e.stored
		}
		return e
	}
	e.getValue = addImplied(e.class, api.FunctionDecl, "getValue", "", "getValue", primitives[base])
	e.toString = addImplied(e.class, api.FunctionDecl, "toString", "", "toString", stringType)
	return e
}
