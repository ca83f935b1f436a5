package languages

import (
	"github.com/sdkgen/sdkgen/internal/backend/highlight"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
)

// notOffered are the names of the other languages of Pulumi's generators.
var notOffered = []string{"fsharp"}

// withoutSDK are the languages that descriptions have examples in, though we write no SDK in them.
var withoutSDK = markup.Languages{
	{
		Name:   "yaml",
		Title:  "YAML",
		Key:    "yaml",
		Fences: []string{"yaml", "yml"},
		Data:   true,
		Lexicon: &highlight.Lexicon{
			HashComments: true,
			BareText:     true,
			Keys:         true,
			Keywords:     naming.Words("false null true"),
		},
	},
	{
		Name:   "hcl",
		Title:  "HCL",
		Key:    "hcl",
		Fences: []string{"hcl", "terraform", "tf"},
		Data:   true,
		Lexicon: &highlight.Lexicon{SlashComments: true, HashComments: true, Keywords: naming.Words(`
			data dynamic false for if import in locals module null output provider resource true variable`)},
	},
}

// InMarkup lists the languages that descriptions can have: those of [All], and then the others.
func InMarkup() markup.Languages {
	var list markup.Languages
	for _, language := range All {
		list = append(list, language.Markup)
	}
	for _, other := range withoutSDK {
		if list.Named(other.Name) == 0 {
			list = append(list, other)
		}
	}
	return list
}
