package highlight

import "github.com/sdkgen/sdkgen/internal/backend/naming"

// Lexicon is what a page needs to know of a language in order to colour it.
type Lexicon struct {
	Keywords                    naming.Set
	SlashComments, HashComments bool
	// LongQuote opens and closes a string that can span lines.
	LongQuote string
	// BareText is set if text needs no quotes, so that an apostrophe or a hyphen can be within a word.
	BareText bool
	// Keys colours a word before a colon, and Prompts a "$ " at the start of a line.
	Keys, Prompts bool
}

var shell = &Lexicon{HashComments: true, BareText: true, Prompts: true}

// Common has the kinds of code that readers of every language meet, by the first word of a fence.
var Common = map[string]*Lexicon{
	"json":    {Keywords: naming.Words("false null true")},
	"sh":      shell,
	"bash":    shell,
	"shell":   shell,
	"console": shell,
}
