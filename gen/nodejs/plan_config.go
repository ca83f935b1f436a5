package nodejs

import (
	"path"

	"github.com/sdkgen/sdkgen/internal/core/api"
)

// configFile is the plan of config/vars.ts. It declares a constant for each config variable.
type configFile struct {
	*file
	namespace string
}

func (p *planner) addConfig() {
	for _, module := range p.modules {
		if module.hasConfig {
			filePath := path.Join(module.folder, "vars.ts")
			p.addSource(filePath, nil, len(p.pkg.Config), func() source {
				return p.newTyper(filePath, nil).planConfig()
			})
		}
	}
}

func (t typer) planConfig() *configFile {
	variables := t.table.Get(t.pkg, api.Config)
	t.file.start(variables.Members...)
	for i, property := range t.pkg.Config {
		decl := t.file.Declare(variables.Declare(api.ValueDecl))
		decl.Member = property
		decl.Name = variables.Members[i]
		decl.Keyword = "const"
		decl.Optional = property.Default == nil
		decl.Type = orUndefined(t.typeOf(property.Type, outputShape), decl.Optional)
	}
	return &configFile{file: t.file, namespace: t.pkg.Name}
}
