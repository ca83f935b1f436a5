package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

var syntax = &api.Syntax{
	Brackets: []api.Brackets{
		api.Named: {Open: "[", Between: ", ", Close: "]"}, api.Union: {Between: " | "},
		api.Tuple: {Open: "(", Between: ", ", Close: ")"},
	},
	Signature: signature, Usage: asCalled, Param: parameter,
}

// olderSyntax spells a union without "|". The runtime evaluates annotations, and Python 3.9 lacks that operator.
var olderSyntax = &api.Syntax{
	Brackets: []api.Brackets{
		api.Named: syntax.Brackets[api.Named],
		api.Union: {Open: standardAlias("typing") + ".Union[", Between: ", ", Close: "]"},
		api.Tuple: syntax.Brackets[api.Tuple],
	},
}

// sourceSyntax returns how the files of an SDK for a runtime spell types.
func sourceSyntax(runtime plan.Runtime) *api.Syntax {
	if runtime.Has(usualRuntime) {
		return syntax
	}
	return olderSyntax
}

func signature(d *api.Decl) api.Signature {
	switch {
	case d.Kind == api.FunctionDecl:
		return callable("def "+d.Name, d.Params, d.Type)
	case d.Kind == api.TypeDecl:
		return api.Signature{Head: api.Phrase{Before: "class " + d.InModule(), Type: d.Type}}
	case d.Kind == api.PackageDecl:
		return api.Signature{Head: api.Phrase{Before: d.Name}}
	case d.Role == api.Enum:
		return api.Signature{Head: api.Phrase{Before: d.Name + " = " + literal(d.Value())}}
	default:
		return api.Signature{Head: api.Phrase{Before: d.Name + ": ", Type: d.Type}}
	}
}

func asCalled(d *api.Decl) api.Signature {
	switch d.Role {
	case api.Constructor, roleArgsConstructor:
		return callable(d.Owner.Name, slices.DeleteFunc(slices.Clone(d.Params), func(p api.Param) bool { return p.Internal }), nil)
	case api.Get, api.Exists:
		return callable(d.InModule(), d.Params, d.Type)
	default:
		return signature(d)
	}
}

func callable(head string, params []api.Param, returns *api.Type) api.Signature {
	s := api.Signature{Head: api.Phrase{Before: head + "("}, Params: api.Phrases(params, parameter), Tail: api.Phrase{Before: ")"}}
	if isKeywordOnly(params) {
		s.Params = slices.Insert(s.Params, 0, api.Phrase{Before: "*"})
	}
	if returns != nil {
		s.Tail = api.Phrase{Before: ") -> ", Type: returns}
	}
	return s
}

// isKeywordOnly goes by the first parameter, as ours are all of one kind.
func isKeywordOnly(params []api.Param) bool { return len(params) > 0 && params[0].KeywordOnly }

func parameter(p api.Param) api.Phrase {
	return api.Phrase{Before: p.Name + ": ", Type: p.Type, After: defaultOf(p)}
}

func defaultOf(p api.Param) string {
	if p.Optional {
		return " = None"
	}
	return ""
}
