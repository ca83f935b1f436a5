package prose

import (
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// Keys returns the values that some languages have in the chooser.
func Keys(known markup.Languages, set markup.Set) []string {
	return known.List(set, func(l *markup.Language) string { return l.Key })
}

// Titles lists languages in words, such as "TypeScript, Python and Go".
func Titles(known markup.Languages, set markup.Set) string {
	return english.List(known.List(set, func(l *markup.Language) string { return l.Title }))
}
