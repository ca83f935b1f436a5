package impact

import (
	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file has the answers that are never certain, since they depend on code that leaves no trace in a state.

// ifUsed is the outcome for a subject that the program may name, read or call.
func (q *inquiry) ifUsed() outcome {
	return outcome{effect: NeedsEdit, doubt: unsaidDoubt, advice: q.guidance()}
}

// mayBeUsed reports every place at which the program could meet the subject.
func (q *inquiry) mayBeUsed() { q.mayBeUsedWith(q.ifUsed()) }

func (q *inquiry) mayBeUsedWith(o outcome) {
	switch q.element().(type) {
	case *model.Package:
		q.reportWhole(nil, o)
	case *model.Resource:
		for in := range q.declared(q.Owner) {
			q.reportWhole(in.Resource, o)
		}
	case *model.Property:
		for at := range q.given {
			if !at.instance.IsDefaultProvider {
				q.reportInput(at, o)
			}
		}
	default:
		for _, at := range q.firstSites() {
			q.reportInput(at, o)
		}
	}
	q.mayBeReached(o)
}

// mayBeReached reports the places other than inputs.
func (q *inquiry) mayBeReached(o outcome) {
	q.mayBeRead(o)
	q.mayBeCalled(o)
}

// mayBeGivenToFunction reports a change that matters only where a program writes the subject.
func (q *inquiry) mayBeGivenToFunction(o outcome) {
	asWritten := *q
	asWritten.IsRead = false
	if q.IsWritten && q.Slot != diff.ConfigSlot {
		asWritten.mayBeCalled(o)
	}
}

var differentBehavior = outcome{effect: Affected, doubt: unsaidDoubt}

func (q *inquiry) mayBehaveDifferently() { q.reportWhole(nil, differentBehavior) }

// parametersChanged knows that the only parameters of a resource that can change are those of its lookup.
func (q *inquiry) parametersChanged() {
	for in := range q.declared(q.Owner) {
		if in.IsExternal {
			q.reportWhole(in.Resource, q.ifUsed())
		}
	}
	q.mayBeCalled(q.ifUsed())
}

func (q *inquiry) parametersShifted() {
	o := outcome{effect: Affected, doubt: unsaidDoubt, advice: "Check any arguments that are given by position."}
	for in := range q.declared(q.Owner) {
		q.reportWhole(in.Resource, o)
	}
	for _, at := range q.firstSites() {
		q.reportInput(at, o)
	}
	q.mayBeCalled(o)
}

func (q *inquiry) secretDropped() {
	o := outcome{effect: Affected, doubt: unsaidDoubt, advice: "To keep it secret, mark it as secret in the program."}
	for at := range q.given {
		q.reportInput(at, o)
	}
	o.advice = "To keep it secret, list it in the option `additionalSecretOutputs`."
	q.mayBeRead(o)
	q.mayBeCalled(differentBehavior)
}

// replacementAdded changes nothing until the input is next edited.
func (q *inquiry) replacementAdded() {
	o := outcome{effect: Affected, doubt: unsaidDoubt, advice: "Take care when you next edit it."}
	if q.Slot == diff.OutputSlot {
		// The schema marks an output with replaceOnChanges, and the engine compares the input of that name.
		q.Slot = diff.InputSlot
		q.IsWritten = true
	}
	for at := range q.given {
		if !at.instance.IsExternal && !at.isIgnored() {
			q.reportInput(at, o)
		}
	}
}
