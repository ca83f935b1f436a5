package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

var syntax = &api.Syntax{
	Brackets: []api.Brackets{
		api.Named: {Open: "<", Between: ", ", Close: ">"},
		api.List:  {Close: "[]"},
		api.Map:   {Open: "{[key: string]: ", Close: "}"},
		api.Union: {Between: " | "},
	},
	Signature: signature,
	Usage:     asCalled,
	Param:     parameter,
}

func signature(decl *api.Decl) api.Signature {
	keyword := decl.Modifiers()
	switch {
	case decl.Kind == api.FunctionDecl:
		return callable(keyword+decl.Name, decl)
	case decl.Kind == api.FieldDecl:
		// An output is always there. Its type, not a "?", says that its value may be unset.
		name := typed(propertyKey(decl.Name), decl.Optional && decl.Role != api.Resource, decl.Type)
		return api.Signature{Head: api.Phrase{Before: keyword}, Tail: name}
	case decl.Kind == api.TypeDecl && decl.Type != nil:
		return api.Signature{Head: api.Phrase{Before: keyword + decl.Name + " extends ", Type: decl.Type}}
	case decl.Role == api.Config:
		return api.Signature{Head: typed(keyword+decl.Name, false, decl.Type)}
	case decl.Kind == api.ValueDecl:
		return api.Signature{Head: api.Phrase{Before: decl.Name + " = " + printer.Literal(decl.Value())}}
	default:
		return api.Signature{Head: api.Phrase{Before: keyword + decl.InModule()}}
	}
}

// asCalled shows a constructor or a static method with its class, as a program calls it.
func asCalled(decl *api.Decl) api.Signature {
	switch decl.Role {
	case api.Constructor:
		return callable("new "+decl.Owner.Name, decl)
	case api.Get, api.Exists:
		return callable(decl.InModule(), decl)
	default:
		return signature(decl)
	}
}

func callable(head string, decl *api.Decl) api.Signature {
	tail := api.Phrase{Before: "): ", Type: decl.Type}
	if decl.Type == nil {
		tail.Before = ")"
	} else if decl.Role == roleIsInstance {
		tail.Before = "): " + decl.Params[0].Name + " is "
	}
	return api.Signature{Head: api.Phrase{Before: head + "("}, Params: api.Phrases(decl.Params, parameter), Tail: tail}
}

func parameter(p api.Param) api.Phrase { return typed(p.Name, p.Optional, p.Type) }

func typed(name string, optional bool, t *api.Type) api.Phrase {
	if optional {
		return api.Phrase{Before: name + "?: ", Type: t}
	}
	return api.Phrase{Before: name + ": ", Type: t}
}
