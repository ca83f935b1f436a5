package diff

import "github.com/sdkgen/sdkgen/internal/core/model"

func (j *judge) judgeEnum(d *declaration) {
	e := &d.element
	before, after := versions[model.Enum](e)
	if before.Base != after.Base {
		// Programs write members by name whatever the base is, so only code that reads their values can break.
		rule := typeChanged
		if j.SurvivesEnumBase(before.Base, after.Base) {
			rule = typeWidened
		}
		text := describeChange("base", before.Base.String(), after.Base.String())
		j.report(rule, e, "base", text).at("/type").show(j.symbolsOf[e])
	}
	newValues := after.Values()
	for _, member := range d.parts {
		j.judgeMember(member, newValues)
	}
}

func (j *judge) judgeMember(e *element, newValues map[string]bool) {
	before, after := versions[model.Member](e)
	switch {
	case after == nil:
		f := j.report(enumMemberRemoved, e, "member "+memberValue(before), "was removed").show(j.symbolsOf[e])
		j.advise(f)
		return
	case before == nil:
		j.report(EnumMemberAdded, e, "member "+memberValue(after), "was added").show(j.symbolsOf[e])
		return
	}
	j.judgeDocs(e, before.Docs, after.Docs)

	// When the base changes to or from string, every value changes with it, and the base's finding says so.
	followsBase := (before.Enum.Base == model.KindString) != (after.Enum.Base == model.KindString)
	if sameValue(before.Value, after.Value) || followsBase {
		return
	}
	rule := enumValueChanged
	if j.TakesLiteral(before.Enum) && !newValues[memberValue(before)] {
		rule = enumValueRemoved
	}
	text := describeChange("value", memberValue(before), memberValue(after))
	j.report(rule, e, "name", text).show(j.symbolsOf[e])
}

func memberValue(member *model.Member) string { return model.SpellValue(member.Value) }
