package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

var syntax = &api.Syntax{
	Brackets: []api.Brackets{
		api.Named:    {Open: "[", Between: ", ", Close: "]"},
		api.List:     {Open: "[]"},
		api.Map:      {Open: "map[string]"},
		api.Pointer:  {Open: "*"},
		api.Tuple:    {Open: "(", Between: ", ", Close: ")"},
		api.Variadic: {Open: "..."},
	},
	Signature: signature,
	Usage:     signature,
	Param:     parameter,
}

func signature(d *api.Decl) api.Signature {
	switch d.Kind {
	case api.FunctionDecl:
		return api.Signature{
			Head:   api.Phrase{Before: "func " + d.Name + "("},
			Params: api.Phrases(d.Params, parameter),
			Tail:   api.Phrase{Before: ") ", Type: d.Type},
		}
	case api.TypeDecl:
		return api.Signature{Head: api.Phrase{Before: "type " + d.Name + " " + d.Keyword, Type: d.Type}}
	case api.ValueDecl:
		value := printer.Literal(d.Value())
		return api.Signature{Head: api.Phrase{Before: "const " + d.Name + " ", Type: d.Type, After: " = " + value}}
	case api.FieldDecl:
		return api.Signature{Head: api.Phrase{Before: d.Name + " ", Type: d.Type}}
	default:
		return api.Signature{Head: api.Phrase{Before: d.Modifiers() + d.Name}}
	}
}

func parameter(p api.Param) api.Phrase {
	if p.Name == "" {
		return api.Phrase{Type: p.Type}
	}
	return api.Phrase{Before: p.Name + " ", Type: p.Type}
}
