package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enumFile holds the enums of a module.
type enumFile struct {
	*file
	enums []*enum
}

type enum struct {
	*api.Decl
	of      *model.Enum
	members []*api.Decl
	// forms starts with the value and its pointer, unless it is empty.
	forms []*form
	// These convert to the Outputs of the base type and of its pointer: from a member, if that is an Input,
	// from the Output, and from the Output of a pointer.
	memberToBase, outputToBase [2]conversion
	ptrOutputToBase            conversion
}

func (g *folder) addEnums(m *plan.Module) {
	if enums := plan.Emitted(g.pkg, m.Enums); len(enums) > 0 {
		addSplittable(g, "pulumiEnums.go", len(enums), func(t typer) *enumFile {
			f := &enumFile{file: t.file}
			for _, e := range enums {
				f.enums = append(f.enums, t.planEnum(e))
			}
			return f
		}, writer.enums)
	}
}

func (t typer) planEnum(of *model.Enum) *enum {
	e := &enum{Decl: t.declare(t.main(of), api.TypeDecl), of: of}
	names := t.main(of)
	if t.generic {
		names = t.table.Get(of, roleGenericMembers)
	}
	self := local(e.Decl)
	e.Type = builtins[of.Base].plain
	e.members = names.DeclareMembers()
	for _, member := range e.members {
		member.Role = e.Role
		member.Module = e.Module
		member.Type = self
		t.file.Declare(member)
	}
	if !t.generic {
		e.forms = t.planForms(of, self, &implementation{Decl: e.Decl, receiver: self, sample: e.Name + "(" + zeroLiterals[of.Base] + ")"})
	}
	if len(e.forms) > 0 {
		e.planConversions(e.forms[0], e.forms[1])
	}
	return e
}

// planConversions makes each member, and the Output, an Input of the base type too.
func (e *enum) planConversions(value, ptr *form) {
	stem := builtins[e.of.Base].stem
	targets := []*api.Type{pulumiType(stem + "Output"), pulumiType(stem + "PtrOutput")}
	for i, purpose := range []api.Role{"toBase", "toBasePtr"} {
		if value.input != nil {
			e.memberToBase[i] = addConversion(e.Decl, purpose, targets[i], "ctx")
		}
		e.outputToBase[i] = addConversion(value.output.Decl, purpose, targets[i], "ctx")
	}
	e.ptrOutputToBase = addConversion(ptr.output.Decl, "toBasePtr", targets[1], "ctx")
}

var zeroLiterals = map[model.Kind]string{
	model.KindString: `""`, model.KindInteger: "0", model.KindNumber: "0", model.KindBoolean: "false",
}
