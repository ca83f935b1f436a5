package report

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

const (
	// maxWordDiff is the most bytes in which changed words are looked for. More are marked as a whole.
	maxWordDiff = 20_000
	// lineWidth is the length past which parts of a line are left out, as in minified code.
	lineWidth = 2000
	// elisionMargin is the number of bytes that stay on each side of what is left out of a long line.
	elisionMargin = 80
)

// span is part of a line.
type span struct {
	text    string
	changed bool
}

// markChanges cuts two versions of a line into what they share and what they do not.
func markChanges(before, after string) (a, b []span) {
	if len(before)+len(after) > maxWordDiff {
		return markMiddle(before, after)
	}
	oldWords := splitWords(before)
	newWords := splitWords(after)
	var i, j int
	for _, edit := range filediff.Edits(oldWords, newWords) {
		a = appendEdit(a, oldWords[i:edit.OldStart], oldWords[edit.OldStart:edit.OldEnd])
		b = appendEdit(b, newWords[j:edit.NewStart], newWords[edit.NewStart:edit.NewEnd])
		i = edit.OldEnd
		j = edit.NewEnd
	}
	return appendEdit(a, oldWords[i:], nil), appendEdit(b, newWords[j:], nil)
}

// appendEdit adds some shared words and then some changed ones. A lone space between two changes
// is marked with them, so that a changed phrase reads as one.
func appendEdit(spans []span, shared, changed []string) []span {
	add := func(words []string, isChanged bool) {
		text := strings.Join(words, "")
		last := len(spans) - 1
		if last >= 0 && spans[last].changed == isChanged {
			spans[last].text += text
		} else if text != "" {
			spans = append(spans, span{text, isChanged})
		}
	}
	followsChange := len(spans) > 0 && spans[len(spans)-1].changed
	add(shared, followsChange && len(changed) > 0 && slices.Equal(shared, []string{" "}))
	add(changed, true)
	return spans
}

// markMiddle marks all that lies between the first and the last difference.
func markMiddle(before, after string) (a, b []span) {
	shorter := min(len(before), len(after))
	var head, tail int
	for head < shorter && before[head] == after[head] {
		head++
	}
	head = runeStart(before, head)
	for tail < shorter-head && before[len(before)-1-tail] == after[len(after)-1-tail] {
		tail++
	}
	for tail > 0 && !utf8.RuneStart(before[len(before)-tail]) {
		tail--
	}
	cut := func(text string) []span {
		return []span{{text[:head], false}, {text[head : len(text)-tail], true}, {text[len(text)-tail:], false}}
	}
	return cut(before), cut(after)
}

// splitWords cuts text into names, runs of spaces, and single other characters.
func splitWords(text string) []string {
	var words []string
	for text != "" {
		first, n := utf8.DecodeRuneInString(text)
		for _, alike := range []func(rune) bool{isWordRune, isBlank} {
			if alike(first) {
				n = len(text) - len(strings.TrimLeftFunc(text, alike))
			}
		}
		words = append(words, text[:n])
		text = text[n:]
	}
	return words
}

func isWordRune(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
}

func isBlank(r rune) bool { return r == ' ' || r == '\t' }

// runeStart moves an offset back to the start of its character.
func runeStart(text string, at int) int {
	for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}

// spans writes a line. In a line longer than lineWidth, it leaves out the middle of each long span.
// Unchanged spans are cut shorter, so that the changes stay in view.
func (m *markup) spans(spans []span) {
	length := 0
	for _, s := range spans {
		length += len(s.text)
	}
	for _, s := range spans {
		switch {
		case s.text == "":
		case s.changed:
			m.tags("<mark>")
			m.elided(s.text, lineWidth)
			m.tags("</mark>")
		case length > lineWidth && len(spans) > 1:
			m.elided(s.text, 2*elisionMargin)
		default:
			m.elided(s.text, lineWidth)
		}
	}
}

func (m *markup) elided(text string, keep int) {
	if len(text) <= keep+elisionMargin {
		m.text(text)
		return
	}
	from := runeStart(text, keep-elisionMargin)
	to := runeStart(text, len(text)-elisionMargin)
	m.text(text[:from])
	m.tags(`<span class="elided">`, english.Plural(utf8.RuneCountInString(text[from:to]), "character"), "</span>")
	m.text(text[to:])
}
