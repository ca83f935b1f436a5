package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

var syntax = &api.Syntax{
	Brackets: []api.Brackets{
		api.Named: {Open: "<", Between: ", ", Close: ">"}, api.List: {Close: "[]"},
		api.Map: {Open: "{[key: string]: ", Close: "}"}, api.Union: {Between: " | "},
	},
	Signature: signature, Usage: asCalled, Param: parameter,
}

func signature(d *api.Decl) api.Signature {
	keyword := d.Keyword
	if keyword != "" {
		keyword += " "
	}
	switch {
	case d.Kind == api.FunctionDecl:
		return callable(keyword+d.Name, d)
	case d.Kind == api.FieldDecl:
		// The type of an output says itself that the value may be unset.
		name := typed(propertyKey(d.Name), d.Optional && d.Role != api.Resource, d.Type)
		return api.Signature{Head: api.Phrase{Before: keyword}, Tail: name}
	case d.Kind == api.TypeDecl && d.Type != nil:
		return api.Signature{Head: api.Phrase{Before: keyword + d.Name + " extends ", Type: d.Type}}
	case d.Role == api.Config:
		return api.Signature{Head: typed(keyword+d.Name, false, d.Type)}
	case d.Kind == api.ValueDecl:
		return api.Signature{Head: api.Phrase{Before: d.Name + " = " + printer.Literal(d.Value())}}
	default:
		return api.Signature{Head: api.Phrase{Before: keyword + d.InModule()}}
	}
}

func asCalled(d *api.Decl) api.Signature {
	switch d.Role {
	case api.Constructor:
		return callable("new "+d.Owner.Name, d)
	case api.Get, api.Exists:
		return callable(d.InModule(), d)
	default:
		return signature(d)
	}
}

func callable(head string, d *api.Decl) api.Signature {
	tail := api.Phrase{Before: "): ", Type: d.Type}
	if d.Type == nil {
		tail.Before = ")"
	} else if d.Role == roleIsInstance {
		tail.Before = "): " + d.Params[0].Name + " is "
	}
	return api.Signature{Head: api.Phrase{Before: head + "("}, Params: api.Phrases(d.Params, parameter), Tail: tail}
}

func parameter(p api.Param) api.Phrase { return typed(p.Name, p.Optional, p.Type) }

func typed(name string, optional bool, t *api.Type) api.Phrase {
	if optional {
		return api.Phrase{Before: name + "?: ", Type: t}
	}
	return api.Phrase{Before: name + ": ", Type: t}
}
