package markup

import (
	"html"
	"net/url"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// The first pass replaces each tag that opens or closes examples by a marker on a line of its own, for the second pass
// to find. Markers are control characters, so they cannot be in the text: Visible has removed those.
const (
	chooserStart  = "\x01"
	chooserEnd    = "\x02"
	examplesStart = "\x03"
	examplesEnd   = "\x04"
	exampleStart  = "\x05"
	exampleEnd    = "\x06"
	markers       = chooserStart + chooserEnd + examplesStart + examplesEnd + exampleStart + exampleEnd
)

var markerOf = map[string]string{
	"Start PulumiCodeChooser": chooserStart,
	"End PulumiCodeChooser":   chooserEnd,
	"examples":                examplesStart,
	"/examples":               examplesEnd,
	"example":                 exampleStart,
	"/example":                exampleEnd,
}

// maxTag bounds the search for the end of a tag, so that unclosed ones take linear time.
const maxTag = 4096

// resolveTags replaces the tags in a text. It does not parse Markdown, because tags occur inside tables and code,
// and their values hold backticks and newlines.
func (r Resolver) resolveTags(text string) string {
	at := nextTag(text)
	if at < 0 {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	for ; at >= 0; at = nextTag(text) {
		out.WriteString(text[:at])
		replacement, rest := r.readTag(text[at:])
		if isMarker(replacement) {
			replacement, rest = ownLine(out.String(), replacement, rest)
		}
		out.WriteString(replacement)
		text = rest
	}
	out.WriteString(text)
	return out.String()
}

// nextTag returns the first offset at which a tag may start, or -1. It finds a shortcode by the "%", since code is
// full of braces.
func nextTag(text string) int {
	at := indexAny(text, "<%")
	switch {
	case at < 0 || text[at] == '<':
		return at
	case strings.HasSuffix(text[:at], "{{"):
		return at - 2
	case strings.HasSuffix(text[:at], "{"):
		return at - 1
	default:
		return at
	}
}

func isMarker(line string) bool { return len(line) == 1 && strings.Contains(markers, line) }

func ownLine(before, marker, after string) (line, rest string) {
	if before != "" && !strings.HasSuffix(before, "\n") {
		marker = "\n" + marker
	}
	return marker + "\n", strings.TrimPrefix(strings.TrimLeft(after, " \t"), "\n")
}

// readTag returns what the tag at the start of text becomes, and the text after it.
// What only looks like a tag, such as <job_id>, is text.
func (r Resolver) readTag(text string) (replacement, rest string) {
	attributes, isSpan := strings.CutPrefix(text, "<span")
	switch {
	case isSpan && strings.HasPrefix(strings.TrimLeft(attributes, " \t\n"), spanAttribute):
		replacement, rest = r.readSpan(attributes)
		if r.holdsSpans {
			replacement = hold(text[:len(text)-len(rest)])
		}
		return replacement, rest
	case strings.HasPrefix(text, "<break>"):
		return "", text[len("<break>"):]
	case strings.HasPrefix(text, "<!--"):
		body, after, closed := cutNear(text[len("<!--"):], "-->")
		body = strings.TrimSpace(body)
		if closed && strings.HasSuffix(body, " PulumiCodeChooser") {
			return markerOf[body], after
		}
	case strings.HasPrefix(text, "{{%"), strings.HasPrefix(text, "{%"):
		if replacement, rest, ok := r.readShortcode(text); ok {
			return replacement, rest
		}
	}
	return text[:1], text[1:]
}

const spanAttribute = "pulumi-lang-"

// readSpan takes the text after "<span". It returns the span's text for the language, and the text after the span.
func (r Resolver) readSpan(text string) (replacement, rest string) {
	var value string
	found := false
	for {
		name, content, after, ok := readAttribute(text)
		if !ok {
			break
		}
		if strings.TrimPrefix(name, spanAttribute) == r.Language {
			value = html.UnescapeString(content)
			found = true
		}
		text = after
	}
	text = strings.TrimPrefix(strings.TrimLeft(text, " \t\n"), ">")
	fallback, _, closed := strings.Cut(beforeNextSpan(text, "<span"), "</span>")
	if !closed {
		return "", text // The fallback stays in place, since there is no telling where it ends.
	}
	rest = text[len(fallback)+len("</span>"):]
	if !found {
		return r.resolveTags(fallback), rest
	}
	return Visible(value), rest
}

// beforeNextSpan returns the text up to the next opener. A part of the current span has to end within that.
func beforeNextSpan(text, opener string) string {
	near, _, _ := strings.Cut(text[:min(len(text), maxTag)], opener)
	return near
}

// readAttribute reads name="value". Generators do not escape quotes in a value, so the value ends
// at the first quote that the next attribute, or the end of the tag, follows.
func readAttribute(text string) (name, value, rest string, ok bool) {
	name, text, ok = cutNear(strings.TrimLeft(text, " \t\n"), `="`)
	if !ok || !strings.HasPrefix(name, spanAttribute) || strings.ContainsAny(name, " \n>") {
		return "", "", "", false
	}
	near := beforeNextSpan(text, "<span "+spanAttribute)
	for end := 0; ; end++ {
		quote := strings.IndexByte(near[end:], '"')
		if quote < 0 {
			return name, "", text, true
		}
		end += quote
		next := strings.TrimLeft(text[end+1:], " \t\n")
		if strings.HasPrefix(next, ">") || strings.HasPrefix(next, spanAttribute) {
			return name, text[:end], text[end+1:], true
		}
	}
}

// readShortcode reads {{% … %}}. It takes a missing brace as meant only on the tags of examples,
// since {% … %} is also the syntax of templates that descriptions quote.
func (r Resolver) readShortcode(text string) (replacement, rest string, ok bool) {
	opener, after, _ := strings.Cut(text, "%")
	body, rest, closed := cutNear(after, "%}")
	if !closed || strings.Contains(body, "{%") {
		return "", after, opener == "{{"
	}
	body = strings.TrimSpace(body)
	rest = strings.TrimPrefix(rest, "}")
	if target, isRef := strings.CutPrefix(body, "ref "); isRef {
		return r.referenceName(strings.TrimSpace(target)), rest, true
	}
	marker := markerOf[body]
	return marker, rest, marker != "" || opener == "{{"
}

// referenceName resolves a target such as #/resources/aws:s3%2Fbucket:Bucket/properties/arn.
func (r Resolver) referenceName(target string) string {
	otherPackage, fragment, _ := strings.Cut(target, "#")
	keys := strings.Split(strings.TrimPrefix(fragment, "/"), "/")
	for i, key := range keys {
		if unescaped, err := url.PathUnescape(key); err == nil {
			keys[i] = Visible(unescaped)
		}
	}
	if otherPackage == "" && r.Name != nil {
		if name := r.Name(diag.Pointer("", keys...)); name != "" {
			return name
		}
	}
	last := keys[len(keys)-1]
	return last[strings.LastIndexByte(last, ':')+1:]
}

// cutNear is [strings.Cut] for a separator that is no further away than a tag is long.
func cutNear(text, separator string) (before, after string, found bool) {
	at := strings.Index(text[:min(len(text), maxTag)], separator)
	if at < 0 {
		return "", text, false
	}
	return text[:at], text[at+len(separator):], true
}
