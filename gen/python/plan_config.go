package python

import (
	"maps"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// config is the class whose properties read the configuration, or the stub that shows them as variables.
type config struct {
	*file
	namespace      string
	base, property string
	variables      []variable
	// module is set for the stub, which stands in for the module's __init__.py.
	module *module
}

type variable struct {
	*api.Decl
	value string
	// alias has the name in the schema, if Python can spell it too. Pulumi's stubs declare that one.
	alias *api.Decl
}

func (p *planner) addConfig(m *plan.Module) {
	if p.modules[m].hasConfig {
		size := len(p.pkg.Config)
		addSource(p, m, configFile+".py", size, func(t typer) *config { return t.planConfigClass(m) }, writer.config)
		addSource(p, m, "__init__.pyi", size, func(t typer) *config { return t.planConfigStub(m) }, writer.configStub)
	}
}

func (t typer) planConfigClass(m *plan.Module) *config {
	c, taken := t.planVariables(m)
	c.base = t.spellWord("ModuleType")
	t.hidden = taken
	c.property = t.spellWord("property")
	for _, v := range c.variables {
		v.Type, c.usesUtilities = t.configType(v.Property()), c.usesUtilities || len(v.Property().Env) > 0
	}
	return c
}

func (t typer) planConfigStub(m *plan.Module) *config {
	c, taken := t.planVariables(m)
	c.usesPulumi = false
	c.declared = taken
	for _, v := range c.variables {
		c.Declare(v.Decl).Type = t.configType(v.Property())
		if v.alias != nil {
			c.Declare(v.alias).Type = v.Type
		}
	}
	return c
}

// planVariables returns the variables without their types, and every name that the module has.
func (t typer) planVariables(m *plan.Module) (*config, naming.Set) {
	c := &config{file: t.file, namespace: t.pkg.Name, module: t.planModule(m)}
	names := t.table.Get(t.pkg, api.Config)
	taken := maps.Clone(c.module.all)
	for _, name := range names.Members {
		taken[name] = true
	}
	for i, property := range t.pkg.Config {
		v := variable{Decl: names.Declare(api.ValueDecl), value: configValue(property)}
		v.Member = property
		v.Name = names.Members[i]
		v.Optional = property.Default == nil
		if given := property.Name; given == unmangled(avoidKeyword(identifier(given))) && !taken[given] && !fileWords[given] {
			v.alias = new(*v.Decl)
			taken[given] = true
			v.alias.Role = roleConfigAlias
			v.alias.Name = given
			v.alias.Implied = true
		}
		c.variables = append(c.variables, v)
	}
	return c, taken
}

// configType is str for all that is no number or boolean: a program gets those as JSON text.
func (t typer) configType(p *model.Property) *api.Type {
	word := "str"
	if readerSuffixes[p.Type.Kind] != "" {
		word = primitives[p.Type.Kind]
	}
	if p.Default == nil {
		return orNone(t.word(word))
	}
	return t.word(word)
}

// readerSuffixes end the names of the methods that parse the configuration.
var readerSuffixes = map[model.Kind]string{
	model.KindBoolean: "_bool", model.KindInteger: "_int", model.KindNumber: "_float",
}

func configValue(p *model.Property) string {
	value := "__config__.get" + readerSuffixes[p.Type.Kind] + "(" + printer.Quote(p.Name) + ")"
	if !p.HasDefault() {
		return value
	}
	return configDefault(p) + " if (value := " + value + ") is None else value"
}

// configDefault reads the environment as the defaults of inputs do, but for the types that a program gets as text.
func configDefault(p *model.Property) string {
	if len(p.Env) == 0 {
		return literal(p.Default)
	}
	kind := "string"
	if readerSuffixes[p.Type.Primitive()] != "" {
		kind = rules.EnvKind(p)
	}
	arguments := printer.Quote(kind) + ", [" + printer.QuoteAll(p.Env) + "]"
	if p.Default != nil {
		arguments += ", " + literal(p.Default)
	}
	return "_utilities.from_env(" + arguments + ")"
}
