package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/highlight"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// Language describes this back end to the rest of sdkgen. Other Go programs use package gen instead.
var Language = &plan.Language{
	Info: plan.Info{
		Name:    language,
		Section: section,
		Title:   "C#",
		Aliases: []string{"csharp", "c#", ".net"},
		Markup: markup.Language{
			Name:   language,
			Title:  "C#",
			Key:    "cs",
			Fences: []string{"csharp", "c#", "cs", "fsharp"},
			Lexicon: &highlight.Lexicon{
				SlashComments: true,
				LongQuote:     `"""`,
				Keywords: naming.Words(`
					async await catch class else false for foreach if in namespace new null private public return
					static this throw true try using var void`),
			},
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
	Compat: compatibility,
	Plan:   Plan,
}

// The language has one name for its SDK and in descriptions, and another for its options.
const (
	language = "dotnet"
	section  = "csharp"
)
