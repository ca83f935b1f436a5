package report

import (
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// doubts writes what needs eyes, in at most half of the room.
func (m *comment) doubts() {
	if m.review == nil || len(m.review.doubts) == 0 {
		return
	}
	m.add("\n#### 👀 Needs your eyes\n")
	limit := m.Len() + m.room()/2
	for i, p := range m.review.doubts {
		item := "\n" + codeSpan(m.review.locate(p)) + ": " + p.doubt() + "\n"
		if i < mostDoubts {
			item += markdownHunk(p.doubtfulPart(doubtLines), (limit-m.Len())/2)
		}
		if m.Len()+len(item) > limit {
			left := english.Plural(len(m.review.doubts)-i, "more place")
			m.add("\n_", left, " left out, for lack of room. `gen diff` lists them all._\n")
			return
		}
		m.add(item)
	}
}

// markdownHunk returns as much of a hunk, which may be nil, as fits in limit bytes.
func markdownHunk(h *filediff.Hunk, limit int) string {
	if h == nil {
		return ""
	}
	var block fenced
	for line := range hunkLines(h, "") {
		if !block.add(clip(line), limit) {
			break
		}
	}
	return block.block("diff")
}

// illustrations hands out the room that a comment has left for hunks. Each entry gets its typical hunks before any
// entry gets its other hunks.
type illustrations struct {
	// shares are those of the entries, in the order in which the comment has them.
	shares []share
	// texts has what to add to each entry. It is nil while the comment is being measured.
	texts []string
}

// share returns the Markdown for the next entry's share, as a part of the list item that the entry is.
func (m *comment) share(s share) string {
	if len(s.pieces) == 0 {
		return ""
	}
	text := "- " + s.counts() + "\n"
	if at := len(m.shares); at < len(m.texts) {
		text += indented(m.texts[at])
	}
	m.shares = append(m.shares, s)
	return indented(text)
}

func indented(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		if line != "\n" {
			out.WriteString("  ")
		}
		out.WriteString(line)
	}
	return out.String()
}

// sizeInList returns the bytes that a text takes inside the list item of a share.
func sizeInList(text string) int { return len(indented(indented(text))) }

// illustrate returns what to add to each of some shares, in at most room bytes in all.
func (v *review) illustrate(shares []share, room int) []string {
	texts := make([]string, len(shares))
	for i, s := range shares {
		for _, p := range s.typical {
			texts[i] += v.markdownPiece(p, s.excerpt(p))
		}
		if sizeInList(texts[i]) > room {
			texts[i] = ""
			return texts
		}
		room -= sizeInList(texts[i])
	}
	for i, s := range shares {
		folded := v.markdownRest(s, room/(len(shares)-i))
		texts[i] += folded
		room -= sizeInList(folded)
	}
	return texts
}

func (v *review) markdownPiece(p piece, h *filediff.Hunk) string {
	return "\n" + codeSpan(shownPath(v.pathOf(p.file))) + "\n" + markdownHunk(h, leastShare)
}

// markdownRest folds the hunks that are not typical, as far as they fit in room bytes.
func (v *review) markdownRest(s share, room int) string {
	if len(s.rest) == 0 {
		return ""
	}
	const leftOutSize = 128
	text := "\n<details>\n<summary>" + s.describeRest() + "</summary>\n"
	end := "\n</details>\n"
	room -= sizeInList(text+end) + leftOutSize
	written := 0
	for _, p := range s.rest {
		more := v.markdownPiece(p, s.excerpt(p))
		room -= sizeInList(more)
		if room < 0 {
			break
		}
		text += more
		written++
	}
	switch left := len(s.rest) - written; {
	case written == 0:
		return ""
	case left > 0:
		text += "\n_" + english.Plural(left, "more hunk") + " left out, for lack of room. `--format html` has them._\n"
	}
	return text + end
}

func (m *comment) otherEntries(entries []entry) {
	if len(entries) == 0 {
		return
	}
	m.add("\n<details>\n<summary>⚪ ", english.Plural(len(entries), "other cause"), "</summary>\n\n")
	for i, e := range entries {
		item := "- " + e.message + " — " + e.name + "\n" + m.share(e.share)
		if len(item) > m.room() {
			m.add("\n_", english.Plural(len(entries)-i, "more cause"), " left out, for lack of room._\n")
			break
		}
		m.add(item)
	}
	m.add("\n</details>\n")
}
