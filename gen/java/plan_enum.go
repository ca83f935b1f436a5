package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enum is the file of an enum, or of a class of constants that stands for one.
type enum struct {
	*file
	of      *model.Enum
	members []*api.Decl
	// getValue and toString are nil for a class of constants.
	getValue, toString *api.Decl
	// stored is the type that holds a member's value.
	stored *api.Type
}

// unboxed has the types whose constants need no code in a class file.
var unboxed = map[model.Kind]*api.Type{
	model.KindString:  stringType,
	model.KindInteger: api.Word("int"),
	model.KindNumber:  api.Word("double"),
	model.KindBoolean: api.Word("boolean"),
}

func (p *planner) addEnums() {
	for _, e := range p.pkg.Enums {
		if p.usage.emitted.Has(e, api.Enum) {
			path := p.pathOf(p.table.Get(e, api.Enum))
			p.sdk.Add(plan.NewSource(path, e, len(e.Members), func() plan.Source { return p.planEnum(e) }))
		}
	}
}

func (p *planner) planEnum(of *model.Enum) *enum {
	name := p.table.Get(of, api.Enum)
	base := values.EnumBase(of)
	e := &enum{file: p.declareClass(name, "enum"), of: of, members: name.DeclareMembers(), stored: unboxed[base]}
	for _, member := range e.members {
		e.class.Add(member)
	}
	if isConstants(of) {
		e.class.Keyword = "final class"
		for _, member := range e.members {
			member.Keyword = "static final"
			member.Type = e.stored
		}
		return e
	}
	e.getValue = e.class.AddImplied("getValue", "getValue", primitives[base])
	e.toString = e.class.AddImplied("toString", "toString", stringType)
	return e
}
