package diff

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Slot is the list that a property is in.
type Slot uint8

// These are the slots.
const (
	// NoSlot is for the package, a whole declaration and a member of an enum.
	NoSlot Slot = iota
	InputSlot
	OutputSlot
	// LookupSlot has what get accepts.
	LookupSlot
	ConfigSlot
	// FieldSlot has the fields of an object type.
	FieldSlot
)

// Subject is an element that a change is about, in one language. A change to a resource's property has a subject
// for each slot that the property is in.
type Subject struct {
	// Before and After are the versions of the element. Either is nil if that version lacks it.
	Before, After model.Element
	// Owner is the old version of the package, resource, function or type that the element is, or is part of.
	// It is nil for the config, and for a declaration that is new.
	Owner model.Element
	Slot  Slot
	// IsWritten is set if programs or their config give the property, and IsRead if programs get it from the SDK.
	IsWritten, IsRead bool
	// Alias is the alias that was added or removed, or "".
	Alias string
	// Deprecation is [Change.Deprecation] as this language spells it, quoted as in a message. It may be "".
	Deprecation string
	// Successor is what takes the place of a removed element, or nil. IsGuess says that the schema does not name it.
	Successor model.Element
	IsGuess   bool

	finding *finding
}

// Subjects returns what a change is about in a language. It returns nil if the change does not affect that language.
func (c *Change) Subjects(language string) []Subject {
	var subjects []Subject
	for _, f := range c.findings {
		if f.judge.language.Name == language {
			subjects = append(subjects, f.subject())
		}
	}
	return subjects
}

func (f *finding) subject() Subject {
	s := Subject{
		Before:    f.about.before,
		After:     f.about.after,
		Owner:     f.owner.before,
		Successor: f.likelySuccessor,
		IsGuess:   f.likelySuccessor != nil,
		finding:   f,
	}
	if f.deprecation != "" {
		s.Deprecation = quoteUpTo(f.deprecation, maxAdvice)
	}
	if f.successor != nil {
		isSuccessor := func(d *declaration) bool { return model.DeclOf(d.after) == f.successor }
		s.Successor = f.judge.all[slices.IndexFunc(f.judge.all, isSuccessor)].after
	}
	if alias, isAlias := strings.CutPrefix(f.aspect, "alias "); isAlias {
		s.Alias = alias
	}
	if at := f.about.place; at != nil {
		s.Slot = at.slot()
		s.IsWritten = at.written || at.supplied
		s.IsRead = at.read
	}
	return s
}

func (p *place) slot() Slot {
	switch p {
	case resourceInput, functionInput:
		return InputSlot
	case resourceOutput, functionOutput:
		return OutputSlot
	case stateInput:
		return LookupSlot
	case configVariable:
		return ConfigSlot
	default:
		return FieldSlot
	}
}

// Counterpart returns the new version of any element, or nil if the new version lacks it.
func (s Subject) Counterpart(e model.Element) model.Element {
	return orEmpty(s.finding.judge.elements[e]).after
}

// RefusesOldType reports whether code that has a property's old type in the SDK no longer compiles. That can be so
// although the type is the same in the schema, as when a pointer in Go becomes a value.
func (s Subject) RefusesOldType() bool {
	j := s.finding.judge
	e := s.finding.about
	before, after := versions[model.Property](e)
	return before != nil && after != nil && j.refusesAny(j.typeChange(e.place, before.Type, after.Type), j.paired(e))
}

// RefusesEveryExpression reports whether a property's old and new type have nothing in common in this language,
// so that old code fails to compile however it spells the value. In Go, pulumi.Int(1) is no number.
func (s Subject) RefusesEveryExpression() bool {
	j := s.finding.judge
	e := s.finding.about
	before, after := versions[model.Property](e)
	// A plain input takes literals, which many languages convert.
	isWrappedNumber := func(t *model.Type) bool {
		return !t.Plain && (t.Kind == model.KindInteger || t.Kind == model.KindNumber)
	}
	if before == nil || after == nil || !isWrappedNumber(before.Type) || !isWrappedNumber(after.Type) {
		return false
	}
	forwards := j.typeChange(resourceInput, before.Type, after.Type)
	backwards := j.typeChange(resourceInput, after.Type, before.Type)
	return slices.ContainsFunc(j.paired(e), func(pair *symbolPair) bool {
		isInput := pair.role == api.Args || pair.role == api.Input
		return isInput &&
			!j.SurvivesType(forwards, pair.before, pair.after) &&
			!j.SurvivesType(backwards, pair.after, pair.before)
	})
}
