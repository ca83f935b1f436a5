package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// share is the part of the changed files that one entry of a report accounts for.
type share struct {
	causes map[string]bool
	// pieces are in the order of their files. typical has one of them for each language, and rest has the others.
	pieces, typical, rest []piece
	added, removed        int
	// own has the indexes of the share's lines in each piece, in order. A hunk may serve hundreds of changes.
	own map[piece][]int
}

// shareOf returns the share of one change, or of the changes that are folded into one entry.
// It is empty if the review is nil.
func (v *review) shareOf(changes ...diff.Change) share {
	if v == nil {
		return share{}
	}
	var causes []string
	for i := range changes {
		causes = append(causes, changes[i].ID)
	}
	declaring := map[string]string{}
	for _, place := range changes[0].Places() {
		declaring[place.Language] = cmp.Or(declaring[place.Language], place.Language+"/"+place.File)
	}
	return v.shareOfCauses(causes, declaring)
}

// shareOfCauses takes, for some languages, the path of the file that declares what has changed.
func (v *review) shareOfCauses(causes []string, declaring map[string]string) share {
	s := share{causes: map[string]bool{}, own: map[piece][]int{}}
	for _, cause := range causes {
		s.causes[cause] = true
		for _, p := range v.pieces[cause] {
			if _, isSeen := s.own[p]; !isSeen {
				s.pieces = append(s.pieces, p)
			}
			s.own[p] = append(s.own[p], v.linesOf()[lineKey{p.hunk, cause}]...)
		}
	}
	for p, indexes := range s.own {
		slices.Sort(indexes)
		s.own[p] = slices.Compact(indexes)
	}
	slices.SortStableFunc(s.pieces, func(a, b piece) int {
		return cmp.Or(strings.Compare(a.file.Path, b.file.Path), cmp.Compare(a.start(), b.start()))
	})
	s.countLines()
	for _, language := range languages.All {
		s.pickTypical(language.Name, declaring[language.Name])
	}
	s.rest = slices.DeleteFunc(slices.Clone(s.pieces), func(p piece) bool { return slices.Contains(s.typical, p) })
	return s
}

// lineKey stands for the lines of a hunk that have a cause.
type lineKey struct {
	hunk  *filediff.Hunk
	cause string
}

func (v *review) indexLines() map[lineKey][]int {
	indexes := map[lineKey][]int{}
	for i := range v.Files {
		for j := range v.Files[i].Hunks {
			hunk := &v.Files[i].Hunks[j]
			for index, line := range hunk.Lines {
				for _, cause := range line.Causes {
					key := lineKey{hunk, cause}
					indexes[key] = append(indexes[key], index)
				}
			}
		}
	}
	return indexes
}

func (p piece) start() int {
	if p.hunk == nil {
		return 0
	}
	return p.hunk.NewStart
}

func (p piece) lines() []filediff.Line {
	if p.hunk == nil {
		return nil
	}
	return p.hunk.Lines
}

// has reports whether a line is one of the share's.
func (s *share) has(line filediff.Line) bool {
	return slices.ContainsFunc(line.Causes, func(cause string) bool { return s.causes[cause] })
}

func (s *share) declares(line filediff.Line) bool { return line.Declares && s.has(line) }

// first returns the index of the first of the share's lines in a piece that passes a test, or -1.
func (s *share) first(p piece, test func(filediff.Line) bool) int {
	for _, index := range s.own[p] {
		if test(p.hunk.Lines[index]) {
			return index
		}
	}
	return -1
}

func declares(line filediff.Line) bool { return line.Declares }

func describes(line filediff.Line) bool { return !line.Declares && strings.TrimSpace(line.Text) != "" }

func (s *share) countLines() {
	for p, indexes := range s.own {
		for _, index := range indexes {
			if p.hunk.Lines[index].Op == filediff.Insert {
				s.added++
			} else {
				s.removed++
			}
		}
	}
}

// pickTypical prefers a hunk of code to one of comments or imports, then the file that declares what has changed,
// and then the hunk that has the comment too, which is the declaration itself.
func (s *share) pickTypical(language, declaring string) {
	var best piece
	bestScore := -1
	for _, p := range s.pieces {
		if p.file.Language != language {
			continue
		}
		score := 0
		if s.first(p, declares) >= 0 {
			score += 8
		}
		if p.file.Path == declaring {
			score += 4
		}
		if s.first(p, describes) >= 0 {
			score += 2
		}
		if ofSource, _ := languages.OfFile(p.file.Path); ofSource != "" && p.hunk != nil {
			score++
		}
		if score > bestScore {
			best = p
			bestScore = score
		}
	}
	if best.file != nil {
		s.typical = append(s.typical, best)
	}
}

// counts spells the size of a share, such as "12 files, +340 -2".
func (s *share) counts() string {
	return english.Plural(countFiles(s.pieces), "file") + ", " + lineCounts(s.added, s.removed)
}

// describeRest spells what is folded, such as "9 more hunks in 4 files".
func (s *share) describeRest() string {
	return english.Plural(len(s.rest), "more hunk") + " in " + english.Plural(countFiles(s.rest), "file")
}

// excerptLines is the most lines that are shown of a typical hunk.
const excerptLines = 8

// excerpt returns the few lines of a piece that best show the share's change, as a hunk of their own.
func (s *share) excerpt(p piece) *filediff.Hunk {
	if p.hunk == nil {
		return nil
	}
	focus := s.first(p, declares)
	if focus < 0 {
		focus = max(0, s.first(p, func(filediff.Line) bool { return true }))
	}
	start := max(0, focus-1)
	if strings.TrimSpace(p.hunk.Lines[start].Text) == "" {
		start = focus
	}
	end := min(len(p.hunk.Lines), start+excerptLines)
	// One line that is not the share's is enough at the end.
	for end > focus+2 && !s.has(p.hunk.Lines[end-1]) && !s.has(p.hunk.Lines[end-2]) {
		end--
	}
	return p.hunk.Part(start, end)
}

// entry is a cause that no section of a report lists, with its share.
type entry struct {
	name string
	// message is written like [diff.Change.Message].
	message string
	share
}

// otherEntries lists the causes that leave the API as it is.
func (v *review) otherEntries(result *diff.Result) []entry {
	if v == nil {
		return nil
	}
	var entries []entry
	for _, c := range result.Of(diff.None) {
		message := naming.Title(c.Kind) + " " + diff.Quote(c.Token) + ": " + c.Message
		entries = append(entries, entry{name: c.Rule.ID, message: message, share: v.shareOf(c)})
	}
	for _, cause := range otherCauses {
		if v.pieces[cause.name] != nil {
			share := v.shareOfCauses([]string{cause.name}, nil)
			entries = append(entries, entry{name: cause.name, message: cause.message, share: share})
		}
	}
	return entries
}
