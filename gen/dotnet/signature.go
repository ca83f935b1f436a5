package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var syntax = &api.Syntax{
	Brackets:  []api.Brackets{api.Named: {Open: "<", Between: ", ", Close: ">"}, api.Pointer: {Close: "?"}},
	Signature: func(d *api.Decl) api.Signature { return signature(d, d.Name) },
	Usage:     asCalled, Param: parameter, NoTrailingComma: true,
}

// signature leaves out "public", which every declaration is, and the accessors of a property.
func signature(d *api.Decl, name string) api.Signature {
	keyword := d.Keyword
	if keyword != "" {
		keyword += " "
	}
	switch member, isMember := d.Member.(*model.Member); {
	case d.Kind == api.TypeDecl && d.Type != nil:
		return api.Signature{Head: api.Phrase{Before: keyword + name + " : ", Type: d.Type}}
	case d.Kind == api.FunctionDecl && d.Type == nil:
		return callable(api.Phrase{Before: name + "("}, d)
	case d.Kind == api.FunctionDecl:
		return callable(api.Phrase{Before: keyword, Type: d.Type, After: " " + name + "("}, d)
	case isMember:
		return api.Signature{Head: api.Phrase{Before: name + " = " + literal(values.EnumBase(member.Enum), member.Value)}}
	case d.Type != nil:
		return api.Signature{Head: api.Phrase{Before: keyword, Type: d.Type, After: " " + name}}
	default:
		return api.Signature{Head: api.Phrase{Before: keyword + name}}
	}
}

func asCalled(d *api.Decl) api.Signature {
	switch {
	case d.Type == nil:
		return callable(api.Phrase{Before: "new " + d.Name + "("}, d)
	case d.Keyword == static:
		return callable(api.Phrase{Type: d.Type, After: " " + d.InModule() + "("}, d)
	default:
		return signature(d, d.Name)
	}
}

func callable(head api.Phrase, d *api.Decl) api.Signature {
	return api.Signature{Head: head, Params: api.Phrases(d.Params, parameter), Tail: api.Phrase{Before: ")"}}
}

func parameter(p api.Param) api.Phrase {
	if p.Optional {
		return api.Phrase{Type: p.Type, After: " " + p.Name + " = null"}
	}
	return api.Phrase{Type: p.Type, After: " " + p.Name}
}

const static = "static"
