package python

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enumFile is the _enums.py of a module.
type enumFile struct {
	file  *file
	enums []*enum
}

type enum struct {
	name
	of      *model.Enum
	bases   annotation
	members []member
}

type member struct {
	of          *model.Member
	name, value string
}

func (p *planner) planEnums(m *plan.Module) *enumFile {
	f := &enumFile{file: newFile(p.modules[m], enumsFile+".py")}
	for _, e := range m.Enums {
		if p.pkg.Emits(&e.Decl) {
			f.file.offer(*p.enums[e])
			f.enums = append(f.enums, &enum{name: *p.enums[e], of: e})
		}
	}
	for _, e := range f.enums {
		typer{planner: p, file: f.file}.planEnum(e)
	}
	if len(f.enums) == 0 {
		return nil
	}
	return f
}

func (t typer) planEnum(e *enum) {
	if e.of.Base == model.KindBoolean {
		e.bases, t.file.usesUtilities = annotation{"_utilities.BooleanEnum", "Enum"}, true
	} else {
		e.bases = t.word(primitives[e.of.Base]).and(t.word("Enum"))
	}
	wanted := naming.MemberNames(e.of, t.report, func(text string) string { return memberName(e.of.Name, text) })
	scope := naming.NewScope(t.report)
	e.members = make([]member, len(wanted))
	for i, m := range e.of.Members {
		e.members[i] = member{of: m, name: wanted[i], value: literal(m.Value)}
		scope.Want(naming.MemberClaim(&e.members[i].name, m))
	}
	scope.Settle()
}

// memberName puts the enum's name before a member that would start with "_", which Enum reserves.
func memberName(enumName, text string) string {
	name := snake(text)
	if strings.HasPrefix(name, "_") {
		name = strings.TrimLeft(valueName(enumName), "_") + name
	}
	if strings.HasPrefix(name, "_") {
		name = "value" + name
	}
	return identifier(naming.SqueezeUnderscores(strings.ToUpper(name)))
}
