package nodejs

import (
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// config is config/vars.ts.
type config struct {
	*file
	namespace string
	variables []variable
}

type variable struct {
	*api.Decl
	value string
}

func (p *planner) addConfig() {
	for m := range p.tree.All() {
		if module := p.modules[m]; module != nil && module.hasConfig {
			addSource(p, path.Join(module.folder, "vars.ts"), len(p.pkg.Config), p.planConfig, writer.config)
		}
	}
}

func (p *planner) planConfig(f *file) *config {
	c, names := &config{file: f, namespace: p.pkg.Name}, p.table.Get(p.pkg, api.Config)
	f.start(names.Members...)
	t := typer{planner: p, file: f}
	for i, property := range p.pkg.Config {
		d := f.Declare(names.Declare(api.ValueDecl))
		d.Member, d.Name, d.Keyword, d.Optional = property, names.Members[i], "const", property.Default == nil
		d.Type = orUndefined(t.typeOf(property.Type, outputShape), d.Optional)
		c.variables = append(c.variables, variable{d, t.configValue(property)})
	}
	return c
}

func (t typer) configValue(property *model.Property) string {
	key := printer.Quote(property.Name)
	value := "__config.getObject(" + key + ")"
	if property.Type.Kind == model.KindString {
		value = "__config.get(" + key + ")"
	} else if property.Type.IsStringLike() {
		value = "utilities.configString(__config, " + key + ")"
	}
	if property.HasDefault() {
		value += " ?? " + t.defaultValue(property)
	}
	return value
}
