package report

import (
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/change/diff"
)

var (
	// proseParts cuts text into its code spans, its words and its spaces.
	proseParts = regexp.MustCompile("`[^`]+`|[^` ]+|.")
	// plainWord has no character that Markdown, GitHub or a template acts on.
	plainWord = regexp.MustCompile(`^[("']*[\pL\pN]+([-'’,./][\pL\pN]+)*[)"',.;:!?]*$|^[ ()"',.;–—-]$`)
	// webLink is a link, whose text and address both stay in view.
	webLink = regexp.MustCompile(`\[([^\[\]]+)\]\((https?://[^()\s]+)\)`)
	// emphasis is left out, so that its words read as others do.
	emphasis = regexp.MustCompile(`\*\*([^*]+)\*\*`)
)

// asProse returns schema text to be read in the middle of a line of Markdown. All but plain words become code,
// in which nothing is a mention, a link or a tag.
func asProse(text string) string {
	var out strings.Builder
	text = emphasis.ReplaceAllString(webLink.ReplaceAllString(diff.Printable(text), "$1 ( $2 )"), "$1")
	for _, part := range proseParts.FindAllString(text, -1) {
		core := strings.TrimRight(part, ".,;")
		switch {
		case plainWord.MatchString(part) && !strings.Contains(part, "www."):
			out.WriteString(part)
		case part == "`":
			out.WriteString("'")
		case strings.HasSuffix(out.String(), "`"):
			out.WriteString(" " + asProse(part)) // two spans in a row would be read as one
		case part[0] == '`' || core == "":
			out.WriteString(part)
		default:
			out.WriteString("`" + core + "`" + part[len(core):])
		}
	}
	return strings.NewReplacer("( `", "(`", "` )", "`)").Replace(out.String())
}
