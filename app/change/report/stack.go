package report

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/impact"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// stackWriters write a report that has stacks. The JSON and the HTML of such a report only gain a part.
var stackWriters = map[string]func(io.Writer, *Report, Options) error{
	"text":      writeStackText,
	"markdown":  writeStackMarkdown,
	"json":      writeJSON,
	"html":      writeStackHTML,
	"github":    writeStackGitHub,
	"changelog": writeStackChangelog,
}

// ForStacks returns the same format for a report that has stacks.
func (f Format) ForStacks() Format { return Format{Name: f.Name, Write: stackWriters[f.Name]} }

// OnlyCertain returns the report with just the changes that certainly touch a stack, if it has stacks.
func (r *Report) OnlyCertain() *Report {
	if r.Stacks == nil {
		return r
	}
	return r.only(impact.Certain)
}

// CertainBumpWarning is "" unless the bump is too small for the changes that certainly touch a stack.
func (r *Report) CertainBumpWarning() string { return r.OnlyCertain().versionWarning() }

func (r *Report) only(reach impact.Reach) *Report {
	only := *r
	only.API = r.Stacks.Only(r.API, reach)
	only.Stacks = nil
	return &only
}

// others returns a report of the changes that touch no stack. It has no changes unless all are to be listed.
func (r *Report) others(options Options) *Report {
	others := r.only(impact.Untouched)
	if !options.All {
		others.API.Changes = nil
	}
	return others
}

// stackLimits ends every report on stacks.
const stackLimits = "A state does not show which outputs a program reads, which functions it calls, what its secrets " +
	"hold, or code that did not run. A schema does not show all that a provider does. Run `pulumi preview` " +
	"before you upgrade."

// stackVerdict counts the changes that touch some stacks, and says what becomes of their resources.
// It is written like [diff.Change.Message], except that the stacks' names are bare: spell makes them safe.
func (r *Report) stackVerdict(stacks []impact.Stack, spell func(string) string) string {
	certain := map[*diff.Change]bool{}
	var touched []impact.Stack
	for _, stack := range stacks {
		addChanges(certain, stack.Certain)
		if len(stack.Certain) > 0 {
			touched = append(touched, stack)
		}
	}
	touching := maps.Clone(certain)
	for _, stack := range stacks {
		addChanges(touching, stack.Possible)
	}
	verdict := strconv.Itoa(len(certain)) + " of " + english.Plural(len(r.API.Changes), "change")
	verdict += agree(len(certain), " touches ", " touch ")
	possible := len(touching) - len(certain)
	if len(certain) == 0 {
		verdict += nameStacks(stacks, len(stacks), spell) + " for certain."
		if possible > 0 {
			verdict += " " + strconv.Itoa(possible) + " may."
		}
		return verdict
	}
	verdict += nameStacks(touched, len(stacks), spell) + ": " + describeEffects(touched) + "."
	if possible > 0 {
		verdict += " " + english.Plural(possible, "more change") + " may touch " + agree(len(stacks), "it.", "a stack.")
	}
	return verdict
}

func addChanges(changes map[*diff.Change]bool, groups []impact.Group) {
	for _, group := range groups {
		for i := range group {
			changes[group[i].Change] = true
		}
	}
}

func agree(count int, singular, plural string) string {
	if count == 1 {
		return singular
	}
	return plural
}

// nameStacks lists some of the stacks, or counts them if the list would be long.
func nameStacks(stacks []impact.Stack, total int, spell func(string) string) string {
	const longestList = 48
	names := make([]string, len(stacks))
	for i, stack := range stacks {
		names[i] = spell(stack.Name)
	}
	list := english.List(names)
	switch {
	case len(list) <= longestList:
		return list
	case total == 1:
		return "the stack"
	case len(stacks) == total:
		return "the " + english.Plural(total, "stack")
	default:
		return strconv.Itoa(len(stacks)) + " of " + english.Plural(total, "stack")
	}
}

// effectWords has what the verdict says of one resource and of several, in the verdict's order.
var effectWords = []struct {
	effect           impact.Effect
	singular, plural string
}{
	{impact.NeedsEdit, "needs an edit", "need an edit"},
	{impact.Replaced, "will be replaced", "will be replaced"},
	{impact.Deleted, "will be deleted", "will be deleted"},
	{impact.Updated, "will be updated", "will be updated"},
	{impact.Deprecated, "uses something deprecated", "use something deprecated"},
}

// describeEffects counts each resource once, under the worst that will happen to it.
func describeEffects(stacks []impact.Stack) string {
	counts := map[impact.Effect]int{}
	programs := 0
	for _, stack := range stacks {
		for _, group := range stack.Certain {
			if group[0].Resource == nil {
				programs++
			} else {
				counts[group[0].Effect]++
			}
		}
	}
	var clauses []string
	for _, words := range effectWords {
		count := counts[words.effect]
		subject := strconv.Itoa(count)
		if clauses == nil {
			subject = english.Plural(count, "resource")
		}
		if count > 0 {
			clauses = append(clauses, subject+" "+agree(count, words.singular, words.plural))
		}
	}
	if programs > 0 {
		subject := agree(len(stacks), "the program", english.Plural(programs, "program"))
		clauses = append(clauses, subject+agree(programs, " needs", " need")+" new imports")
	}
	if len(clauses) > 1 {
		clauses[len(clauses)-1] = "and " + clauses[len(clauses)-1]
	}
	return strings.Join(clauses, ", ")
}

// stackSeverity colours the verdict. It is never that of a compatible change, since no upgrade is known to be safe.
func (r *Report) stackSeverity() diff.Severity {
	worst := diff.None
	for _, stack := range r.Stacks.Stacks {
		if len(stack.Certain) > 0 {
			worst = max(worst, severityOfEffect(&stack.Certain[0][0]))
		}
	}
	return worst
}

func severityOfEffect(f *impact.Finding) diff.Severity {
	switch {
	case f.IsCertain && f.Effect <= impact.NeedsEdit:
		return diff.Breaking
	case f.IsCertain && f.Effect == impact.Updated, f.Effect.Destroys():
		return diff.Risky
	default:
		return diff.None
	}
}

// countOthers is the one line for the changes that touch no stack. It is "" if there are none.
func (r *Report) countOthers(options Options) string {
	count := len(r.API.Changes) - len(r.Stacks.Reach)
	if count == 0 {
		return ""
	}
	sentence := english.Plural(count, "other change") + agree(count, " touches", " touch") + " nothing that " +
		agree(len(r.Stacks.Stacks), "the state shows", "the states show")
	if options.All {
		return sentence + ":"
	}
	return sentence + ". `--all` lists " + agree(count, "it.", "them.")
}

// stackNotes are the sentences on what the report does not cover.
func (r *Report) stackNotes() []string { return append(slices.Clone(r.notCompared()), stackLimits) }

// worstStacksFirst puts the stacks in which something is replaced or deleted at the top.
func (r *Report) worstStacksFirst() []impact.Stack {
	rank := func(stack impact.Stack) impact.Effect {
		if len(stack.Certain) == 0 {
			return impact.Affected
		}
		return stack.Certain[0][0].Effect
	}
	byRank := func(a, b impact.Stack) int { return cmp.Compare(rank(a), rank(b)) }
	return slices.SortedStableFunc(slices.Values(r.Stacks.Stacks), byRank)
}
