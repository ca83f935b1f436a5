package impact

import (
	"cmp"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file has the answers about inputs that a program has to edit. The option ignoreChanges is no help with those,
// since the compiler and the SDK see an input before the engine does.

// writerDoubt is the doubt of a finding that holds only if the program itself gives the value that is here.
func (s site) writerDoubt(property *model.Property) doubt {
	if s.doubt == "" && mayBeDefault(s.value, property) {
		return defaultDoubt
	}
	return s.doubt
}

// isConfig reports whether the value comes from the stack's config, which no compiler checks.
func (s site) isConfig() bool { return s.instance.IsDefaultProvider }

// command words advice for the program or for the config, whichever has the value.
func (s site) command(inProgram, inConfig string) string {
	if s.isConfig() {
		return inConfig
	}
	return inProgram
}

func (q *inquiry) propertyRemoved() {
	before, _ := q.properties()
	if before == nil {
		// An output that makes way for a required input of the same name is one change.
		q.text = "is new, and must be given"
		q.madeRequired()
		return
	}
	q.text = "was removed"
	inProgram := sentences("Take it out.", q.guidance())
	inConfig := sentences("Take it out of the stack's config.", q.guidance())
	for at := range q.given {
		q.reportInput(at, outcome{NeedsEdit, at.writerDoubt(before), at.command(inProgram, inConfig)})
	}
	q.mayBeReached(q.ifUsed())
}

// settingRenamed goes by the schema's names, which the stack's config uses in every language.
func (q *inquiry) settingRenamed(at site) {
	before, after := q.properties()
	if before.Name != after.Name {
		advice := "Call it " + diff.Quote(after.Name) + " in the stack's config."
		q.reportInput(at, outcome{NeedsEdit, at.writerDoubt(before), advice})
	}
}

func (q *inquiry) madeRequired() {
	before, after := q.properties()
	// Where an optional property is a pointer, making it required can break code that already gives it, or reads it.
	isRetyped := q.RefusesOldType()
	for at := range q.inputs {
		o := outcome{NeedsEdit, at.doubt, at.command("Set it.", "Set it in the stack's config.")}
		switch {
		case at.value.IsFilledIn && q.change.Severity() < diff.Breaking:
			o.doubt = "The provider has filled it in so far, and may go on doing so."
		case !at.value.IsSet() && !after.MustBeGiven():
			o.doubt = cmp.Or(o.doubt, "The SDK may fill it in.")
		case !at.value.IsSet(), at.value.Kind == state.Unknown && at.doubt != "":
		case before != nil && mayBeDefault(at.value, before):
			o.doubt = defaultDoubt
		case isRetyped && !at.isConfig():
			o = outcome{NeedsEdit, spellingDoubt, "Its type in the SDK changes."}
		default:
			continue
		}
		q.reportInput(at, o)
	}
	q.mayBeGivenToFunction(q.ifUsed())
	if isRetyped {
		q.mayBeReached(q.ifUsed())
	}
}

func (q *inquiry) typeChanged() {
	before, after := q.properties()
	if before == nil {
		q.mayBeUsed()
		return
	}
	if before.Const != after.Const {
		q.constChanged()
	}
	alwaysFails := q.RefusesEveryExpression()
	for at := range q.given {
		// The config is text, which the provider reads by the new type.
		if at.isConfig() {
			at.value = at.asSetting(after)
		}
		o := outcome{NeedsEdit, at.writerDoubt(before), "Give it a value of the new type."}
		switch {
		case misfits(at.value, before.Type, after.Type), alwaysFails && !at.isConfig():
		case at.value.Kind == state.Unknown:
			o.doubt = at.valueDoubt()
		case at.isConfig() || q.change.Severity() < diff.Breaking:
			continue
		default:
			o = outcome{NeedsEdit, spellingDoubt, "Its value still fits."}
		}
		q.reportInput(at, o)
	}
	q.mayBeReached(q.ifUsed())
}

// asSetting reads a provider's own setting again, by another version of its property.
func (s site) asSetting(property *model.Property) state.Value {
	if s.path.parent != nil {
		return s.value
	}
	return asType(s.instance.Inputs.Field(s.path.property.Name), property.Type)
}

// memberSites returns the sites that have the value of an enum's member, or may have it.
func (q *inquiry) memberSites() []site {
	member := q.Before.(*model.Member)
	var sites []site
	for _, at := range q.sites[q.Owner] {
		if at.value.Kind == state.Unknown || at.value.Is(member.Value) {
			sites = append(sites, at)
		}
	}
	return sites
}

// memberDoubt is the doubt of a finding that holds only if the program gives this value as a member of its enum.
func (s site) memberDoubt() doubt {
	if s.isOpen {
		return cmp.Or(s.valueDoubt(), spellingDoubt)
	}
	return cmp.Or(s.valueDoubt(), s.writerDoubt(s.path.holder()))
}

func (q *inquiry) memberRemoved() {
	advice := sentences("Choose another member.", q.guidance())
	enum := q.Counterpart(q.Owner).(*model.Enum)
	for _, at := range q.memberSites() {
		doubt := at.memberDoubt()
		if isMember(at.value, enum) {
			doubt = cmp.Or(doubt, spellingDoubt)
		}
		q.reportInput(at, outcome{NeedsEdit, doubt, advice})
	}
	q.mayBeReached(q.ifUsed())
}
