package java

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/highlight"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// Language describes this back end to the rest of sdkgen. Other Go programs use package gen instead.
var Language = &plan.Language{
	Info: plan.Info{
		Name:  language,
		Title: "Java",
		Markup: markup.Language{
			Name:   language,
			Title:  "Java",
			Key:    "java",
			Fences: []string{"java"},
			Lexicon: &highlight.Lexicon{
				SlashComments: true,
				LongQuote:     `"""`,
				Keywords: naming.Words(`
					catch class else extends false final for if import new null package private public return
					static this throw true try var void`),
			},
		},
		Dependency:      gradleDependency,
		Endings:         map[string]comments.Scanner{".java": scanComments},
		Options:         plan.Effects[options](),
		ModuleSeparator: ".",
		OldestRuntime:   string(oldestRuntime),
		Ownership:       ownership,
		Peer:            peer,
		Stamp:           plan.NewSetting(`(?:getOrElse\(|\? )"(\d[^"]*)"`, "build.gradle"),
	},
	Syntax: syntax,
	Compat: compatibility,
	Plan:   Plan,
}

const language = "java"

func gradleDependency(name, version string) (file, fence, line string) {
	return "build.gradle", "groovy", "implementation(" + groovyString(name+":"+cmp.Or(version, "VERSION")) + ")"
}
