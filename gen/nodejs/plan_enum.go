package nodejs

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enumFile is the index of a folder under types/enums.
type enumFile struct {
	file     *file
	access   string
	children []child
	enums    []*enum
}

type enum struct {
	*enumNames
	of      *model.Enum
	members []member
}

type member struct {
	of          *model.Member
	name, value string
}

func (p *planner) planEnums() []*enumFile {
	var files []*enumFile
	for m := range p.tree.All() {
		// types/index.ts always exports the root.
		if !p.hasEnums(m) && (m.Parent != nil || !p.hasTypes()) {
			continue
		}
		names := p.modules[m]
		f := &enumFile{
			file: newFile(path.Join("types/enums", names.folder, "index.ts")), access: names.access,
			children: p.planChildren(m, p.hasEnums),
		}
		for _, e := range p.emittedEnums(m) {
			f.enums = append(f.enums, p.planEnum(e))
		}
		files = append(files, f)
	}
	return files
}

func (p *planner) emittedEnums(m *plan.Module) []*model.Enum {
	return slices.DeleteFunc(slices.Clone(m.Enums), func(e *model.Enum) bool { return !p.declaresType(&e.Decl, e.Use) })
}

func (p *planner) hasEnums(m *plan.Module) bool {
	return len(p.emittedEnums(m)) > 0 || slices.ContainsFunc(m.Children, p.hasEnums)
}

func (p *planner) planEnum(e *model.Enum) *enum {
	planned := &enum{enumNames: p.enums[e], of: e, members: make([]member, len(e.Members))}
	enumName := typeName(e.Name)
	wanted := naming.MemberNames(e, p.report, func(text string) string { return memberName(enumName, text) })
	scope := naming.NewScope(p.report)
	for i, m := range e.Members {
		planned.members[i] = member{of: m, name: wanted[i], value: printer.Literal(m.Value)}
		scope.Want(naming.MemberClaim(&planned.members[i].name, m))
	}
	scope.Settle()
	return planned
}

// memberName puts the enum's name before a member that would start with "_".
func memberName(enumName, text string) string {
	name := naming.Title(identifier(text))
	if strings.HasPrefix(name, "_") {
		name = enumName + name
	}
	return naming.SqueezeUnderscores(name)
}
