package report

import (
	"io"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
)

// htmlStacks is what templates/report/stacks.html shows.
type htmlStacks struct {
	Views  []stackView
	Others string
	// LeftOut counts the entries for which the page has no room.
	LeftOut int
}

// writeStackHTML writes the page of the changes that touch no stack, with the stacks' verdict and findings on top.
func writeStackHTML(out io.Writer, r *Report, options Options) error {
	page := newHTMLPage(r.others(options), options)
	page.Verdict = r.stackVerdict(r.Stacks.Stacks, diff.Printable)
	page.Worst = r.stackSeverity().String()
	page.Warning = ""
	page.Bump = ""
	page.NotCompared = append(page.NotCompared, withCodeSpans(stackLimits))
	page.Stacks = &htmlStacks{Views: r.stackViews(options), Others: r.countOthers(options)}
	page.Stacks.trim()
	if page.Sections == nil {
		page.Languages = nil
	}
	return page.write(out)
}

// trim keeps the page quick. It spends its room on what is certain first, in whichever stack.
func (h *htmlStacks) trim() {
	room := pageChanges
	for _, isCertain := range []bool{true, false} {
		for _, view := range h.Views {
			for i := range view.Sections {
				s := &view.Sections[i]
				if s.isCertain != isCertain {
					continue
				}
				kept := min(len(s.Entries), room)
				room -= kept
				h.LeftOut += len(s.Entries) - kept
				s.Entries = s.Entries[:kept]
			}
		}
	}
}

// Count is the number of items, which are what the page's filter counts.
func (s stackSection) Count() int {
	count := 0
	for _, entry := range s.Entries {
		count += len(entry.Items)
	}
	return count
}

// Names lets the page's filter find an entry by any of its resources, or by its component.
func (e stackEntry) Names() string {
	names := []string{e.Component}
	for _, resource := range e.Resources {
		names = append(names, resource.Label)
	}
	return bare(strings.Join(names, " "))
}
