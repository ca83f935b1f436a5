package report

import (
	"html/template"
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/trace"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

const (
	// reviewBytes is the part of [pageBytes] for the hunks that are shown under their causes.
	reviewBytes = 8 << 20
	// pageIllustrated is how many entries of a page get their typical hunks. The others have only the fold.
	pageIllustrated = 500
	// openDoubts is how many of the hunks that need eyes are in view at once.
	openDoubts = 50
)

// htmlReview shows the hunks of traced files under their causes. The ID of a cause is also its ID on the page.
type htmlReview struct {
	*review
	// labels has a short name for each cause, and unlisted has the causes that the page has no room for.
	labels   map[string]string
	unlisted map[string]bool
	// The list of files fills in these IDs, for what it has room for.
	fileIDs map[*filediff.File]string
	lineIDs map[*filediff.Line]string
	// room is the number of bytes left for hunks. illustrated counts the entries that have their typical hunks.
	room, illustrated int
}

// htmlDoubts is what needs eyes.
type htmlDoubts struct {
	Count, LeftOut int
	Open, Folded   template.HTML
}

// htmlShare is the hunks of one entry.
type htmlShare struct {
	Counts, Hunks string
	// Typical has a few lines for each language. All is "" if those lines are all that there is.
	Typical, All template.HTML
}

// htmlEntry is a cause that leaves the API as it is.
type htmlEntry struct {
	ID, Name string
	Message  template.HTML
	Share    *htmlShare
}

// newHTMLReview returns nil unless the files were traced.
func newHTMLReview(r *Report, options Options) *htmlReview {
	traced := newReview(r.Files)
	if traced == nil {
		return nil
	}
	v := &htmlReview{
		review:   traced,
		labels:   map[string]string{trace.Edit: "edit: needs your eyes"},
		unlisted: map[string]bool{},
		fileIDs:  map[*filediff.File]string{},
		lineIDs:  map[*filediff.Line]string{},
		room:     reviewBytes,
	}
	var changes []diff.Change
	for _, s := range pageSections(r, options) {
		changes = append(changes, s.changes...)
		for _, f := range s.folds {
			changes = append(changes, f.changes...)
		}
	}
	for i, c := range append(changes, r.API.Of(diff.None)...) {
		v.labels[c.ID] = labelOf(&c)
		v.unlisted[c.ID] = i >= pageChanges
	}
	for _, cause := range otherCauses {
		v.labels[cause.name] = cause.name
	}
	return v
}

// labelOf names a change in a few words, such as "property-added Crate.size".
func labelOf(c *diff.Change) string {
	name := c.Token[strings.LastIndex(c.Token, ":")+1:]
	if c.Kind == "provider" {
		name = "Provider" // The provider's token ends with the package's name.
	}
	if c.Member != "" {
		name += "." + c.Member
	}
	return c.Rule.ID + " " + diff.Printable(name)
}

// causeLinks writes a link to each of some causes.
func (v *htmlReview) causeLinks(m *markup, causes []string) {
	if len(causes) == 0 {
		m.tags(`<a href="#`, trace.Edit, `">no known cause</a>`)
	}
	for _, cause := range causes {
		if v.unlisted[cause] {
			m.tags("<a>")
		} else {
			m.tags(`<a href="#`)
			m.text(cause)
			m.tags(`">`)
		}
		m.text(v.labels[cause])
		m.tags("</a> ")
	}
}

// doubtsView returns nil if nothing needs eyes. The hunks take at most half of the room.
func (v *htmlReview) doubtsView() *htmlDoubts {
	if v == nil || len(v.doubts) == 0 {
		return nil
	}
	view := &htmlDoubts{Count: len(v.doubts)}
	open := v.newListing(needsEyes, needsEyes)
	folded := v.newListing(needsEyes, needsEyes)
	for i, p := range v.doubts {
		switch {
		case open.Len()+folded.Len() > v.room/2:
			view.LeftOut++
		case i < openDoubts:
			open.doubt(p)
		default:
			folded.doubt(p)
		}
	}
	view.Open = v.spend(open)
	view.Folded = v.spend(folded)
	return view
}

func needsEyes(line filediff.Line) bool {
	return line.Op != filediff.Keep && trace.NeedsEyes(line.Causes)
}

// spend takes the size of a listing from the room, and returns the listing's markup.
func (v *htmlReview) spend(l *listing) template.HTML {
	v.room -= l.Len()
	return template.HTML(l.String())
}

// changeView returns the hunks of a change, or nil if it has none.
func (v *htmlReview) changeView(c *diff.Change, illustrated bool) *htmlShare {
	if v == nil {
		return nil
	}
	return v.shareView(v.shareOf(*c), illustrated)
}

// foldView has only the typical hunks, since each change of a fold has its own.
func (v *htmlReview) foldView(f fold) *htmlShare {
	if v == nil {
		return nil
	}
	s := v.shareOf(f.changes...)
	if len(s.pieces) == 0 {
		return nil
	}
	return &htmlShare{Counts: s.counts(), Typical: v.typical(&s)}
}

func (v *htmlReview) shareView(s share, illustrated bool) *htmlShare {
	if len(s.pieces) == 0 {
		return nil
	}
	view := &htmlShare{Counts: s.counts(), Hunks: english.Plural(len(s.pieces), "hunk")}
	if illustrated && v.illustrated < pageIllustrated {
		view.Typical = v.typical(&s)
	}
	if view.Typical != "" && s.isAllTypical() {
		return view
	}
	all := v.newListing(s.has, s.declares)
	for i, p := range s.pieces {
		// No entry may take all the room of those that follow it.
		if all.Len() >= v.room/4 {
			all.leftOut(len(s.pieces)-i, s.typical)
			break
		}
		all.whole(p)
	}
	view.All = v.spend(all)
	return view
}

func (v *htmlReview) typical(s *share) template.HTML {
	if v.room <= 0 {
		return ""
	}
	v.illustrated++
	l := v.newListing(s.has, s.declares)
	for _, p := range s.typical {
		l.excerpt(p, s.excerpt(p))
	}
	return v.spend(l)
}

// isAllTypical reports whether the excerpts of the typical hunks have every line of the share.
func (s *share) isAllTypical() bool {
	isCut := func(p piece) bool {
		return p.hunk != nil && countLines(s.excerpt(p).Lines, s.has) < countLines(p.hunk.Lines, s.has)
	}
	return len(s.rest) == 0 && !slices.ContainsFunc(s.typical, isCut)
}

func countLines(lines []filediff.Line, matches func(filediff.Line) bool) int {
	count := 0
	for _, line := range lines {
		if matches(line) {
			count++
		}
	}
	return count
}

// othersView lists the causes that no section has.
func (v *htmlReview) othersView(result *diff.Result) []htmlEntry {
	if v == nil {
		return nil
	}
	var views []htmlEntry
	for _, e := range v.otherEntries(result) {
		id := slices.Collect(maps.Keys(e.causes))[0]
		if !v.unlisted[id] {
			view := htmlEntry{ID: id, Name: e.name, Message: withCodeSpans(e.message)}
			view.Share = v.shareView(e.share, true)
			views = append(views, view)
		}
	}
	return views
}
