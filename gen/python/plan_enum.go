package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (p *planner) addEnums(m *plan.Module) {
	if offered := p.offeredEnums(m); len(offered) > 0 {
		addSource(p, m, enumsFile+".py", len(offered), func(t typer) *file { return t.planEnums(offered) }, writer.enums)
	}
}

func (p *planner) offeredEnums(m *plan.Module) []*naming.Name {
	var offered []*naming.Name
	for _, e := range plan.Emitted(p.pkg, m.Enums) {
		offered = append(offered, p.table.Get(e, api.Enum))
	}
	return offered
}

func (t typer) planEnums(offered []*naming.Name) *file {
	t.file.offerTypes(offered)
	for _, name := range offered {
		d := t.file.Declare(name.DeclareEnum())
		if base := name.Of.(*model.Enum).Base; base == model.KindBoolean {
			d.Type = bases(api.Ref{Name: "Enum", Local: "_utilities.BooleanEnum"}.Type())
		} else {
			d.Type = bases(t.word(primitives[base]), t.word("Enum"))
		}
	}
	return t.file
}
