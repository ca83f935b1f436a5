package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// config is the file of the class that reads the provider's configuration.
type config struct {
	*file
	class, constructor *api.Decl
	variables          []method
}

func (p *planner) addConfig() {
	if name := p.table.Get(p.pkg, api.Config); name != nil {
		p.checkValues(p.pkg.Config)
		addSource(p, name, len(p.pkg.Config), func(t typer) *config { return t.planConfig(name) }, writer.config)
	}
}

// planConfig lists the variables by themselves, with the class as their Module: it comes and goes with them.
func (t typer) planConfig(name *naming.Name) *config {
	c := &config{file: t.file, class: t.Declare(name.Declare(api.TypeDecl))}
	c.class.Keyword = "final class"
	c.class.Implied = true
	c.constructor = addImplied(c.class, api.FunctionDecl, "constructor", "", c.class.Name, nil)
	for i, of := range t.pkg.Config {
		value := t.typeOf(values.TypeOf(of), configShape)
		d := t.Declare(&api.Decl{
			Key: api.Key{Of: t.pkg, Member: of, Role: api.Config}, Kind: api.FieldDecl, Module: name.Public, Name: name.Members[i],
			Type: value, Optional: !of.Required,
		})
		read := ".require()"
		if d.Optional {
			d.Type = optionalType.With(value)
			read = ".get()"
		}
		setting := t.withFallbacks(t.setting(of, value)+".config("+t.utility("config")+")", of, value)
		c.variables = append(c.variables, method{d, of.Docs, "return " + setting + read})
	}
	return c
}
