package nodejs

import (
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enumFile is the index of a folder under types/enums. It declares nothing but enums.
type enumFile struct {
	*file
	children []child
}

func (p *planner) addEnums() {
	hasTypes := p.hasTypes()
	for m := range p.tree.All() {
		// types/index.ts always exports the root.
		if p.hasEnumsBelow(m) || m.Parent == nil && hasTypes {
			build := func(f *file) *enumFile { return p.planEnums(f, m) }
			addSource(p, path.Join("types/enums", p.modules[m].folder, "index.ts"), len(m.Enums), build, writer.enums)
		}
	}
}

func (p *planner) planEnums(f *file, m *plan.Module) *enumFile {
	for _, e := range m.Enums {
		if p.declaresEnum(e) {
			f.Declare(p.table.Get(e, api.Enum).DeclareEnum()).Keyword = "type"
		}
	}
	return &enumFile{f, p.planChildren(m, p.hasEnumsBelow)}
}

func (p *planner) declaresEnum(e *model.Enum) bool { return p.declaresType(&e.Decl, e.Use) }

func (p *planner) hasEnumsBelow(m *plan.Module) bool {
	return slices.ContainsFunc(m.Enums, p.declaresEnum) || slices.ContainsFunc(m.Children, p.hasEnumsBelow)
}
