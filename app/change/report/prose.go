package report

import (
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
)

const (
	webLinkPattern  = `\[([^\[\]]+)\]\((https?://[\w.~:/?#&=%+,;-]+)\)`
	emphasisPattern = `\*\*([^* ](?:[^*]*[^* ])?)\*\*`
)

var (
	// proseParts cuts text into its code spans, links to the web, emphasised phrases, words and spaces.
	proseParts = regexp.MustCompile("`[^`]+`|" + webLinkPattern + "|" + emphasisPattern + "|[(\"']+|[^` ]+|.")
	// plainWord has no character that Markdown, GitHub or a template acts on where it stands.
	plainWord = regexp.MustCompile(`^[\pL\pN]+([-'’,./_&][\pL\pN]+)*[)"',.;:!?]*$|^[ ()"',.;:?–—&-]$|^[()"',.;:?]+$`)
)

// asProse returns schema text to be read in the middle of a line of Markdown. Plain words, code, links to the web and
// emphasis stay. All else becomes code, in which nothing is a mention, an image or a tag.
func asProse(text string) string {
	var out strings.Builder
	for _, match := range proseParts.FindAllStringSubmatch(diff.Printable(text), -1) {
		part := spellPart(match)
		// Two spans in a row would be read as one, and a link after "!" as an image.
		joinsSpans := strings.HasSuffix(out.String(), "`") && strings.HasPrefix(part, "`")
		makesImage := strings.HasSuffix(out.String(), "!") && strings.HasPrefix(part, "[")
		if joinsSpans || makesImage {
			out.WriteString(" ")
		}
		out.WriteString(part)
	}
	return out.String()
}

// spellPart returns the Markdown for one match of proseParts.
func spellPart(match []string) string {
	part := match[0]
	label := match[1]
	address := match[2]
	emphasised := match[3]
	switch {
	case address != "":
		return "[" + asProse(label) + "](" + address + ")"
	case emphasised != "":
		return "**" + asProse(emphasised) + "**"
	case plainWord.MatchString(part) && !strings.Contains(part, "www."):
		return part
	case part == "`":
		return "'"
	case part[0] == '`':
		return part
	default:
		// Punctuation that ends a word belongs to the sentence.
		word := strings.TrimRight(part, ".,;")
		if !strings.Contains(word, "(") {
			word = strings.TrimRight(word, ").,;")
		}
		return "`" + word + "`" + part[len(word):]
	}
}
