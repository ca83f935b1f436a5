package dotnet

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/highlight"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// Language describes this back end. It serves package gen, which is the way to call it.
var Language = &plan.Language{
	Info: plan.Info{
		Name: language, Section: section, Title: "C#", Aliases: []string{"csharp", "c#", ".net"},
		Markup: markup.Language{
			Name: language, Title: "C#", Key: "cs", Fences: []string{"csharp", "c#", "cs", "fsharp"},
			Lexicon: &highlight.Lexicon{SlashComments: true, LongQuote: `"""`, Keywords: naming.Words(`
				async await catch class else false for foreach if in namespace new null private public return static this throw
				true try using var void`)},
		},
		Install:         "dotnet add package",
		Endings:         map[string]comments.Scanner{".cs": scanComments, ".csproj": nil},
		Options:         plan.Effects[options](),
		ModuleSeparator: ".",
		Logo:            "logo.png",
		OldestRuntime:   string(oldestRuntime),
		Ownership:       ownership,
		Peer:            peer,
		Stamp:           plan.NewSetting(`<Version>(\d[^<]*)<`, "*.csproj"),
	},
	Syntax: syntax,
	Compat: api.Compat{Widens: widens, Narrows: narrows, OptionalParams: true, IgnoresResults: true, Unset: "nullable"},
	Plan:   Plan,
}

// The language has one name for its SDK and in descriptions, and another for its options.
const (
	language = "dotnet"
	section  = "csharp"
)

// widens knows the conversion that C# makes by itself when a program sets an input. It makes one at most,
// so an Input that a program holds already fits no other, but for one of any object.
func widens(before, after *api.Type) bool {
	was := nonNull(before)
	is := nonNull(after)
	isWas := func(t *api.Type) bool { return api.Same(t, was) }
	switch {
	case isWas(is):
		return true
	case api.Same(withoutInputs(is), objectType):
		return !isCollection(was)
	case isInstance(is, inputType), isInstance(is, inputUnionType), isInstance(is, unionType):
		return slices.ContainsFunc(is.Args, isWas)
	default:
		return was == intType && is == doubleType
	}
}

// narrows knows that a class which is never null is still the same class. A struct is then another.
func narrows(before, after *api.Type) bool {
	return before.Form == api.Pointer && isClass(after) && api.Same(before.Elem(), after)
}
