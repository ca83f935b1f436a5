package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

var syntax = &api.Syntax{
	Brackets: []api.Brackets{
		api.Named: {Open: "[", Between: ", ", Close: "]"},
		api.Union: {Between: " | "},
		api.Tuple: {Open: "(", Between: ", ", Close: ")"},
	},
	Signature: signature,
	Usage:     asCalled,
	Param:     parameter,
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

func signature(decl *api.Decl) api.Signature {
	switch {
	case decl.Kind == api.FunctionDecl:
		return callable("def "+decl.Name, decl.Params, decl.Type)
	case decl.Kind == api.TypeDecl:
		return api.Signature{Head: api.Phrase{Before: "class " + decl.InModule(), Type: decl.Type}}
	case decl.Kind == api.PackageDecl:
		return api.Signature{Head: api.Phrase{Before: decl.Name}}
	case decl.Role == api.Enum:
		return api.Signature{Head: api.Phrase{Before: decl.Name + " = " + literal(decl.Value())}}
	default:
		return api.Signature{Head: api.Phrase{Before: decl.Name + ": ", Type: decl.Type}}
	}
}

// asCalled shows a constructor or a static method with its class, as a program calls it.
func asCalled(decl *api.Decl) api.Signature {
	switch decl.Role {
	case api.Constructor, roleArgsConstructor:
		isHidden := func(param api.Param) bool { return param.Internal && !param.IsGap }
		public := slices.DeleteFunc(slices.Clone(decl.Params), isHidden)
		return callable(decl.Owner.Name, public, nil)
	case api.Get, api.Exists:
		return callable(decl.InModule(), decl.Params, decl.Type)
	default:
		return signature(decl)
	}
}

func callable(head string, params []api.Param, returns *api.Type) api.Signature {
	phrases := api.Phrases(params, parameter)
	if isKeywordOnly(params) {
		phrases = slices.Insert(phrases, 0, api.Phrase{Before: "*"})
	}
	tail := api.Phrase{Before: ")"}
	if returns != nil {
		tail = api.Phrase{Before: ") -> ", Type: returns}
	}
	return api.Signature{Head: api.Phrase{Before: head + "("}, Params: phrases, Tail: tail}
}

// isKeywordOnly goes by the first parameter, since no generated function mixes the two kinds.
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
