package nodejs

import (
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// config is config/vars.ts.
type config struct {
	file      *file
	access    string
	namespace string
	variables []variable
}

type variable struct {
	field
	value string
}

func (p *planner) planConfig() *config {
	if len(p.variables) == 0 {
		return nil
	}
	module := p.modules[p.tree.Add("config", p.pkg)]
	var declared []string
	for _, property := range p.pkg.Config {
		declared = append(declared, *p.variables[property])
	}
	c := &config{file: newFile(path.Join(module.folder, "vars.ts"), declared...).withRuntime(), access: module.access, namespace: p.pkg.Name}
	t := typer{planner: p, file: c.file}
	for i, property := range p.pkg.Config {
		c.variables = append(c.variables, t.planVariable(property, declared[i]))
	}
	return c
}

func (t typer) planVariable(property *model.Property, name string) variable {
	v := variable{field: field{of: property, name: name, typ: t.spell(property.Type, outputShape), optional: property.Default == nil}}
	key := printer.Quote(property.Name)
	switch {
	case property.Type.Kind == model.KindString:
		v.value = "__config.get(" + key + ")"
	case property.Type.IsStringLike():
		v.value = "utilities.configString(__config, " + key + ")"
	default:
		v.value = "__config.getObject(" + key + ")"
	}
	if property.HasDefault() {
		v.value += " ?? " + t.defaultValue(property)
	}
	if v.optional {
		v.typ += " | undefined"
	}
	return v
}
