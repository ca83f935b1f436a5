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
		Name: language, Section: section, Title: "C#", Aliases: []string{"csharp", "c#", ".net"}, OptIn: true,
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
		Unmarked:        []string{pluginFile},
		Customary:       []string{"README.md", ".gitattributes", ".gitignore", versionFile, "*.csproj"},
		Built:           []string{"/bin", "/obj"},
	},
	Syntax: syntax,
	Compat: api.Compat{Widens: widens, InheritsID: true, Unset: "nullable"},
	Plan:   Plan,
}

// The language has one name for its SDK and in descriptions, and another for its options.
const (
	language = "dotnet"
	section  = "csharp"
)

// widens knows the conversions that C# makes by itself when a program sets an input. It makes one at most.
func widens(before, after *api.Type) bool {
	was, is := nonNull(before), nonNull(after)
	switch {
	case api.Same(was, is):
		return true
	case isInstance(is, inputType):
		value, _ := unwrap(was, inputType)
		return api.Same(value, is.Elem())
	case isInstance(is, inputUnionType), isInstance(is, unionType) && !isInstance(was, inputType):
		value, _ := unwrap(was, inputType)
		return slices.ContainsFunc(is.Args, func(member *api.Type) bool { return api.Same(member, value) })
	default:
		return api.Same(is, objectType) && !isCollection(was) || api.Same(was, intType) && api.Same(is, doubleType)
	}
}
