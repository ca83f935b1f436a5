package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const static = "static"

var syntax = &api.Syntax{
	Brackets:        []api.Brackets{api.Named: {Open: "<", Between: ", ", Close: ">"}, api.Pointer: {Close: "?"}},
	Signature:       func(d *api.Decl) api.Signature { return signature(d, d.Name) },
	Usage:           asCalled,
	Param:           parameter,
	NoTrailingComma: true,
}

// signature leaves out "public", which every declaration is, and the accessors of a property.
func signature(d *api.Decl, name string) api.Signature {
	modifiers := d.Modifiers()
	member, isMember := d.Member.(*model.Member)
	switch {
	case d.Kind == api.TypeDecl && d.Type != nil:
		return api.Signature{Head: api.Phrase{Before: modifiers + name + " : ", Type: d.Type}}
	case d.Kind == api.FunctionDecl && d.Type == nil:
		return classes.Callable(api.Phrase{Before: name + "("}, d, parameter)
	case d.Kind == api.FunctionDecl:
		return classes.Callable(api.Phrase{Before: modifiers, Type: d.Type, After: " " + name + "("}, d, parameter)
	case isMember:
		value := values.Literal(values.EnumBase(member.Enum), member.Value)
		return api.Signature{Head: api.Phrase{Before: name + " = " + value}}
	case d.Type != nil:
		return api.Signature{Head: api.Phrase{Before: modifiers, Type: d.Type, After: " " + name}}
	default:
		return api.Signature{Head: api.Phrase{Before: modifiers + name}}
	}
}

// asCalled shows a constructor with "new", and a static method with its class.
func asCalled(d *api.Decl) api.Signature {
	switch {
	case d.Type == nil:
		return classes.Callable(api.Phrase{Before: "new " + d.Name + "("}, d, parameter)
	case d.Keyword == static:
		return classes.Callable(api.Phrase{Type: d.Type, After: " " + d.InModule() + "("}, d, parameter)
	default:
		return signature(d, d.Name)
	}
}

func parameter(p api.Param) api.Phrase {
	if p.Optional {
		return api.Phrase{Type: p.Type, After: " " + p.Name + " = null"}
	}
	return api.Phrase{Type: p.Type, After: " " + p.Name}
}
