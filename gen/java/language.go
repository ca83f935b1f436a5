package java

import (
	"cmp"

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
		Name: language, Title: "Java",
		Markup: markup.Language{
			Name: language, Title: "Java", Key: "java", Fences: []string{"java"},
			Lexicon: &highlight.Lexicon{SlashComments: true, LongQuote: `"""`, Keywords: naming.Words(`
				catch class else extends false final for if import new null package private public return static this throw true
				try var void`)},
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
	Compat: api.Compat{Widens: widens, Unset: "an `Optional`"},
	Plan:   Plan,
}

const language = "java"

func gradleDependency(name, version string) (fence, line string) {
	return "groovy", "implementation(" + groovyString(name+":"+cmp.Or(version, "VERSION")) + ")"
}

// widens knows the overloads of a builder: an input that takes an Output takes its value too, and one that
// takes an Object takes anything but the several arguments that a list may be given as.
func widens(before, after *api.Type) bool {
	value, _ := unwrap(after, outputType)
	was, _ := unwrap(before, outputType)
	return api.Same(before, value) || api.Same(value, objectType) && !isInstance(was, listType)
}
