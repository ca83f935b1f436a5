// Package engine_test runs a program in each language on the real engine, with an SDK that was
// packed and installed as its users would get it.
package engine_test

import (
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

type object = map[string]any

// secret is a value that the state holds encrypted.
type secret string

var schema = testdata("schema.yaml")

func testdata(path ...string) string {
	return toolchain.Repo(append([]string{"tests", "engine", "testdata"}, path...)...)
}

func TestLifeOfAStack(t *testing.T) {
	for _, language := range toolchain.Languages {
		if language == "dotnet" {
			continue // The tests have only a stand-in for the .NET runtime, which cannot talk to the engine.
		}
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			sdk := filepath.Join(toolchain.Generate(t, schema, "--language", language), language)
			s := newStack(t, language, installers[language](t, sdk))

			s.run("preview", changes{"create": 6})
			s.expectLetters(golden.Tree{})

			s.run("up", changes{"create": 6})
			s.expectLetters(golden.Tree{
				"to-ada": "2nd-class", "to-bo": "2nd-class", "to-di": "2nd-class", "to-ed": "2nd-class",
			})
			s.expectState(state("2nd-class", "bo", 2*85))
			s.expectNowhereInClear("meet at dawn", "pickup-to-ada")

			// A new service updates a letter. A new recipient replaces a letter, because the SDK asks for that.
			s.run("update", changes{"update": 1, "replace": 1, "same": 4})
			s.expectLetters(golden.Tree{
				"to-ada": "1st-class", "to-cy": "1st-class", "to-di": "2nd-class", "to-ed": "2nd-class",
			})
			s.expectState(state("1st-class", "cy", 2*165))

			s.run("destroy", changes{"delete": 6})
			s.expectLetters(golden.Tree{})
			s.expectState(map[string]stored{})
		})
	}
}

// state returns what the engine must store in every language, by resource name.
func state(service, replyTo string, total float64) map[string]stored {
	const provider = "default_1_4_0" // A default provider is named after the version that the SDK asks for.
	letter := func(parent string, inputs object, pickupCode any) stored {
		return stored{Type: "post:index:Letter", Parent: parent, Provider: provider, Inputs: inputs, Outputs: object{
			"recipientName": inputs["recipientName"], "pickupCode": pickupCode,
			"postmark": object{"officeName": "Leith", "paidFor": inputs["service"]},
		}}
	}
	return map[string]stored{
		"mail-test": {Type: "pulumi:pulumi:Stack", Outputs: object{
			"configuredOffice": "Leith",
			"office":           "Leith",
			"isExpress":        service == "1st-class",
			"pickupCode":       secret("pickup-to-ada"),
			"standardRate":     85.0,
			"lastRecipient":    "ed",
			"total":            total,
		}},
		"letter": letter("mail-test",
			object{"recipientName": "ada", "service": service, "weightGrams": 20.0, "message": secret("meet at dawn")},
			secret("pickup-to-ada")),
		"reply": letter("mail-test",
			object{"recipientName": replyTo, "service": service, "weightGrams": 20.0}, secret("pickup-to-"+replyTo)),
		"news": {
			Type: "post:bulk:Mailshot", Parent: "mail-test",
			Outputs: object{"letterCount": 2.0, "lastLetter": reference("news-ed")},
		},
		"news-di": letter("news", object{"recipientName": "di", "service": "2nd-class"}, "pickup-to-di"),
		"news-ed": letter("news", object{"recipientName": "ed", "service": "2nd-class"}, "pickup-to-ed"),
	}
}
