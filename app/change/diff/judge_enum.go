package diff

import "github.com/sdkgen/sdkgen/internal/core/model"

func (j *judge) judgeEnum(d *declaration) {
	before, after := versions[model.Enum](&d.element)
	if before.Base != after.Base {
		// Members of any base are written by name, so only code that reads them as values can tell.
		rule := typeChanged
		if j.Subtyping && (fit{Compat: j.Compat}).fitsPrimitive(after.Base, before.Base) {
			rule = typeWidened
		}
		text := "changed its base from " + quote(before.Base.String()) + " to " + quote(after.Base.String())
		j.report(rule, &d.element, "base", text).at("/type").show(j.symbolsOf[&d.element])
	}
	values := valuesOf(after)
	for _, e := range d.parts {
		j.judgeMember(e, values)
	}
}

// judgeMember takes the values that the new enum has.
func (j *judge) judgeMember(e *element, values map[string]bool) {
	before, after := versions[model.Member](e)
	switch {
	case after == nil:
		j.advise(j.report(enumMemberRemoved, e, "member "+literal(before.Value), "was removed")).show(j.symbolsOf[e])
		return
	case before == nil:
		j.report(enumMemberAdded, e, "member "+literal(after.Value), "was added").show(j.symbolsOf[e])
		return
	}
	j.judgeDocs(e, before.Docs, after.Docs)
	followsBase := before.Enum.Base != after.Enum.Base && (before.Enum.Base == model.KindString || after.Enum.Base == model.KindString)
	if sameValue(before.Value, after.Value) || followsBase {
		return
	}
	rule := enumValueChanged
	if j.Structural && !values[literal(before.Value)] {
		rule = enumValueRemoved
	}
	text := "changed its value from " + quote(literal(before.Value)) + " to " + quote(literal(after.Value))
	j.report(rule, e, "name", text).show(j.symbolsOf[e])
}
