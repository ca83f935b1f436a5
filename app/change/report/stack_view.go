package report

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/impact"
	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// This file lays out a stack's findings for the formats that people read. All its texts are written like
// [diff.Change.Message], with what comes from a schema or a state between backticks.

type stackView struct {
	// Heading names the stack, and where its facts come from.
	Heading string
	// Verdict is "" if the report's own verdict is about just this stack.
	Verdict  string
	Sections []stackSection

	stack impact.Stack
}

// stackSection is the resources that share a fate.
type stackSection struct {
	Title    string
	Severity diff.Severity
	Entries  []stackEntry

	isCertain bool
}

// stackEntry is one resource with its certain findings, or all the resources that have the same possible findings.
type stackEntry struct {
	// Component names what the resources are inside, or is "".
	Component string
	Resources []stackResource
	// More counts the resources that are not listed, in a sentence. It may be "".
	More  string
	Items []stackItem
}

type stackResource struct {
	Label  string
	source state.Position
}

type stackItem struct {
	Message, Advice string
	// Rule is "" for an item that stands for several changes.
	Rule string
}

// mostListed is how many resources, or changes that leave no trace, are listed where they are only possible.
const mostListed = 12

func (r *Report) stackViews(options Options) []stackView {
	var views []stackView
	for _, stack := range r.worstStacksFirst() {
		view := stackView{Heading: r.describeStack(stack), stack: stack}
		switch {
		case !stack.UsesPackage:
			view.Verdict = "The state has no resource or provider of " + diff.Quote(r.Stacks.Package) + "."
		case len(r.Stacks.Stacks) > 1:
			view.Verdict = r.stackVerdict([]impact.Stack{stack}, diff.Quote)
		}
		groups := slices.Concat(stack.Certain, stack.Possible)
		for len(groups) > 0 {
			title := titleOfFate(&groups[0][0])
			end := slices.IndexFunc(groups, func(g impact.Group) bool { return titleOfFate(&g[0]) != title })
			if end < 0 {
				end = len(groups)
			}
			view.Sections = append(view.Sections, newStackSection(title, groups[:end], options))
			groups = groups[end:]
		}
		views = append(views, view)
	}
	dropRepeats(views)
	return views
}

// dropRepeats lists only once what every program in a language may use without a trace.
func dropRepeats(views []stackView) {
	var earlier []*stackView
	for i := range views {
		entry := views[i].traceless()
		if entry == nil {
			continue
		}
		isSame := func(other *stackView) bool { return slices.Equal(other.traceless().Items, entry.Items) }
		if first := slices.IndexFunc(earlier, isSame); first >= 0 {
			entry.Items = []stackItem{{Message: "As for the program of " + diff.Quote(earlier[first].stack.Name) + "."}}
		} else {
			earlier = append(earlier, &views[i])
		}
	}
}

// traceless returns the entry of the possible findings about the program as a whole, or nil. It is always the last.
func (v *stackView) traceless() *stackEntry {
	isOfProgram := func(group impact.Group) bool { return group[0].Resource == nil }
	if !slices.ContainsFunc(v.stack.Possible, isOfProgram) {
		return nil
	}
	entries := v.Sections[len(v.Sections)-1].Entries
	return &entries[len(entries)-1]
}

func (r *Report) describeStack(stack impact.Stack) string {
	var facts []string
	if stack.File != stack.Name {
		facts = append(facts, diff.Quote(stack.File))
	}
	if len(stack.Languages) == 1 {
		facts = append(facts, listLanguages(stack.Languages))
	} else {
		facts = append(facts, "judged in "+listLanguages(stack.Languages))
	}
	if versions := versionsOf(stack, r.Stacks.Package); len(versions) > 0 {
		facts = append(facts, "on "+diff.Quote(r.Stacks.Package+" "+english.List(versions)))
	}
	return "Stack " + diff.Quote(stack.Name) + " (" + strings.Join(facts, ", ") + ")"
}

func versionsOf(stack impact.Stack, pkg string) []string {
	return slices.Sorted(maps.Keys(stack.Versions(pkg)))
}

var titleOfEffect = map[impact.Effect]string{
	impact.Deleted:    "Will be deleted",
	impact.Replaced:   "Will be replaced",
	impact.NeedsEdit:  "Needs an edit",
	impact.Updated:    "Will be updated",
	impact.Deprecated: "Uses something deprecated",
}

func titleOfFate(f *impact.Finding) string {
	switch {
	case f.IsCertain:
		return titleOfEffect[f.Effect]
	case f.Effect.Destroys():
		return "Possible: may be replaced or deleted"
	default:
		return "Possible: may be affected"
	}
}

func newStackSection(title string, groups []impact.Group, options Options) stackSection {
	worst := &groups[0][0]
	section := stackSection{Title: title, Severity: severityOfEffect(worst), isCertain: worst.IsCertain}
	for _, inComponent := range byComponent(groups) {
		component := describeComponents(inComponent[0][0].Resource)
		for _, alike := range mergePossible(inComponent) {
			section.Entries = append(section.Entries, newStackEntry(component, alike, options))
		}
	}
	return section
}

// byComponent puts the resources that are inside no component first, and the program as a whole last.
func byComponent(groups []impact.Group) [][]impact.Group {
	parts := [][]impact.Group{nil}
	positions := map[*state.Resource]int{nil: 0}
	var program []impact.Group
	for _, group := range groups {
		if group[0].Resource == nil {
			program = append(program, group)
			continue
		}
		component := group[0].Resource.Component()
		if _, isKnown := positions[component]; !isKnown {
			positions[component] = len(parts)
			parts = append(parts, nil)
		}
		parts[positions[component]] = append(parts[positions[component]], group)
	}
	return slices.DeleteFunc(append(parts, program), func(part []impact.Group) bool { return part == nil })
}

// mergePossible joins the resources that have the same possible findings, as all of one type do for an output.
func mergePossible(groups []impact.Group) [][]impact.Group {
	var merged [][]impact.Group
	positions := map[string]int{}
	for _, group := range groups {
		if group[0].IsCertain {
			merged = append(merged, []impact.Group{group})
			continue
		}
		var key strings.Builder
		for i := range group {
			key.WriteString(group[i].Message)
			key.WriteString(group[i].Advice)
		}
		if _, isKnown := positions[key.String()]; !isKnown {
			positions[key.String()] = len(merged)
			merged = append(merged, nil)
		}
		at := positions[key.String()]
		merged[at] = append(merged[at], group)
	}
	return merged
}

func newStackEntry(component string, alike []impact.Group, options Options) stackEntry {
	entry := stackEntry{Component: component, Items: itemsOf(alike[0], options)}
	listed := alike
	if !options.All && len(alike) > mostListed && !alike[0][0].Effect.Destroys() {
		listed = alike[:mostListed]
		entry.More = "and " + strconv.Itoa(len(alike)-mostListed) + " more, which `--all` lists"
	}
	for _, group := range listed {
		entry.Resources = append(entry.Resources, stackResource{describeResource(&group[0]), group[0].Source})
	}
	return entry
}

// describeComponents returns "" unless a resource, which may be nil, is inside a component.
func describeComponents(resource *state.Resource) string {
	if resource == nil || resource.Component() == nil {
		return ""
	}
	var names []string
	for component := resource.Component(); component != nil; component = component.Component() {
		names = append(names, diff.Quote(component.Name)+" ("+diff.Quote(component.Type)+")"+at(component.Source))
	}
	return "In component " + strings.Join(names, ", which is in ")
}

func at(source state.Position) string {
	if source.File == "" {
		return ""
	}
	// A position is of no use once it is cut short, as diff.Quote would.
	return " at `" + strings.ReplaceAll(diff.Printable(source.String()), "`", "'") + "`"
}

// describeResource names the resource of a finding. It says of one that is replaced or deleted what guards it.
func describeResource(f *impact.Finding) string {
	r := f.Resource
	switch {
	case r == nil:
		return "The program" + at(f.Source)
	case r.IsDefaultProvider:
		return "The stack's config, for provider " + diff.Quote(r.Name)
	}
	label := diff.Quote(r.Name) + " (" + diff.Quote(r.Type) + ")" + at(f.Source)
	switch {
	case r.IsExternal:
		return label + ", which is only looked up"
	case !f.Effect.Destroys():
		return label
	case r.IsProtected:
		return label + ": protected, so the engine will refuse"
	case r.IsRetained:
		return label + ": not protected, but retained, so the old one stays behind"
	default:
		return label + ": not protected"
	}
}

func itemsOf(group impact.Group, options Options) []stackItem {
	var items []stackItem
	isTraceless := group[0].Resource == nil && !group[0].IsCertain
	if isTraceless && !options.All && len(group) > mostListed {
		group, items = foldTraceless(group)
	}
	var listed []stackItem
	for i := range group {
		f := &group[i]
		item := stackItem{Message: f.Message, Advice: f.Advice, Rule: f.Change.Rule.ID}
		if f.Change.Accepted != "" {
			item.Advice = strings.TrimSpace(item.Advice + " It is accepted: " + diff.Quote(f.Change.Accepted) + ".")
		}
		// A setting changes twice, as a config variable and as the provider's input.
		isRepeat := f.Resource != nil && f.Resource.IsDefaultProvider && slices.Contains(listed, item)
		if !isRepeat {
			listed = append(listed, item)
		}
	}
	return append(listed, items...)
}

// foldTraceless makes one item of the changes to functions and types, and returns the other findings too.
func foldTraceless(group impact.Group) (rest impact.Group, folds []stackItem) {
	var functions []string
	types := map[string]bool{}
	for i := range group {
		f := &group[i]
		switch f.Change.Kind {
		case "function":
			functions = append(functions, diff.Quote(f.Owner))
		case "type", "enum":
			types[f.Owner] = true
		default:
			rest = append(rest, *f)
		}
	}
	slices.Sort(functions)
	names := slices.Compact(functions)
	if len(names) > mostNamed {
		names = append(names[:mostNamed], english.Plural(len(names)-mostNamed, "more function"))
	}
	if len(types) > 0 {
		names = append(names, english.Plural(len(types), "type"))
	}
	if count := len(group) - len(rest); count > 0 {
		message := english.Plural(count, "change") + agree(count, " is", " are") + " to " + english.List(names) + "."
		folds = []stackItem{{Message: message, Advice: "See whether the program uses any. `--all` lists the changes."}}
	}
	return rest, folds
}
