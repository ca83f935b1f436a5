package nodejs

import (
	"cmp"
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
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
	c := &config{file: f, namespace: p.pkg.Name}
	names := p.table.Get(p.pkg, api.Config)
	f.start(names.Members...)
	t := typer{planner: p, file: f}
	for i, property := range p.pkg.Config {
		d := f.Declare(names.Declare(api.ValueDecl))
		d.Member = property
		d.Name = names.Members[i]
		d.Keyword = "const"
		d.Optional = property.Default == nil
		d.Type = orUndefined(t.typeOf(property.Type, outputShape), d.Optional)
		c.variables = append(c.variables, variable{d, configValue(property)})
	}
	return c
}

func configValue(property *model.Property) string {
	key := printer.Quote(property.Name)
	value := "__config.getObject(" + key + ")"
	if property.Type.Kind == model.KindString {
		value = "__config.get(" + key + ")"
	} else if property.Type.IsStringLike() {
		value = "utilities.configString(__config, " + key + ")"
	}
	if property.HasDefault() {
		value += " ?? " + configDefault(property)
	}
	return value
}

// configDefault reads the environment as the defaults of inputs do. A type that no text fits gets the text itself.
func configDefault(property *model.Property) string {
	if len(property.Env) == 0 {
		return printer.Literal(property.Default)
	}
	kind := cmp.Or(rules.EnvKind(property), "string")
	arguments := printer.Quote(kind) + ", [" + printer.QuoteAll(property.Env) + "]"
	if property.Default != nil {
		arguments += ", " + printer.Literal(property.Default)
	}
	return "utilities.fromEnv(" + arguments + ")"
}
