package nodejs

import (
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enumFile is the plan of an index.ts under types/enums. It declares the enums of one module.
type enumFile struct {
	*file
	module   *plan.Module
	children []child
}

func (p *planner) addEnums() {
	hasTypes := p.hasTypes()
	for m := range p.tree.All() {
		// The root's file must exist even if it is empty, because types/index.ts always exports it.
		isNeeded := p.hasEnumsBelow(m) || m.Parent == nil && hasTypes
		if !isNeeded {
			continue
		}
		var firstEnum model.Element // A message about the file's path points here.
		if i := slices.IndexFunc(m.Enums, p.declaresEnum); i >= 0 {
			firstEnum = m.Enums[i]
		}
		filePath := path.Join("types/enums", p.modules[m].folder, "index.ts")
		p.addSource(filePath, firstEnum, len(m.Enums), func() source {
			return p.planEnums(filePath, m)
		})
	}
}

func (p *planner) planEnums(filePath string, m *plan.Module) *enumFile {
	f := &enumFile{file: p.newFile(filePath), module: m, children: p.planChildren(m, p.hasEnumsBelow)}
	for _, enum := range m.Enums {
		if p.declaresEnum(enum) {
			decl := p.table.Get(enum, api.Enum).DeclareEnum()
			decl.Keyword = "type"
			f.Declare(decl)
		}
	}
	return f
}

func (p *planner) declaresEnum(enum *model.Enum) bool { return p.declaresType(&enum.Decl, enum.Use) }

func (p *planner) hasEnumsBelow(m *plan.Module) bool {
	return slices.ContainsFunc(m.Enums, p.declaresEnum) || slices.ContainsFunc(m.Children, p.hasEnumsBelow)
}
