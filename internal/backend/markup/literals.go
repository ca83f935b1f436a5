package markup

import (
	"html"
	"regexp"
	"slices"
	"strings"
)

var (
	// snakeCode is the only kind of code that a Terraform bridge respells for each language.
	snakeCode = regexp.MustCompile("^`[a-z][a-z0-9_]*`$")
	// valueCue ends the words that introduce a value.
	valueCue = regexp.MustCompile(
		`(?i)\b(one of|following|values?|options|is|are|be|either|default|(set|defaults?|equal) to)[\s:*(\[-]*$`)
	// listSeparator is all that stands between two items of a list.
	listSeparator = regexp.MustCompile(`^([\s,|/*_-]|\(default\))*((or|and)\s+)?$`)
)

// wordSpan is a span in which each language has the same word of code, in its own case.
type wordSpan struct {
	start, end int
	// original is the code as its author wrote it, such as `single_select`.
	original string
}

func (s wordSpan) name() string { return strings.Trim(s.original, "`") }

func (s wordSpan) isOneWord() bool { return !strings.Contains(s.original, "_") }

// RestoreLiterals replaces the spans that stand for values by the values themselves. A Terraform bridge takes every
// word in backticks for the name of a property, so that `true` is `True` in C#, and `any_use` is `anyUse` in most
// languages. A program that copied those would be wrong. isName reports whether a word in snake case names a property.
func RestoreLiterals(description string, isName func(word string) bool) string {
	spans := findWordSpans(description)
	if len(spans) == 0 {
		return description
	}
	var out strings.Builder
	copied := 0
	for len(spans) > 0 {
		list := spans[:listLength(description, spans)]
		spans = spans[len(list):]
		lead := description[max(0, list[0].start-40):list[0].start]
		isUnknownWord := func(span wordSpan) bool { return span.isOneWord() && !isName(span.name()) }
		listsValues := valueCue.MatchString(lead) || slices.ContainsFunc(list, isUnknownWord)
		for _, span := range list {
			// A single word, such as "private", is often both a value and a name. Several words seldom are.
			if listsValues && (span.isOneWord() || !isName(span.name())) {
				out.WriteString(description[copied:span.start])
				out.WriteString(span.original)
				copied = span.end
			}
		}
	}
	return out.String() + description[copied:]
}

// listLength counts the spans at the start that follow each other as the items of a list do.
func listLength(text string, spans []wordSpan) int {
	count := 1
	for count < len(spans) && listSeparator.MatchString(text[spans[count-1].end:spans[count].start]) {
		count++
	}
	if count == 2 && strings.TrimSpace(text[spans[0].end:spans[1].start]) == "," {
		return 1 // The comma ends a clause, as in "If `true`, `name` is ignored".
	}
	return count
}

func findWordSpans(text string) []wordSpan {
	const opener = "<span " + spanAttribute
	var spans []wordSpan
	rest := text
	for {
		at := strings.Index(rest, opener)
		if at < 0 {
			return spans
		}
		start := len(text) - len(rest) + at
		var spellings []string
		spellings, rest = readSpellings(text[start+len("<span"):])
		original := originalOf(spellings)
		if original != "" {
			spans = append(spans, wordSpan{start: start, end: len(text) - len(rest), original: original})
		}
	}
}

// readSpellings takes the text after "<span". It returns the span's text in each language, and the text after the span.
func readSpellings(text string) (spellings []string, rest string) {
	for {
		_, value, after, isAttribute := readAttribute(text)
		if !isAttribute {
			break
		}
		spellings = append(spellings, html.UnescapeString(value))
		text = after
	}
	inside, _, isClosed := strings.Cut(beforeNextSpan(text, "<span"), "</span>")
	if !isClosed {
		return nil, text
	}
	_, fallback, _ := strings.Cut(inside, ">")
	return append(spellings, fallback), text[len(inside)+len("</span>"):]
}

// originalOf returns the spelling in snake case, or "" unless all spellings differ only in case and underscores.
func originalOf(spellings []string) string {
	at := slices.IndexFunc(spellings, snakeCode.MatchString)
	if at < 0 {
		return ""
	}
	letters := strings.ReplaceAll(spellings[at], "_", "")
	for _, spelling := range spellings {
		if !strings.EqualFold(strings.ReplaceAll(spelling, "_", ""), letters) {
			return ""
		}
	}
	return spellings[at]
}
