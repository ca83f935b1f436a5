package python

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
		Title:   "Python",
		Aliases: []string{"py"},
		Markup: markup.Language{
			Name:   language,
			Title:  "Python",
			Key:    "py",
			Fences: []string{"python", "py"},
			Lexicon: &highlight.Lexicon{
				HashComments: true,
				LongQuote:    `"""`,
				Keywords: naming.Words(`
					False None True and as async await class def elif else except for from if import in is lambda
					not or pass raise return try while with`),
			},
		},
		Install:   "pip install",
		Endings:   map[string]comments.Scanner{".py": scanComments, ".pyi": scanComments},
		Options:   plan.Effects[options](),
		Ownership: ownership,
		Peer:      peer,
		Stamp:     plan.NewSetting(plan.JSONVersion, "*/pulumi-plugin.json"),

		OldestRuntime: string(oldestRuntime),
	},
	Syntax: syntax,
	Compat: compatRules{},
	Plan:   Plan,
}

const language = "python"
