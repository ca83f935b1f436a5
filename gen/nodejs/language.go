package nodejs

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
		Title:   "Node.js",
		Aliases: []string{"node", "typescript", "ts", "javascript", "js"},
		Markup: markup.Language{
			Name:   language,
			Title:  "TypeScript",
			Key:    "ts",
			Fences: []string{"typescript", "ts", "javascript", "js"},
			Lexicon: &highlight.Lexicon{
				SlashComments: true,
				LongQuote:     "`",
				Keywords: naming.Words(`
					as async await break case catch class const constructor continue declare default else export
					extends false for from function if import in interface let new null of readonly return static
					switch this throw true try undefined var while`),
			},
		},
		Install: "npm install",
		// JSX is left out: its text can look like a comment.
		Endings: map[string]comments.Scanner{
			".ts":  scanComments,
			".mts": scanComments,
			".cts": scanComments,
			".js":  scanComments,
			".mjs": scanComments,
			".cjs": scanComments,
			".map": nil,
		},
		Options:   plan.Effects[options](),
		Ownership: ownership,
		Peer:      peer,
		Stamp:     plan.NewSetting(plan.JSONVersion, "package.json"),

		OldestRuntime: string(oldestRuntime),
	},
	Syntax: syntax,
	Compat: compatibility,
	Plan:   Plan,
}

const language = "nodejs"
