package java

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var syntax = &api.Syntax{
	Brackets:        []api.Brackets{api.Named: {Open: "<", Between: ", ", Close: ">"}, api.Variadic: {Close: "..."}},
	Signature:       signature,
	Usage:           asCalled,
	Param:           parameter,
	NoTrailingComma: true,
}

// signature leaves out "public", which every declaration is.
//
// A field stands for the method by which a program reaches a property: the setter of a builder, which has
// the type of its parameter, or else the getter.
func signature(d *api.Decl) api.Signature {
	modifiers := d.Modifiers()
	switch {
	case d.Kind == api.TypeDecl && d.Type != nil:
		return api.Signature{Head: api.Phrase{Before: modifiers + d.Name + " extends ", Type: d.Type}}
	case d.Kind == api.FieldDecl && len(d.Params) > 0:
		return classes.Callable(api.Phrase{Before: builderName + " " + d.Name + "("}, d, parameter)
	case d.Kind == api.FunctionDecl && d.Type == nil:
		return classes.Callable(api.Phrase{Before: d.Name + "("}, d, parameter)
	case d.Kind == api.FieldDecl, d.Kind == api.FunctionDecl:
		return classes.Callable(api.Phrase{Before: modifiers, Type: d.Type, After: " " + d.Name + "("}, d, parameter)
	case d.Kind == api.ValueDecl:
		return api.Signature{Head: constant(modifiers, d)}
	default:
		return api.Signature{Head: api.Phrase{Before: modifiers + d.Name}}
	}
}

func constant(modifiers string, d *api.Decl) api.Phrase {
	member, isMember := d.Member.(*model.Member)
	if !isMember {
		return api.Phrase{Before: modifiers, Type: d.Type, After: " " + d.Name}
	}
	value := literal(values.EnumBase(member.Enum), member.Value)
	if d.Type == nil {
		return api.Phrase{Before: d.Name + "(" + value + ")"}
	}
	return api.Phrase{Before: modifiers, Type: d.Type, After: " " + d.Name + " = " + value}
}

// asCalled shows a constructor with "new", and a static method with its class.
func asCalled(d *api.Decl) api.Signature {
	switch {
	case d.Type == nil:
		return classes.Callable(api.Phrase{Before: "new " + d.Name + "("}, d, parameter)
	case d.Keyword == "static":
		owner := strings.TrimSuffix(d.Qualified(), "."+d.Name)
		class := owner[strings.LastIndexByte(owner, '.')+1:]
		return classes.Callable(api.Phrase{Type: d.Type, After: " " + class + "." + d.Name + "("}, d, parameter)
	default:
		return signature(d)
	}
}

// nullable starts a parameter that is Optional. In Java such a parameter may be null, but cannot be left out.
const nullable = "@Nullable "

func parameter(p api.Param) api.Phrase {
	phrase := api.Phrase{Type: p.Type, After: " " + p.Name}
	if p.Optional {
		phrase.Before = nullable
	}
	return phrase
}
