package impact

import (
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file has the answers about whole resources, and about the package that they are in.

// survives reports whether the engine takes an instance to be one of a new resource, by its token or by an alias.
// What a program only reads has nothing to lose.
func (in *instance) survives(as *model.Resource) bool {
	return in.IsExternal || typeInState(as) == in.Type || slices.Contains(as.Aliases, in.Type)
}

func (in *instance) aliasAdvice() string {
	return "To keep it, give it an alias with the type " + diff.Quote(in.Type) + "."
}

// destroy reports an instance that is replaced or deleted. A resource's URN has the types of all its parents, so
// the resources below the instance go with it.
func (q *inquiry) destroy(in *instance, o outcome) {
	o.doubt = in.root().doubt
	q.reportWhole(in.Resource, o)
	message := "It is inside " + diff.Quote(in.Name) + ", which is " + o.effect.String() + "."
	if !in.IsComponent {
		o.effect = Replaced
	}
	o.advice = ""
	var visit func(parent *state.Resource)
	visit = func(parent *state.Resource) {
		for _, child := range q.children[parent] {
			if !child.IsExternal {
				q.record(q.finding(child, message, o))
			}
			visit(child)
		}
	}
	visit(in.Resource)
}

func (q *inquiry) resourceRemoved() {
	successor, _ := q.Successor.(*model.Resource)
	for in := range q.declared(q.Owner) {
		switch {
		case in.IsExternal, successor != nil && in.survives(successor):
			q.reportWhole(in.Resource, outcome{NeedsEdit, in.root().doubt, q.guidance()})
		case successor != nil && !q.IsGuess:
			q.destroy(in, outcome{effect: Replaced, advice: sentences(q.guidance(), in.aliasAdvice())})
		case successor != nil:
			advice := "If the guess is right, an alias with the type " + diff.Quote(in.Type) + " keeps it."
			q.destroy(in, outcome{effect: Deleted, advice: sentences(q.guidance(), advice)})
		default:
			const advice = "Take it out of the program. To keep what it made, first run `pulumi state delete` on it."
			q.destroy(in, outcome{effect: Deleted, advice: sentences(advice, q.guidance())})
		}
	}
}

func (q *inquiry) tokenChanged() {
	after := q.After.(*model.Resource)
	for in := range q.declared(q.Owner) {
		if !in.survives(after) {
			q.destroy(in, outcome{effect: Replaced, advice: in.aliasAdvice()})
		}
	}
}

func (q *inquiry) aliasRemoved() {
	for in := range q.declared(q.Owner) {
		if in.Type == q.Alias && !in.IsExternal {
			advice := "To keep it, update the stack with the old version first."
			q.destroy(in, outcome{effect: Replaced, advice: advice})
		}
	}
}

// nameChanged also stands for a change of token, which a report leaves out where the name changes with it.
func (q *inquiry) nameChanged() {
	rename := outcome{effect: NeedsEdit, doubt: unsaidDoubt, advice: q.guidance()}
	if !q.isRenamed() {
		q.mayBeUsedWith(rename)
	} else {
		rename.advice = sentences("Write "+q.newName()+" in its place.", rename.advice)
		q.renamed(rename)
	}
	after, isResource := q.After.(*model.Resource)
	if !isResource {
		return
	}
	for in := range q.declared(q.Owner) {
		if !in.survives(after) {
			q.destroy(in, outcome{effect: Replaced, advice: sentences(rename.advice, in.aliasAdvice())})
		}
	}
}

// renamed is certain of resources and inputs. A program can use a type or an enum's member without naming it.
func (q *inquiry) renamed(o outcome) {
	switch before := q.Before.(type) {
	case *model.Resource:
		for in := range q.declared(before) {
			q.reportWhole(in.Resource, outcome{NeedsEdit, in.root().doubt, o.advice})
		}
	case *model.Property:
		for at := range q.given {
			if at.isConfig() {
				q.settingRenamed(at)
			} else {
				q.reportInput(at, outcome{NeedsEdit, at.writerDoubt(before), o.advice})
			}
		}
		q.mayBeReached(o)
	case *model.Member:
		for _, at := range q.memberSites() {
			q.reportInput(at, outcome{NeedsEdit, spellingDoubt, o.advice})
		}
		q.mayBeReached(o)
	default:
		q.mayBeUsedWith(o)
	}
}

// kindChanged is never certain: the URN stays, and the provider decides what becomes of the instance.
func (q *inquiry) kindChanged() {
	o := outcome{effect: Replaced, doubt: unsaidDoubt, advice: "Check its options, and what a preview does to it."}
	for in := range q.declared(q.Owner) {
		if in.IsExternal {
			q.reportWhole(in.Resource, outcome{NeedsEdit, in.root().doubt, "A component cannot be looked up."})
		} else {
			q.reportWhole(in.Resource, o)
		}
	}
}

// packageRenamed points at one line that uses the package, since the state does not say where the imports are.
func (q *inquiry) packageRenamed() {
	o := outcome{effect: NeedsEdit, doubt: unsaidDoubt, advice: "Install and import the package by its new name."}
	var user *instance
	for _, resource := range q.usedResources {
		for in := range q.declared(resource) {
			if !in.isMadeByPlugin && (user == nil || in.IsInProgram && !user.IsInProgram) {
				user = in
			}
		}
	}
	var source state.Position
	if user != nil {
		o.doubt = ""
		source = user.Source
	}
	f := q.whole(nil, o)
	f.Source = source
	q.record(f)
	q.packageTokensChanged()
}

func (q *inquiry) pluginChanged() {
	q.mayBehaveDifferently()
	q.packageTokensChanged()
}

// packageTokensChanged reports the instances that are lost because every token starts with the package's name.
func (q *inquiry) packageTokensChanged() {
	// Only the change of the schema's own name accounts for that, and not a new name on npm beside it.
	if q.change.Path != "/name" {
		return
	}
	for _, resource := range q.usedResources {
		after, _ := q.Counterpart(resource).(*model.Resource)
		for in := range q.declared(resource) {
			if after != nil && !in.survives(after) {
				q.destroy(in, outcome{effect: Replaced, advice: in.aliasAdvice()})
			}
		}
	}
}

// deprecated reports only what the program certainly uses, since nothing breaks yet.
func (q *inquiry) deprecated() {
	if q.Deprecation == "" {
		return
	}
	o := outcome{effect: Deprecated, advice: q.guidance()}
	switch before := q.Before.(type) {
	case *model.Resource:
		for in := range q.declared(before) {
			if !in.isMadeByPlugin {
				q.reportWhole(in.Resource, o)
			}
		}
	case *model.Property:
		for at := range q.given {
			if at.writerDoubt(before) == "" {
				q.reportInput(at, o)
			}
		}
	case *model.Member:
		for _, at := range q.memberSites() {
			if at.memberDoubt() == "" {
				q.reportInput(at, o)
			}
		}
	}
}
