// Package impact works out what the changes between two versions of a package do to the stacks that use it.
//
// For each stack it takes three steps:
//
//  1. Find the stack's instances of the old version's resources (survey.go).
//  2. Follow their inputs to each value whose type has changed (sites.go).
//  3. Ask each change's rule what it does there (answers*.go).
package impact

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/state"
)

// Effect is what a change does to a resource, or may do.
type Effect uint8

// These are the effects, worst first.
const (
	Deleted Effect = iota
	Replaced
	NeedsEdit
	Updated
	Deprecated
	// Affected is any other difference in behaviour. It is never certain.
	Affected
)

func (e Effect) String() string {
	return [...]string{"deleted", "replaced", "edit", "updated", "deprecated", "affected"}[e]
}

// Destroys reports whether the resource as it is now comes to an end.
func (e Effect) Destroys() bool { return e == Deleted || e == Replaced }

// Finding is one place where a change touches a stack.
type Finding struct {
	Change *diff.Change
	// Resource is nil if the finding is about the program as a whole, such as a function that it may call.
	Resource *state.Resource
	Source   state.Position
	// Path is a property path in the schema's names, such as rules[0].prefix. A map's key is always [*].
	// The path is "" if the finding is about a whole resource.
	Path      string
	Effect    Effect
	IsCertain bool
	// Message says what changes and Advice what to do, in the program's spelling. Both are written like
	// [diff.Change.Message], and Advice may be "".
	Message, Advice string
	// Owner is what the program calls the function or type that has changed. It is set only if Resource is nil.
	Owner string

	// order is the position of the change among all changes.
	order int
}

// Group is the findings about one resource that are all certain, or all possible. The worst is first.
type Group []Finding

// Stack is what the changes do to one stack.
type Stack struct {
	*state.Stack
	// Languages are those that the program is taken to be in.
	Languages []string
	// UsesPackage is false if the state has no resource or provider of the package.
	UsesPackage bool
	// Certain and Possible have the worst effect first, and otherwise the order of the state, with the program last.
	Certain, Possible []Group
}

// Reach says how surely a change touches any of the stacks.
type Reach uint8

// These are the degrees of reach.
const (
	Untouched Reach = iota
	Possible
	Certain
)

// Result is what the changes do to some stacks.
type Result struct {
	// Package is the name that the stacks know the package by.
	Package string
	Stacks  []Stack
	// Reach has the changes that touch a stack, by their IDs.
	Reach map[string]Reach
}

// Upgrade is the two versions of a package, and their comparison.
type Upgrade struct {
	Old, New diff.Side
	Changes  *diff.Result
	// IsLanguageGiven is set if the compared languages stand for every stack's own.
	IsLanguageGiven bool
}

// Assess works out what an upgrade does to each stack. The comparison must include each stack's language.
func Assess(upgrade Upgrade, stacks []*state.Stack) *Result {
	result := &Result{Package: upgrade.Old.Package.Name, Reach: map[string]Reach{}}
	shared := newCatalog(upgrade)
	for _, stack := range stacks {
		s := newSurvey(shared, stack)
		assessed := Stack{Stack: stack, Languages: s.languages, UsesPackage: s.usesPackage}
		for _, findings := range s.run() {
			assessed.add(findings)
			for i := range findings {
				f := &findings[i]
				result.Reach[f.Change.ID] = max(result.Reach[f.Change.ID], f.reach())
			}
		}
		byWorst := func(a, b Group) int { return cmp.Compare(a[0].Effect, b[0].Effect) }
		slices.SortStableFunc(assessed.Certain, byWorst)
		slices.SortStableFunc(assessed.Possible, byWorst)
		result.Stacks = append(result.Stacks, assessed)
	}
	return result
}

func (f *Finding) reach() Reach {
	if f.IsCertain {
		return Certain
	}
	return Possible
}

// compareWeight puts a certain finding before a possible one, and otherwise the worse one first.
func compareWeight(a, b Finding) int {
	return cmp.Or(cmp.Compare(b.reach(), a.reach()), cmp.Compare(a.Effect, b.Effect))
}

// add takes all the findings about one resource.
func (s *Stack) add(findings []Finding) {
	slices.SortStableFunc(findings, compareWeight)
	certain := 0
	for certain < len(findings) && findings[certain].IsCertain {
		certain++
	}
	if certain > 0 {
		s.Certain = append(s.Certain, findings[:certain])
	}
	if certain < len(findings) {
		s.Possible = append(s.Possible, findings[certain:])
	}
}

// Only returns a comparison with just the changes of one reach.
func (r *Result) Only(changes *diff.Result, reach Reach) *diff.Result {
	only := *changes
	only.Changes = nil
	for i := range changes.Changes {
		if r.Reach[changes.Changes[i].ID] == reach {
			only.Changes = append(only.Changes, changes.Changes[i])
		}
	}
	return &only
}
