package report

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

const (
	// A listing keeps some lines around each of its own, and more of them around what needs eyes.
	shareContext = 1
	doubtContext = 3
	// A listing stops after soleLines of a hunk that has one cause, such as a new file, since the list of files has
	// the rest. The list of files does not tell the causes of a shared hunk apart, so that gets sharedLines.
	soleLines   = 40
	sharedLines = 1000
	// listedCauses is the most causes that a listing names for one hunk.
	listedCauses = 3
)

// listing writes hunks in one column, for the sake of one entry. The entry's own lines stand out.
type listing struct {
	markup
	view *htmlReview
	// isOwn picks the entry's lines, and isMain those of them that a link should lead to.
	isOwn, isMain func(filediff.Line) bool
}

func (v *htmlReview) newListing(isOwn, isMain func(filediff.Line) bool) *listing {
	return &listing{view: v, isOwn: isOwn, isMain: isMain}
}

// whole writes the entry's lines of a piece.
func (l *listing) whole(p piece) {
	l.start(p, ` data-language="`+p.file.Language+`"`, l.view.pathOf(p.file))
	l.ownLines(p, shareContext)
	l.tags("</figure>")
}

// excerpt writes a part of a piece's hunk. The part is nil if the piece has no hunk.
func (l *listing) excerpt(p piece, part *filediff.Hunk) {
	l.start(p, ` data-language="`+p.file.Language+`"`, l.view.pathOf(p.file))
	if part != nil {
		l.lines(part.Lines, lineEnding(part))
		l.more(p, countLines(p.hunk.Lines, l.isOwn)-countLines(part.Lines, l.isOwn))
	}
	l.tags("</figure>")
}

// doubt writes a piece that needs eyes. It has no language, so that no filter hides it.
func (l *listing) doubt(p piece) {
	l.start(p, "", l.view.locate(p))
	l.tags(`<p class="why">`)
	l.text(p.doubt())
	l.tags("</p>")
	l.ownLines(p, doubtContext)
	l.tags("</figure>")
}

// leftOut counts the hunks that there is no room for, and links to the typical ones in the list of files.
func (l *listing) leftOut(hunks int, typical []piece) {
	l.tags(`<p class="note">`, english.Plural(hunks, "hunk"), " left out here, to keep this page quick.")
	for _, p := range typical {
		if href := l.href(p); href != "" {
			l.tags(" <a", href, ">")
			l.text(path.Base(p.file.Path))
			l.tags("</a>")
		}
	}
	l.tags("</p>")
}

// start opens a piece's figure, and writes its place and its causes.
func (l *listing) start(p piece, attributes, place string) {
	l.tags("\n<figure", attributes, "><figcaption><a", l.href(p), ">")
	l.text(place)
	l.tags(`</a> <span class="causes">`)
	causes := p.file.Causes
	if p.hunk != nil {
		causes = p.hunk.Causes
	}
	l.view.causeLinks(&l.markup, l.ownFirst(p, causes))
	if len(causes) > listedCauses {
		l.tags("and ", strconv.Itoa(len(causes)-listedCauses), " more")
	}
	l.tags("</span></figcaption>")
}

// ownFirst returns at most [listedCauses] of a piece's causes. Those of the entry's first line are among them.
func (l *listing) ownFirst(p piece, causes []string) []string {
	if len(causes) <= listedCauses {
		return causes
	}
	var first []string
	if at := slices.IndexFunc(p.lines(), l.isOwn); at >= 0 {
		first = p.hunk.Lines[at].Causes
	}
	return diff.Union(first, causes[:listedCauses])[:listedCauses]
}

// href returns the attribute that leads to a piece's main line in the list of files, or else to its file.
// It is "" if the list has no room for the file.
func (l *listing) href(p piece) string {
	var id string
	for _, matches := range []func(filediff.Line) bool{l.isMain, l.isOwn} {
		if at := slices.IndexFunc(p.lines(), matches); at >= 0 && id == "" {
			id = l.view.lineIDs[&p.hunk.Lines[at]]
		}
	}
	id = cmp.Or(id, l.view.fileIDs[p.file])
	if id == "" {
		return ""
	}
	return ` href="#` + id + `"`
}

// ownLines writes each stretch of a piece that has lines of the entry.
func (l *listing) ownLines(p piece, context int) {
	if p.hunk == nil {
		return
	}
	room := soleLines
	if len(p.hunk.Causes) > 1 {
		room = sharedLines
	}
	ending := lineEnding(p.hunk)
	rest := p.hunk.Lines
	for room > 0 {
		first := slices.IndexFunc(rest, l.isOwn)
		if first < 0 {
			break
		}
		last := first
		for i := first; i < len(rest) && i <= last+2*context+1; i++ {
			if l.isOwn(rest[i]) {
				last = i
			}
		}
		start := max(0, first-context)
		end := min(len(rest), last+1+context, start+room)
		l.lines(rest[start:end], ending)
		room -= end - start
		rest = rest[end:]
	}
	l.more(p, countLines(rest, l.isOwn))
}

func (l *listing) more(p piece, lines int) {
	if lines > 0 {
		l.tags(`<a class="more"`, l.href(p), ">", english.Plural(lines, "more line"), "</a>")
	}
}

// lines writes consecutive lines. Those that look alike share an element, which keeps the page light.
func (l *listing) lines(lines []filediff.Line, ending string) {
	spans := markedLines(lines, ending)
	l.tags("<pre>")
	for i, line := range lines {
		element := l.elementOf(line)
		if i == 0 || element != l.elementOf(lines[i-1]) {
			l.tags("<", element, ">")
		}
		l.tags(string(line.Op))
		l.spans(spans[i])
		l.tags("\n")
		if i+1 == len(lines) || element != l.elementOf(lines[i+1]) {
			l.tags("</", element, ">")
		}
	}
	l.tags("</pre>")
}

// elementOf shows the lines of other causes as it shows context, but for their signs.
func (l *listing) elementOf(line filediff.Line) string {
	switch {
	case !l.isOwn(line):
		return "span"
	case line.Op == filediff.Insert:
		return "ins"
	default:
		return "del"
	}
}

// markedLines returns the spans of each line, with the changed words marked in the lines that were edited.
func markedLines(lines []filediff.Line, ending string) [][]span {
	spans := make([][]span, len(lines))
	for i, line := range lines {
		spans[i] = []span{{text: strings.TrimSuffix(line.Text, ending)}}
	}
	for rest := lines; len(rest) > 0; {
		var removed, added []filediff.Line
		_, rest = takeRun(rest, filediff.Keep)
		start := len(lines) - len(rest)
		removed, rest = takeRun(rest, filediff.Delete)
		added, rest = takeRun(rest, filediff.Insert)
		for _, pair := range pairLines(textsOf(removed), textsOf(added)) {
			i := start + pair.removed
			j := start + len(removed) + pair.added
			spans[i], spans[j] = markChanges(spans[i][0].text, spans[j][0].text)
		}
	}
	return spans
}
