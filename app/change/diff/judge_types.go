package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (j *judge) judgeType(e *element, before, after *model.Property) {
	if j.sameType(before.Type, after.Type) {
		return
	}
	symbols := j.paired(e)
	rule := j.ruleForType(e.place, before.Type, after.Type, symbols)
	text := describeTypes(before.Type, after.Type)
	f := j.report(rule, e, text, text).show(symbols)
	oldWords := inWords(before.Type)
	newWords := inWords(after.Type)
	if oldWords != newWords {
		f.forUsers = "was " + oldWords + " and is now " + newWords
	}
	j.accountForTypes(f, e)
}

// ruleForType judges a change of type, given the symbols that have the type. The rule is typeChanged if old code no
// longer compiles, typeUnchecked if it compiles but its values may not fit, and otherwise typeWidened.
func (j *judge) ruleForType(at *place, before, after *model.Type, symbols []*symbolPair) *Rule {
	change := j.typeChange(at, before, after)
	if j.refusesAny(change, symbols) {
		return typeChanged
	}
	// No program writes a config variable, but a stack's settings hold values of the old type.
	change.IsWritten = at.written || at.supplied
	if !j.KeepsValues(change) {
		return typeUnchecked
	}
	return typeWidened
}

func (m *matching) typeChange(at *place, before, after *model.Type) compat.TypeChange {
	return compat.TypeChange{
		Old:             before,
		New:             after,
		IsWritten:       at.written,
		IsRead:          at.read,
		SameDeclaration: m.sameNamed,
	}
}

// refusesAny reports whether old code no longer compiles for one of the symbols that have a type.
func (j *judge) refusesAny(change compat.TypeChange, symbols []*symbolPair) bool {
	return slices.ContainsFunc(symbols, func(pair *symbolPair) bool {
		return !j.SurvivesType(change, pair.before, pair.after)
	})
}

// refusesSpelling reports whether old code no longer compiles for a symbol whose type changed in the SDK alone.
func (j *judge) refusesSpelling(change compat.TypeChange, pair *symbolPair) bool {
	if !j.SurvivesSpelling(change, pair.before, pair.after) {
		return true
	}
	// If the property was edited, judgeRequirement has dealt with its becoming optional or required.
	isNowDemanded := pair.before.Optional && !pair.after.Optional
	return !pair.of.edited && (change.IsRead && j.mayNowBeUnset(pair) || change.IsWritten && isNowDemanded)
}

// mayNowBeUnset reports whether code that reads a symbol must now check that it is set.
func (j *judge) mayNowBeUnset(pair *symbolPair) bool {
	isForReading := !pair.of.place.written || pair.role == api.Output
	return isForReading && j.MustCheckUnset(pair.before, pair.after)
}

func describeTypes(before, after *model.Type) string {
	from := before.String()
	to := after.String()
	switch {
	case from != to:
		return "changed from " + Quote(from) + " to " + Quote(to)
	case before.Kind != after.Kind:
		return "changed from an " + before.Kind.String() + " to an " + after.Kind.String()
	case before.Plain && !after.Plain:
		return "is no longer plain"
	case !before.Plain && after.Plain:
		return "is now plain, so it takes no Output"
	default:
		return "changed within its type " + Quote(to)
	}
}

func (j *judge) judgeConst(e *element, before, after *model.Property) {
	if sameValue(before.Const, after.Const) {
		return
	}
	symbols := j.paired(e)
	// Old code may write a value other than the new constant, or count on reading the old constant.
	endangersCode := e.place.written && after.Const != nil || e.place.read && before.Const != nil
	refuses := func(pair *symbolPair) bool { return !j.SurvivesConstant(pair.before, pair.after) }
	rule := constChanged
	switch {
	case endangersCode && slices.ContainsFunc(symbols, refuses):
		rule = typeChanged
	case !endangersCode && !e.place.supplied:
		rule = typeWidened
	}
	text := describeChange("constant", spellConstant(before.Const), spellConstant(after.Const))
	j.report(rule, e, "constant "+text, text).show(symbols)
}

func spellConstant(value model.Value) string {
	if value == nil {
		return ""
	}
	return model.SpellValue(value)
}
