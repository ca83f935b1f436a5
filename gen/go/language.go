package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/highlight"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// Language describes this back end to the rest of sdkgen. Other Go programs use package gen instead.
var Language = &plan.Language{
	Info: plan.Info{
		Name:    language,
		Title:   "Go",
		Aliases: []string{"golang"},
		Markup: markup.Language{
			Name:   language,
			Title:  "Go",
			Key:    "go",
			Fences: []string{"go", "golang"},
			Lexicon: &highlight.Lexicon{
				SlashComments: true,
				LongQuote:     "`",
				Keywords: naming.Words(`
					break case const continue default defer else false for func go if import interface map nil
					package range return struct switch true var`),
			},
		},
		Install:         "go get",
		Endings:         map[string]comments.Scanner{".go": scanComments},
		Options:         plan.Effects[options](),
		Switches:        []plan.Switch{Split},
		ModuleSeparator: "/",
		// One struct of plain values is both what a function takes and what a program reads.
		StandIns:  map[api.Role]api.Role{api.PlainInput: api.Output},
		Ownership: ownership,
		Peer:      peer,
		Stamp:     plan.NewSetting(plan.JSONVersion, "*/pulumi-plugin.json", "pulumi-plugin.json"),

		OldestRuntime:        string(oldestRuntime),
		HasPlaceholderImport: hasPlaceholderImport,
	},
	Syntax: syntax,
	Compat: compatibility,
	Plan:   Plan,
}

const language = "go"

// Split is the switch that writes a large package as several behind its import path.
var Split = plan.Switch{
	Flag: "split-go",
	Key:  "splitGo",
	Help: "write a large Go package as several, which take less memory to compile",
}
