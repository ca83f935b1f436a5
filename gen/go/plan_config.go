package golang

import (
	"fmt"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// config is the file that reads the provider's configuration.
type config struct {
	*file
	variables []variable
}

type variable struct {
	*api.Decl
	// reader ends the name of the runtime's function, such as Bool in config.GetBool.
	reader, key string
	// fromEnv is a type assertion, and fallback a literal. At most one is set.
	fromEnv, fallback string
}

func (g *folder) addConfig() {
	if g.module.hasConfig {
		addSource(g, "config.go", len(g.pkg.Config), typer.planConfig, writer.config)
	}
}

func (t typer) planConfig() *config {
	c := &config{file: t.file}
	c.need(importPulumi, importConfig)
	for _, of := range t.pkg.Config {
		c.variables = append(c.variables, t.planVariable(of))
	}
	return c
}

// planVariable reads all but booleans and numbers as text.
func (t typer) planVariable(of *model.Property) variable {
	kind := of.Type.Kind
	names := t.table.Get(t.pkg, api.Config)
	v := variable{Decl: t.declare(names, api.FunctionDecl), key: printer.Quote(t.pkg.Name + ":" + of.Name), reader: builtins[kind].stem}
	withDefault := *of
	if kind == model.KindString || !builtins[kind].scalar {
		kind = model.KindString
		v.reader = ""
		if of.Default != nil {
			withDefault.Default = fmt.Sprint(of.Default)
		}
	}
	v.Member = of
	v.Name = names.Members[of.Index]
	v.Params = []api.Param{contextParam}
	v.Type = builtins[kind].plain
	if len(of.Env) > 0 {
		variables := "[]string{" + printer.QuoteAll(of.Env) + "}"
		arguments := printer.Quote(kind.String()) + ", " + variables + ", " + literal(kind, withDefault.Default)
		v.fromEnv = t.helper("FromEnv") + "(" + arguments + ").(" + t.inCode(v.Type) + ")"
	} else if of.Default != nil {
		v.fallback = literal(kind, withDefault.Default)
	}
	return v
}
