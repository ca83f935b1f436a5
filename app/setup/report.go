package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// mostListed is how many lines a list shows, unless all are asked for.
const mostListed = 60

// report is text for a terminal. No name from the repository can put a control character into it.
type report struct {
	strings.Builder
	listsAll bool
}

func (r *report) section(title string) { r.WriteString("\n" + title + "\n") }

func (r *report) line(depth int, text string) {
	r.WriteString(strings.Repeat("  ", depth) + diag.Printable(text) + "\n")
}

// list prints the first lines of a list, or "None." if it is empty.
func (r *report) list(depth int, lines []string) {
	if len(lines) == 0 {
		r.line(depth, "None.")
	}
	for i, line := range lines {
		if i == mostListed && !r.listsAll {
			r.line(depth, fmt.Sprintf("... and %d more; gen init --dry-run --all lists them.", len(lines)-i))
			return
		}
		r.line(depth, line)
	}
}

// Report says what the switch does, and whether it is safe. It reads the committed SDKs,
// so call it before [Switch.Apply].
func (s *Switch) Report(listsAll bool) string {
	r := &report{listsAll: listsAll}
	steps := s.steps()
	if len(s.sdks) == 0 {
		r.line(0, "Nothing can be switched yet, and no file is changed.")
		r.steps(steps)
		return r.String()
	}
	names := s.lostNames()
	replacing, others := s.changedInputs()
	r.line(0, s.verdict(len(names), len(replacing), len(steps)))
	s.reportFiles(r)
	if slices.ContainsFunc(s.sdks, func(sdk *switchedSDK) bool { return sdk.isPulumis }) {
		r.section("Public names that the committed SDKs declare, and ours lack")
		r.list(1, names)
		r.line(1, "This compares the names in each module. "+
			"It cannot see a changed type or signature, nor a lost member whose name")
		r.line(1, "another class has, and it leaves out internal helpers. "+
			"To be sure, compile your examples against the new SDKs.")
		s.reportPackages(r)
		reportInputs(r, replacing, others)
	}
	r.steps(steps)
	return r.String()
}

func (s *Switch) verdict(lostNames, replacingInputs, steps int) string {
	titles := english.List(languages.Titles(languages.Names(s.languages)))
	var concerns []string
	if lostNames > 0 {
		concerns = append(concerns, english.Plural(lostNames, "public name")+" would be lost")
	}
	if replacingInputs > 0 {
		concerns = append(concerns, english.Plural(replacingInputs, "input")+" could replace a resource")
	}
	if steps > 0 {
		concerns = append(concerns, english.Plural(steps, "step")+" to take by hand")
	}
	switch {
	case !s.isPossible():
		return "Hand-written files are in the way of the switch, and no file is changed."
	case s.isDone() && s.IsComplete():
		return "gen writes the SDKs for " + titles + " already, and no file is changed."
	case !s.IsComplete():
		return "The switch covers " + titles + ", and is not complete: " + strings.Join(concerns, "; ") + "."
	case len(concerns) > 0:
		return "The switch covers " + titles + ". Read on: " + strings.Join(concerns, "; ") + "."
	default:
		return "The switch covers " + titles + ". Nothing was found that would break their users."
	}
}

func (s *Switch) reportFiles(r *report) {
	var written, leftovers, kept []string
	for _, e := range s.edits {
		written = append(written, e.path)
	}
	for _, sdk := range s.sdks {
		if !sdk.isUpToDate {
			written = append(written, sdk.folder+", with "+english.Plural(len(sdk.planned), "file"))
		}
		leftovers = append(leftovers, sdk.leftovers...)
		kept = append(kept, sdk.kept...)
	}
	r.section("Files that are written")
	r.list(1, written)
	r.section("Files that go, because only Pulumi's generator wrote them")
	r.list(1, leftovers)
	r.section("Files that stay, because a person or the build wrote them")
	r.list(1, kept)
}

func (s *Switch) lostNames() []string {
	var lines []string
	for _, sdk := range s.sdks {
		for _, lost := range sdk.lostNames() {
			lines = append(lines, lost.name+", in "+lost.file)
		}
	}
	return lines
}

func (s *Switch) reportPackages(r *report) {
	r.section("Packages, before and after")
	for _, sdk := range s.sdks {
		if !sdk.isPulumis {
			continue
		}
		r.line(1, sdk.Title)
		name, _ := sdk.Peer.Distribution.Find(sdk.folder)
		r.line(2, compared("name", name, sdk.distribution()))
		r.line(2, compared("version", s.stampOf(sdk.Language), sdk.Version))
		for _, minimum := range sdk.Minimums {
			stated, _ := minimum.Find(sdk.folder)
			stated, _, _ = strings.Cut(stated, ";") // A marker of pip's follows.
			after := minimum.Range
			// The user's own manifest stays as it is.
			if minimum.Above || minimum.Raise != "" {
				after = plan.AtLeast(stated, minimum.Range)
			}
			if stated == "" && strings.HasSuffix(after, "*") {
				r.line(2, minimum.Name+": the newest "+after)
				continue
			}
			r.line(2, compared(minimum.Name, stated, after))
		}
	}
}

func (sdk *switchedSDK) distribution() string {
	for decl := range sdk.Decls() {
		if decl.Role == api.Distribution {
			return decl.Name
		}
	}
	return ""
}

func compared(what, before, after string) string {
	if before == after {
		return what + ": " + cmp.Or(before, "not stated") + ", unchanged"
	}
	return what + ": " + cmp.Or(before, "not stated") + " -> " + cmp.Or(after, "not stated")
}

// changedInputs returns a line for each input that some switched SDK sends otherwise than it did.
func (s *Switch) changedInputs() (replacing, others []string) {
	for _, change := range findInputChanges(s.pkg, s.build.isBridged) {
		var titles []string
		for _, sdk := range s.sdks {
			if sdk.isPulumis && slices.Contains(sdk.Peer.Omits, change.omission) {
				titles = append(titles, sdk.Title)
			}
		}
		line := fmt.Sprintf("%s %s: %s (%s)",
			change.resource.Token, change.path, change.omission, strings.Join(titles, ", "))
		switch {
		case len(titles) == 0:
		case change.canReplace:
			replacing = append(replacing, line)
		default:
			others = append(others, line)
		}
	}
	return replacing, others
}

func reportInputs(r *report, replacing, others []string) {
	r.section("Inputs that the SDKs now send or mark")
	if len(replacing)+len(others) == 0 {
		r.list(1, nil)
		return
	}
	r.line(1, "These can replace a resource, or for a provider every resource that it made, "+
		"unless the provider filled them in already:")
	r.list(2, replacing)
	r.line(1, "These show as an update at most, as far as the schema tells. "+
		"A provider may replace for more than its schema says:")
	r.list(2, others)
}

func (r *report) steps(steps []step) {
	r.section("Left to do by hand")
	if len(steps) == 0 {
		r.line(1, "Nothing.")
	}
	for i, s := range steps {
		r.line(1, fmt.Sprintf("%d. %s", i+1, s.text))
		for _, detail := range s.details {
			r.line(3, detail)
		}
	}
}
