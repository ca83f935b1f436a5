package report

import (
	"cmp"
	"io"
	"net/url"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

const (
	// CommentSize is the most characters that GitHub takes in a comment. Counting bytes keeps
	// within it however characters are counted.
	CommentSize = 65536
	// LeastSize is the smallest size that still holds the verdict, and the counts of what is left out.
	LeastSize = 8192
	// commentReserve is kept for what follows the last change: headings, and counts of what was left out.
	commentReserve = 2048
	// sectionFrame is more than a section takes besides its changes.
	sectionFrame = 256
	// leastDetails is about the size of a small change's witnesses and signatures.
	leastDetails = 512
	// countsSize is about the size of the line that counts the files of a change.
	countsSize = 32
)

var iconOfSeverity = map[diff.Severity]string{
	diff.Breaking:   "🔴",
	diff.Risky:      "🟠",
	diff.Compatible: "🟢",
	diff.Docs:       "📝",
	diff.None:       "⚪",
}

// comment is Markdown that must stay within a size.
type comment struct {
	strings.Builder
	maxSize int
	// review is nil unless files were traced.
	review *review
	illustrations
}

func (m *comment) add(parts ...string) {
	for _, part := range parts {
		m.WriteString(part)
	}
}

// room returns the number of bytes that details may still take.
func (m *comment) room() int { return m.maxSize - commentReserve - m.Len() }

func writeMarkdown(out io.Writer, r *Report, options Options) error {
	maxSize := cmp.Or(options.MaxSize, CommentSize)
	m := &comment{maxSize: maxSize, review: newReview(r.Files)}
	m.report(r, options)
	if len(m.shares) > 0 {
		// The first writing showed how much room is left for hunks.
		texts := m.review.illustrate(m.shares, m.room()-leastDetails)
		m = &comment{maxSize: maxSize, review: m.review, illustrations: illustrations{texts: texts}}
		m.report(r, options)
	}
	_, err := io.WriteString(out, m.String())
	return err
}

func (m *comment) report(r *Report, options Options) {
	m.verdict(r)
	m.doubts()
	sections := r.sections(options.foldMessages())
	for i, s := range sections {
		// Signatures must not crowd out the changes that matter, here or in the next sections.
		spare := m.room() - sizeOfDetailed(sections[i:], m.review != nil)
		m.section(s, spare)
	}
	m.otherEntries(m.review.otherEntries(r.API))
	m.files(r.Files)
}

// marker lets a bot find its earlier comment on the same package.
func marker(pkg string) string {
	escaped := url.QueryEscape(clip(pkg))
	return "<!-- sdkgen-diff package=" + strings.ReplaceAll(escaped, "--", "-%2D") + " -->"
}

func (m *comment) verdict(r *Report) {
	m.add(marker(r.Package), "\n")
	if headline := r.headline(); headline != "" {
		m.add("**", headline, "**\n\n")
	}
	m.add("### ", iconOfSeverity[r.worst()], " ", r.verdict(), "\n\n")
	m.add(codeSpan(r.title()), "\n")
	if warning := r.versionWarning(); warning != "" {
		m.add("\n> [!WARNING]\n> ", clip(warning), "\n")
	}
	for _, sentence := range r.notCompared() {
		m.add("\n> [!NOTE]\n> ", sentence, "\n")
	}
	if r.tally() == "" {
		return
	}
	m.add("\n| | Breaking | Risky | Compatible | Docs |\n| --- | ---: | ---: | ---: | ---: |\n")
	for i, title := range languages.Titles(r.API.Languages) {
		m.add("| ", title, " |")
		for _, severity := range diff.Severities {
			m.add(" ", strconv.Itoa(r.API.Count(severity, r.API.Languages[i])), " |")
		}
		m.add("\n")
	}
}

// sizeOfDetailed returns the bytes that the harmful and the accepted changes take without their details.
func sizeOfDetailed(sections []section, hasShares bool) int {
	size := 0
	for _, s := range sections {
		if !s.detailed() {
			continue
		}
		size += sectionFrame
		for _, f := range s.folds {
			size += len(markdownFold(f))
		}
		if hasShares {
			size += countsSize * (len(s.changes) + len(s.folds))
		}
		for _, group := range s.groups() {
			size += len(markdownHeading(&group[0]))
			for i := range group {
				size += len(markdownItem(&group[i]))
			}
		}
	}
	return size
}

// section writes as many changes as fit, and as many signatures as fit in spare bytes.
func (m *comment) section(s section, spare int) {
	title := iconOfSeverity[s.severity] + " " + english.Plural(s.count, s.name+" change")
	m.add("\n<details>\n<summary>", title, "</summary>\n")
	written, bare := m.changes(s, spare)
	left := len(s.changes) - written
	for _, f := range s.folds {
		item := markdownFold(f) + m.share(m.review.shareOf(f.changes...))
		if len(item) <= m.room() {
			m.add(item)
		} else {
			left += len(f.changes)
		}
	}
	if bare > 0 {
		m.add("\n_The signatures of ", english.Plural(bare, "change"), " are left out, for lack of room._\n")
	}
	if left > 0 {
		m.add("\n_", english.Plural(left, "more change"), " left out, for lack of room. `gen diff` lists them all._\n")
	}
	m.add("\n</details>\n")
}

// changes writes a section's changes until the room runs out. It returns how many it wrote, and how many of those
// lack their details because spare ran out.
func (m *comment) changes(s section, spare int) (written, bare int) {
	for _, group := range s.groups() {
		heading := markdownHeading(&group[0])
		for i := range group {
			item := heading + markdownItem(&group[i]) + m.share(m.review.shareOf(group[i]))

			if len(item) > m.room() {
				return written, bare
			}
			m.add(item)
			heading = ""
			written++
			if !s.detailed() {
				continue
			}
			// Writing witnesses is slow, so this does not try when hardly any details would fit.
			if spare < leastDetails && len(group[i].Signatures) > 0 {
				bare++
				continue
			}
			details := markdownDetails(&group[i])
			if len(details) <= spare {
				m.add(details)
				spare -= len(details)
			} else if details != "" {
				bare++
			}
		}
	}
	return written, bare
}

func markdownHeading(c *diff.Change) string {
	return "\n**" + c.Kind + "** " + codeSpan(c.Token) + "\n"
}

// markdownItem returns a change's bullet. The message needs no escaping, since its schema text is in code spans.
func markdownItem(c *diff.Change) string {
	item := "- " + c.Message + markdownTags(c.Rule, c.Languages)
	if c.Severity() >= diff.Risky {
		item += " · " + codeSpan(c.Position.String())
	}
	if c.Accepted != "" {
		item += "\n  - " + c.Severity().String() + ", and accepted: " + codeSpan(c.Accepted)
	}
	return item + "\n"
}

func markdownTags(rule *diff.Rule, names []string) string {
	return " — " + strings.Join(languages.Titles(names), ", ") + " · " + rule.ID
}

func markdownFold(f fold) string { return "\n" + f.message + markdownTags(f.rule, f.languages) + "\n" }

// markdownDetails returns a change's witnesses and signatures. Three backticks are fence enough,
// since no line of a signature starts with a backtick.
func markdownDetails(c *diff.Change) (text string) {
	for _, w := range c.Witnesses() {
		text += "  - Breaks in " + languages.Named(w.Language).Title + ": " + codeSpan(w.Line) + "\n"
	}
	if lines := signatureLines(c); len(lines) > 0 {
		text += "  ```diff\n  " + strings.Join(lines, "\n  ") + "\n  ```\n"
	}
	return text
}

// codeSpan makes text inert: GitHub finds no mention, link, emoji or HTML in a code span.
func codeSpan(text string) string {
	text = clip(diff.Printable(text))
	if !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	fence := "``"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + " " + text + " " + fence
}
