package prose

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
)

// Language is one that a reader can choose.
type Language struct {
	Set markup.Set
	// Key is its value in the chooser, in "?lang=" and in the style sheet.
	Key   string
	Title string
	// Fence is what Markdown calls its code.
	Fence string
}

// Languages are in the order of the chooser.
var Languages = []Language{
	{markup.NodeJS, "ts", "TypeScript", "typescript"},
	{markup.Python, "py", "Python", "python"},
	{markup.Go, "go", "Go", "go"},
	{markup.DotNet, "cs", "C#", "csharp"},
	{markup.Java, "java", "Java", "java"},
	{markup.YAML, "yaml", "YAML", "yaml"},
	{markup.HCL, "hcl", "HCL", "hcl"},
}

// Among returns the languages of a set.
func Among(set markup.Set) []Language {
	var among []Language
	for _, language := range Languages {
		if set&language.Set != 0 {
			among = append(among, language)
		}
	}
	return among
}

// Titles lists languages in words, such as "TypeScript, Python and Go".
func Titles(set markup.Set) string {
	var titles []string
	for _, language := range Among(set) {
		titles = append(titles, language.Title)
	}
	if last := len(titles) - 1; last > 0 {
		return strings.Join(titles[:last], ", ") + " and " + titles[last]
	}
	return strings.Join(titles, "")
}
