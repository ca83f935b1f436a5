package python

import (
	"maps"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// config is the class whose properties read the configuration, and the stub that shows them as variables.
type config struct {
	file, stub     *file
	namespace      string
	base, property string
	variables      []variable
}

type variable struct {
	field
	stubType string
	value    string
	// alias is the name in the schema, if Python can spell it too. Pulumi's stubs declare that one.
	alias string
}

func (p *planner) planConfig(m *module, module *moduleNames) *config {
	c := &config{file: newFile(module, configFile+".py"), stub: newFile(module, "__init__.pyi"), namespace: p.pkg.Name}
	c.stub.usesPulumi = false
	maps.Copy(c.stub.declared, m.all)
	for _, name := range p.variables {
		c.stub.declared[name] = true
	}
	c.variables = make([]variable, len(p.variables))
	for i, property := range p.pkg.Config {
		v := variable{field: field{of: property, name: p.variables[i]}, value: configValue(property)}
		given := property.Name
		if given == unmangled(avoidKeyword(identifier(given))) && !c.stub.declared[given] && !fileWords[given] {
			v.alias, c.stub.declared[given] = given, true
		}
		c.variables[i], c.file.usesUtilities = v, c.file.usesUtilities || len(property.Env) > 0
	}

	t := typer{planner: p, file: c.file}
	c.base = t.word("ModuleType").code
	t.hidden = c.stub.declared
	c.property = t.word("property").code
	for i, v := range c.variables {
		c.variables[i].typ = t.configType(v.of)
		c.variables[i].stubType = typer{planner: p, file: c.stub}.configType(v.of).code
	}
	return c
}

// configType is str for all that is no number or boolean: a program gets those as JSON text.
func (t typer) configType(p *model.Property) annotation {
	word := "str"
	if readerSuffixes[p.Type.Kind] != "" {
		word = primitives[p.Type.Kind]
	}
	if p.Default == nil {
		return t.word(word).or(none)
	}
	return t.word(word)
}

func configValue(p *model.Property) string {
	value := "__config__.get" + readerSuffixes[p.Type.Kind] + "(" + printer.Quote(p.Name) + ")"
	if p.HasDefault() {
		return value + " or " + defaultValue(p)
	}
	return value
}
