package java

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var syntax = &api.Syntax{
	Brackets:  []api.Brackets{api.Named: {Open: "<", Between: ", ", Close: ">"}, api.Variadic: {Close: "..."}},
	Signature: signature, Usage: asCalled, Param: parameter, NoTrailingComma: true,
}

// signature leaves out "public", which every declaration is.
//
// A field stands for the method by which a program reaches a property: the setter of a builder, which has
// the type of its parameter, or else the getter.
func signature(d *api.Decl) api.Signature {
	keyword := d.Keyword
	if keyword != "" {
		keyword += " "
	}
	switch {
	case d.Kind == api.TypeDecl && d.Type != nil:
		return api.Signature{Head: api.Phrase{Before: keyword + d.Name + " extends ", Type: d.Type}}
	case d.Kind == api.FieldDecl && len(d.Params) > 0:
		return callable(api.Phrase{Before: builderName + " " + d.Name + "("}, d)
	case d.Kind == api.FunctionDecl && d.Type == nil:
		return callable(api.Phrase{Before: d.Name + "("}, d)
	case d.Kind == api.FieldDecl, d.Kind == api.FunctionDecl:
		return callable(api.Phrase{Before: keyword, Type: d.Type, After: " " + d.Name + "("}, d)
	case d.Kind == api.ValueDecl:
		return api.Signature{Head: constant(keyword, d)}
	default:
		return api.Signature{Head: api.Phrase{Before: keyword + d.Name}}
	}
}

func constant(keyword string, d *api.Decl) api.Phrase {
	member, isMember := d.Member.(*model.Member)
	switch {
	case !isMember:
		return api.Phrase{Before: keyword, Type: d.Type, After: " " + d.Name}
	case d.Type == nil:
		return api.Phrase{Before: d.Name + "(" + literal(values.EnumBase(member.Enum), member.Value) + ")"}
	default:
		return api.Phrase{Before: keyword, Type: d.Type, After: " " + d.Name + " = " + literal(values.EnumBase(member.Enum), member.Value)}
	}
}

func asCalled(d *api.Decl) api.Signature {
	switch {
	case d.Type == nil:
		return callable(api.Phrase{Before: "new " + d.Name + "("}, d)
	case d.Keyword == "static":
		qualified := d.Qualified()
		class := strings.LastIndexByte(qualified[:len(qualified)-len(d.Name)-1], '.') + 1
		return callable(api.Phrase{Type: d.Type, After: " " + qualified[class:] + "("}, d)
	default:
		return signature(d)
	}
}

func callable(head api.Phrase, d *api.Decl) api.Signature {
	return api.Signature{Head: head, Params: api.Phrases(d.Params, parameter), Tail: api.Phrase{Before: ")"}}
}

// nullable starts a parameter that is Optional. In Java that says that it may be null, not that it may be left out.
const nullable = "@Nullable "

func parameter(p api.Param) api.Phrase {
	phrase := api.Phrase{Type: p.Type, After: " " + p.Name}
	if p.Optional {
		phrase.Before = nullable
	}
	return phrase
}
