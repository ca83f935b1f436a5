package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enumFile holds the enums of a module.
type enumFile struct {
	file  *file
	enums []*enum
}

type enum struct {
	of      *model.Enum
	name    string
	base    builtin
	members []member
	// forms starts with the value and its pointer, unless it is empty.
	forms []*form
}

type member struct {
	of          *model.Member
	name, value string
}

// planEnums returns one file, or none.
func (g *folder) planEnums(m *plan.Module) []*enumFile {
	f := &enumFile{file: g.newFile("pulumiEnums.go")}
	for _, e := range m.Enums {
		if g.pkg.Emits(&e.Decl) {
			f.enums = append(f.enums, typer{g, f.file}.planEnum(e))
		}
	}
	if len(f.enums) == 0 {
		return nil
	}
	return []*enumFile{f}
}

func (t typer) planEnum(of *model.Enum) *enum {
	own := t.typeOf(&of.Decl)
	e := &enum{of: of, name: own.name, base: builtins[of.Base], members: make([]member, len(of.Members))}
	for i, names := range t.members[of] {
		e.members[i] = member{of: of.Members[i], name: names.classic, value: printer.Literal(of.Members[i].Value)}
		if t.generic {
			e.members[i].name = names.generic
		}
	}
	if t.generic {
		return e
	}
	e.forms = t.planForms(own, e.name, e.name, e.name+"("+zeroLiterals[of.Base]+")")
	for _, f := range e.forms {
		// The collections of an enum hold its members, not Inputs.
		if f.inner == e.forms[0] && f.underlying != "" {
			f.underlying = f.element
		}
	}
	return e
}

var zeroLiterals = map[model.Kind]string{
	model.KindString: `""`, model.KindInteger: "0", model.KindNumber: "0", model.KindBoolean: "false",
}
