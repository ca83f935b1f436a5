package impact

import (
	"cmp"

	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file has the answers about inputs for which an unchanged program now sends something else.

func (s site) isIgnored() bool { return s.instance.IgnoreChanges.Cover(s.path.keys()) }

// sendsOther reports that an instance's input changes, unless the instance ignores changes to it.
func (q *inquiry) sendsOther(at site, why doubt, advice string) {
	if at.instance.IsExternal || at.isIgnored() {
		return
	}
	o := outcome{effect: Updated, doubt: why, advice: advice}
	switch {
	case at.instance.schema.IsProvider:
		o.advice = sentences(advice, "A change to a provider can replace every resource that it manages.")
	case at.instance.IsComponent:
		o.doubt = cmp.Or(why, "The component decides what that does to its resources.")
	case q.forcesReplacement(at):
		o.effect = Replaced
	case q.isInsideForcing(at):
		o.effect = Replaced
		o.doubt = cmp.Or(why, "The provider decides whether that takes an update or a replacement.")
	}
	q.reportInput(at, o)
}

// forcesReplacement reports whether the new schema or the program asks for a replacement when an input changes.
func (q *inquiry) forcesReplacement(at site) bool {
	if q.isForcing(at.path.holder()) {
		return true
	}
	keys := at.path.keys()
	after, _ := q.Counterpart(at.instance.schema).(*model.Resource)
	if after != nil && state.ParsePatterns(after.ReplacePaths).Cover(keys) {
		return true
	}
	// The state has the old SDK's paths among the program's.
	return at.instance.ReplaceOnChanges.Cover(keys) && !state.ParsePatterns(at.instance.schema.ReplacePaths).Cover(keys)
}

func (q *inquiry) isInsideForcing(at site) bool {
	for path := at.path.parent; path != nil; path = path.parent {
		if path.property != nil && q.isForcing(path.property) {
			return true
		}
	}
	return false
}

// isForcing reports whether the provider replaces a resource when a property of either version changes.
func (q *inquiry) isForcing(property *model.Property) bool {
	after, _ := q.Counterpart(property).(*model.Property)
	return after != nil && after.WillReplaceOnChanges
}

const environmentDoubt doubt = "That depends on the environment that the program runs in."

func (q *inquiry) defaultChanged() {
	before, after := q.properties()
	const advice = "To keep things as they are, set it."
	for at := range q.inputs {
		isSameDefault := model.SpellValue(before.Default) == model.SpellValue(after.Default)
		switch {
		case at.value.Kind == state.Unknown && at.doubt != "":
			q.sendsOther(at, at.doubt, advice)
		case at.value.IsSet() && !mayBeDefault(at.value, before):
		case at.value.IsSet():
			q.sendsOther(at, defaultDoubt, advice)
		case at.value.Kind == state.Absent && !after.HasDefault():
		case isSameDefault, len(after.Env) > 0 && (after.Default == nil || at.value.IsFilledIn):
			q.sendsOther(at, environmentDoubt, advice)
		case at.value.Is(after.Default):
		case after.Default == nil, at.isConfig():
			q.sendsOther(at, "The provider decides what to use in its place.", advice)
		default:
			q.sendsOther(at, at.doubt, advice)
		}
	}
	q.mayBeGivenToFunction(differentBehavior)
}

func (q *inquiry) constChanged() {
	_, after := q.properties()
	for at := range q.inputs {
		switch {
		case at.isConfig(), at.value.Is(after.Const):
		case after.Const != nil:
			q.sendsOther(at, at.valueDoubt(), "")
		case at.value.IsSet():
			q.sendsOther(at, defaultDoubt, "To keep things as they are, set it.")
		}
	}
	q.mayBeReached(differentBehavior)
}

// propertyAdded matters only if the SDK starts to send a value for the property by itself.
func (q *inquiry) propertyAdded() {
	_, after := q.properties()
	if !after.HasDefault() && after.Const == nil {
		return
	}
	q.text = "was added, and the SDK gives it a value"
	for at := range q.inputs {
		if !at.isConfig() && !at.value.Is(after.Default) && !at.value.Is(after.Const) {
			q.sendsOther(at, "The provider may have used that value all along.", "")
		}
	}
}

// wireNameChanged is for a property that keeps its name in the SDK. A resource that keeps its instances is untouched.
func (q *inquiry) wireNameChanged() {
	for at := range q.given {
		if at.isConfig() {
			q.settingRenamed(at)
		} else {
			q.sendsOther(at, "The provider may know both names.", "")
		}
	}
}

func (q *inquiry) secretAdded() {
	for at := range q.given {
		if at.value.Kind != state.Unknown && !at.isConfig() {
			q.sendsOther(at, "Most providers, and newer engines, do not count that as a change.", "")
		}
	}
}

// memberRevalued touches a program either way: a member's name now sends the new value, and a literal is now wrong.
func (q *inquiry) memberRevalued() {
	enum := q.Counterpart(q.Owner).(*model.Enum)
	const advice = "If the program has the old value as a literal, write the member's name in its place."
	for _, at := range q.memberSites() {
		doubt := at.memberDoubt()
		if isMember(at.value, enum) {
			doubt = cmp.Or(doubt, spellingDoubt)
		}
		switch {
		case at.isConfig():
			q.reportInput(at, outcome{NeedsEdit, doubt, "Put the new value in the stack's config."})
		case at.isIgnored() || at.instance.IsExternal:
			q.reportInput(at, outcome{NeedsEdit, spellingDoubt, advice})
		default:
			q.sendsOther(at, doubt, advice)
		}
	}
	q.mayBeReached(differentBehavior)
}
