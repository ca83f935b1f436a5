package golang

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enumFile is the plan of the file that holds a module's enums.
type enumFile struct {
	*sourceFile
	enums []*enum
}

type enum struct {
	*api.Decl
	of      *model.Enum
	members []*api.Decl
	// forms is empty, or starts with the value form and the pointer form.
	forms []*form

	// These methods convert to the Outputs of the base type, so that an enum fits where its base type is wanted.
	memberToBase                                      []conversion
	outputToBase, outputToBasePtr, ptrOutputToBasePtr conversion
}

func (fp filePlanner) planEnums(enums []*model.Enum) *enumFile {
	f := &enumFile{sourceFile: fp.file}
	for _, e := range enums {
		f.enums = append(f.enums, fp.planEnum(e))
	}
	return f
}

func (fp filePlanner) planEnum(of *model.Enum) *enum {
	e := &enum{
		Decl:    fp.declare(of, api.Enum, api.TypeDecl),
		of:      of,
		members: fp.memberNames(of, fp.isGeneric).DeclareMembers(),
	}
	e.Type = builtins[of.Base].plain
	self := typeOf(e.Decl)
	for _, member := range e.members {
		member.Role = e.Role
		member.Module = e.Module
		member.Type = self
		fp.file.Declare(member)
	}
	if !fp.isGeneric {
		e.forms = fp.planForms(of, self, &inputType{Decl: e.Decl, receiver: self})
	}
	if len(e.forms) > 0 {
		e.planConversions()
	}
	return e
}

func (e *enum) planConversions() {
	value := e.forms[0]
	base := pulumiType(builtins[e.of.Base].stem + "Output")
	basePtr := pulumiType(builtins[e.of.Base].stem + "PtrOutput")
	if value.input != nil {
		e.memberToBase = []conversion{
			addConversion(e.Decl, "toBase", base, "ctx"),
			addConversion(e.Decl, "toBasePtr", basePtr, "ctx"),
		}
	}
	e.outputToBase = addConversion(value.output.Decl, "toBase", base, "ctx")
	e.outputToBasePtr = addConversion(value.output.Decl, "toBasePtr", basePtr, "ctx")
	e.ptrOutputToBasePtr = addConversion(value.ptr.output.Decl, "toBasePtr", basePtr, "ctx")
}
