package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enumFile is the plan of the _enums.py of a module.
type enumFile struct{ *file }

func (p *planner) addEnums(m *plan.Module) {
	if enums := p.enumsOf(m); len(enums) > 0 {
		p.sdk.Add(plan.NewSource(p.pathIn(m, enumsStem+".py"), enums[0].Of, len(enums), func() plan.Source {
			return p.newTyper(m).planEnums(enums)
		}))
	}
}

// enumsOf returns the names in the _enums.py of a module.
func (p *planner) enumsOf(m *plan.Module) []*naming.Name {
	var enums []*naming.Name
	for _, enum := range plan.Emitted(p.pkg, m.Enums) {
		enums = append(enums, p.table.Get(enum, api.Enum))
	}
	return enums
}

var booleanEnumType = api.Ref{Name: "Enum", Local: "_utilities.BooleanEnum"}.Type()

func (t typer) planEnums(enums []*naming.Name) enumFile {
	t.file.setExports(enums)
	t.file.useTypeChecking()
	for _, name := range enums {
		decl := t.file.Declare(name.DeclareEnum())
		if base := name.Of.(*model.Enum).Base; base == model.KindBoolean {
			decl.Type = bases(booleanEnumType)
		} else {
			decl.Type = bases(t.word(primitives[base]), t.word("Enum"))
		}
	}
	return enumFile{file: t.file}
}
