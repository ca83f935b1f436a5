package report

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// leastShare is the number of bytes that a file's hunks may take, however many other files are waiting.
const leastShare = 4000

// files writes as much of the list as fits, and then as many hunks. Changes to code come first in both.
func (m *comment) files(c *filediff.Comparison) {
	if c == nil {
		return
	}
	m.add("\n", filesSummary(c), "\n")
	if note := topsNote(c, codeSpan); note != "" && len(note) < m.room() {
		m.add(note, "\n")
	}
	if len(c.Files) == 0 || m.review != nil {
		return
	}
	files := codeFirst(c.Files)
	m.fileList(files)
	m.hunks(slices.DeleteFunc(files, func(f *filediff.File) bool { return f.SourceMap }))
}

func (m *comment) fileList(files []*filediff.File) {
	var list fenced
	for _, file := range files {
		// Half of the room is kept for hunks.
		if !list.add(clip(shownPath(file.Path))+afterPath(file, unpainted), m.room()/2) {
			break
		}
	}
	m.add("\n<details>\n<summary>Files</summary>\n", list.block("text"))
	if left := len(files) - len(list.lines); left > 0 {
		m.add("\n_", english.Plural(left, "more file"), " left out, for lack of room._\n")
	}
	m.add("\n</details>\n")
}

func (m *comment) hunks(files []*filediff.File) {
	// Each file reserves its share, so that a large file cannot crowd out the files after it.
	sizes := make([]int, len(files))
	reserved := 0
	for i, file := range files {
		for _, hunk := range file.Hunks {
			for _, line := range hunk.Lines {
				sizes[i] = min(sizes[i]+len(line.Text)+1, leastShare)
			}
		}
		reserved += sizes[i]
	}
	if reserved == 0 {
		return
	}
	m.add("\n<details>\n<summary>Hunks</summary>\n")
	left := 0
	for i, file := range files {
		reserved -= sizes[i]
		if sizes[i] == 0 {
			continue
		}
		limit := min(m.room(), max(leastShare, m.room()-reserved))
		isWritten := sizes[i] <= m.room() && m.patch(file, limit)
		if !isWritten {
			left++
		}
	}
	if left > 0 {
		m.add("\n_The hunks of ", english.Plural(left, "file"), " are left out, for lack of room. ")
		m.add("`--format html` has more._\n")
	}
	m.add("\n</details>\n")
}

// patch writes the start of a file's hunks in at most limit bytes, and reports whether any fit.
func (m *comment) patch(f *filediff.File, limit int) bool {
	const noteSize = 64
	heading := "\n" + codeSpan(shownPath(f.Path)) + "\n"
	var patch fenced
	left := 0
	for line := range patchLines(f) {
		if left > 0 || !patch.add(clip(line), limit-len(heading)-noteSize) {
			left++
		}
	}
	// The first line is only a hunk's header.
	if len(patch.lines) < 2 {
		return false
	}
	m.add(heading, patch.block("diff"))
	if left > 0 {
		m.add("\n_", english.Plural(left, "more line"), " left out._\n")
	}
	return true
}

// fenced is a code block, in which any text is inert.
type fenced struct {
	lines []string
	size  int
	// ticks is the longest run of backticks in the lines. The fence must be longer.
	ticks int
}

// add adds a line if the block then still fits in limit bytes, and reports whether it did.
func (b *fenced) add(line string, limit int) bool {
	const frame = len("\n```text\n```\n")
	ticks := b.ticks
	for strings.Contains(line, strings.Repeat("`", ticks+1)) {
		ticks++
	}
	if frame+2*ticks+b.size+len(line)+1 > limit {
		return false
	}
	b.lines = append(b.lines, line)
	b.size += len(line) + 1
	b.ticks = ticks
	return true
}

func (b *fenced) block(language string) string {
	if len(b.lines) == 0 {
		return ""
	}
	fence := strings.Repeat("`", max(3, b.ticks+1))
	return "\n" + fence + language + "\n" + strings.Join(b.lines, "\n") + "\n" + fence + "\n"
}
