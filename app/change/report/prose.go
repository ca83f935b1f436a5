package report

import (
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
)

const (
	codePattern = "```[^`]+```|``[^`]+(?:`[^`]+)*``|`[^`]+`"
	// addressPattern allows brackets in pairs, and ends before the punctuation of a sentence.
	addressPattern = `https?://(?:[\w.~:/?#&=%+,;@!$-]|\([\w.~-]*\))*(?:[\w/#=-]|\([\w.~-]*\))`
	webLinkPattern = `\[([^\[\]]+)\]\((` + addressPattern + `[.?]?)(?: "[^"]*")?\)`
	// styledPattern takes the text between its marks, which neither starts nor ends with a space.
	styledPattern = `\*\*[^* ](?:[^*]*[^* ])?\*\*|\*[^* ](?:[^*]*[^* ])?\*|~~[^~ ](?:[^~]*[^~ ])?~~|` +
		`__[^_ ](?:[^_]*[^_ ])?__\b|_[^_ ](?:[^_]*[^_ ])?_\b`
)

var (
	// proseParts cuts text into its code spans, links, addresses, styled phrases, words and spaces.
	proseParts = regexp.MustCompile(codePattern + "|" + webLinkPattern +
		"|(<" + addressPattern + ">|" + addressPattern + ")|(" + styledPattern + ")|[(\"']+|[^` ]+|.")
	// plainWord has no character that Markdown, GitHub or a template acts on where it stands.
	plainWord = regexp.MustCompile(`^[-+=>^“‘]*[\pL\pN]+([-'’,./_&=+][\pL\pN]+)*[%+]?(\(\))?[)"'”’,.;:!?…]*$|` +
		`^[ ()"',.;:?–—&/+=<>→-]$|^([<>]=|[-=]>)$|^[()"',.;:!?]+$`)
)

// asProse returns schema text to be read in the middle of a line of Markdown. Plain words, code, links to the web and
// emphasis stay. All else becomes code, in which nothing is a mention, an image or a tag.
func asProse(text string) string {
	var out strings.Builder
	for _, match := range proseParts.FindAllStringSubmatch(diff.Printable(text), -1) {
		part := spellPart(match)
		if runsInto(out.String(), part) {
			out.WriteString(" ")
		}
		out.WriteString(part)
	}
	return out.String()
}

// runsInto reports whether a part would be misread straight after the text so far.
func runsInto(soFar, part string) bool {
	startsSpan := strings.HasPrefix(part, "`")
	joinsSpans := strings.HasSuffix(soFar, "`") && startsSpan
	makesImage := strings.HasSuffix(soFar, "!") && strings.HasPrefix(part, "[")
	// GitHub reads a bare address up to the next space, and would take a backtick along.
	lastWord := soFar[strings.LastIndexByte(soFar, ' ')+1:]
	extendsAddress := strings.Contains(lastWord, "://") && strings.Contains(part, "`")
	makesTag := strings.HasSuffix(soFar, "<") && part != " "
	return joinsSpans || makesImage || extendsAddress || makesTag
}

// spellPart returns the Markdown for one match of proseParts.
func spellPart(match []string) string {
	part := match[0]
	label := match[1]
	target := match[2]
	address := match[3]
	styled := match[4]
	switch {
	case target != "":
		return "[" + asProse(label) + "](" + target + ")"
	case address != "":
		return address
	case styled != "":
		inner := strings.Trim(styled, styled[:1])
		mark := styled[:(len(styled)-len(inner))/2]
		return mark + asProse(inner) + mark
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
