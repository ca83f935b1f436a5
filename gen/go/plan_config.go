package golang

import (
	"fmt"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// config is the file that reads the provider's configuration.
type config struct {
	file      *file
	variables []variable
}

type variable struct {
	signature
	of *model.Property
	// reader ends the name of the runtime's function, such as Bool in config.GetBool.
	reader, key string
	// fromEnv is a type assertion, and fallback a literal. At most one is set.
	fromEnv, fallback string
}

func (g *folder) planConfig() *config {
	c := &config{file: g.newFile("config.go")}
	c.file.need(importPulumi, importConfig)
	for _, of := range g.pkg.Config {
		c.variables = append(c.variables, typer{g, c.file}.planVariable(of))
	}
	return c
}

// planVariable reads all but booleans and numbers as text.
func (t typer) planVariable(of *model.Property) variable {
	kind := of.Type.Kind
	v := variable{of: of, key: printer.Quote(t.pkg.Name + ":" + of.Name), reader: builtins[kind].stem}
	withDefault := *of
	if kind == model.KindString || !builtins[kind].scalar {
		kind, v.reader = model.KindString, ""
		if of.Default != nil {
			withDefault.Default = fmt.Sprint(of.Default)
		}
	}
	v.signature = signature{*t.variables[of], []symbol.Param{contextParam}, builtins[kind].plain}
	if len(of.Env) > 0 {
		v.fromEnv = t.readEnv(&withDefault, kind)
	} else if of.Default != nil {
		v.fallback = literal(kind, withDefault.Default)
	}
	return v
}
