package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// judgeSymbols judges the differences in symbols that no edit to their own element explains.
func (j *judge) judgeSymbols() {
	var differing []*symbolPair
	for _, pair := range j.pairs {
		if pair.after != nil && !pair.after.IsMember() && (pair.before == nil || pair.isRenamed()) {
			j.newNames[pair.after.Qualified()] = pair
		}
		if pair.differs() && pair.of.isPaired() && pair.of.owner.isGenerated() && !pair.is(api.PackageDecl) {
			differing = append(differing, pair)
			j.renamed[pair.of] = j.renamed[pair.of] || pair.isRenamed()
		}
	}
	for _, symbols := range groupBy(differing, func(pair *symbolPair) *declaration { return pair.of.owner }) {
		j.judgeNames(symbols)
		j.judgeCalls(symbols)
		j.judgeSpellings(symbols)
		j.judgeForms(symbols)
	}
}

func byElement(symbols []*symbolPair) [][]*symbolPair {
	return groupBy(symbols, func(pair *symbolPair) *element { return pair.of })
}

// reportBreak reports a break. If a language option changed, the option is the likely cause, so its finding
// takes all such breaks.
func (j *judge) reportBreak(rule *Rule, about *element, aspect, text string, symbols []*symbolPair) *finding {
	if j.optionFinding == nil {
		return j.report(rule, about, aspect, text).show(symbols)
	}
	j.optionFinding.rule = optionChangesAPI
	return j.optionFinding.show(symbols)
}

func (j *judge) judgeNames(symbols []*symbolPair) {
	renamed := filter(symbols, func(pair *symbolPair) bool {
		return pair.isRenamed() && !j.isForwarded(pair) && (!pair.is(api.ParamDecl) || j.TakesNames(pair.before.Owner))
	})
	for _, ofElement := range byElement(renamed) {
		e := ofElement[0].of
		parent := e.owner
		if e.isDeclaration() {
			parent = e.owner.receiver
		}
		before, after := e.owner.decls()
		text := describeRenaming(e)
		switch {
		case text != "":
			j.advise(j.report(nameChanged, e, "name", text).show(ofElement))
		case parent != nil && j.renamed[&parent.element]:
			// An enum's members and a method's types can be named after their parent, whose finding covers them.
		case before != nil && before.Module != after.Module:
			f := j.report(optionChangesAPI, &j.pkg.element, "modules", "changed its `meta.moduleFormat`")
			f.at("/meta/moduleFormat").show(ofElement)
			f.forUsers = "has arranged its modules differently"
		default:
			j.reportDisplaced(ofElement)
		}
	}
}

// describeRenaming returns "" unless the schema gives an element another name.
func describeRenaming(e *element) string {
	if !e.isDeclaration() {
		if newName := memberName(e.after); newName != e.member() {
			return "is now " + Quote(newName)
		}
		return ""
	}
	if e.owner.hasNewToken() {
		return e.owner.describeNewToken()
	}
	if before, after := e.owner.decls(); before != nil && before.Name != after.Name {
		return "is now called " + Quote(after.Name)
	}
	return ""
}

// reportDisplaced reports symbols that have other names although their element has kept its name.
func (j *judge) reportDisplaced(symbols []*symbolPair) {
	first := symbols[0]
	oldName := first.before.Qualified()
	var reason string
	if taker := j.newNames[oldName]; taker != nil && taker.of.owner != first.of.owner {
		reason = ", since " + string(taker.of.owner.kind) + " " + Quote(taker.of.owner.token) + " took the old name"
	}
	text := "was " + Quote(oldName) + " and is now " + Quote(first.after.Qualified()) + reason
	f := j.reportBreak(nameChanged, first.of, "moved", text, symbols)
	if f != j.optionFinding {
		f.general = "has another name in the SDKs" + reason
	}
}

// judgeSpellings finds the symbols that have another type in the SDK although their type in the schema is the same.
func (j *judge) judgeSpellings(symbols []*symbolPair) {
	for _, retyped := range byElement(filter(symbols, (*symbolPair).isRetyped)) {
		e := retyped[0].of
		moved := filter(retyped, j.refusesMovedImport)
		switch {
		case len(moved) > 0:
			j.reportMovedImport(e, j.blameDependencies(moved))
		case j.resultBreaksBySpelling(e, retyped), j.propertyBreaksBySpelling(e, retyped):
			j.reportRespelling(e, j.blameDependencies(retyped))
		}
	}
}

func (j *judge) reportMovedImport(e *element, moved []*symbolPair) {
	if len(moved) == 0 {
		return
	}
	f := j.report(signatureChanged, e, "import", "has a type of another package that is now imported from elsewhere")
	f.show(moved)
	if !j.guessesImport(moved[0]) {
		from, to := moved[0].movedImport()
		f.general = f.text
		f.text = "has a type that was imported from " + Quote(from) + " and now is from " + Quote(to)
	}
}

func (j *judge) reportRespelling(e *element, retyped []*symbolPair) {
	if len(retyped) == 0 {
		return
	}
	const text = "has another type in the SDK, as a side effect of another edit"
	f := j.reportBreak(signatureChanged, e, "spelling", text, retyped)
	if f != j.optionFinding {
		f.forUsers = "has another type"
	}
}

func (j *judge) refusesMovedImport(pair *symbolPair) bool {
	return pair.movesImport() && !j.SurvivesMovedImport(pair.before, pair.after)
}

// resultBreaksBySpelling reports whether a function returns another type in the SDK, though its result is the same in
// the schema. It is false if the function is already broken or renamed, or if [judge.mayBeRespelled] excuses the type.
func (j *judge) resultBreaksBySpelling(e *element, retyped []*symbolPair) bool {
	before, after := versions[model.Function](e)
	if before == nil || !j.sameResult(before, after) || !slices.ContainsFunc(retyped, (*symbolPair).isCallable) {
		return false
	}
	receiver := e.owner.receiver
	isReported := j.broken[e] || j.renamed[e] || receiver != nil && j.renamed[&receiver.element]
	if isReported {
		return false
	}
	return after.InlineResult() != nil || after.Returns != nil && !j.mayBeRespelled(after.Returns)
}

// propertyBreaksBySpelling is the same for a property, and asks the back end whether old code fails. It is false if
// the schema changes the property's type, constant or "required", since judgeProperty has judged that.
func (j *judge) propertyBreaksBySpelling(e *element, retyped []*symbolPair) bool {
	before, after := versions[model.Property](e)
	if before == nil || j.mayBeRespelled(after.Type) {
		return false
	}
	if !j.sameType(before.Type, after.Type) || !sameRequirement(before, after) ||
		!sameValue(before.Const, after.Const) {
		return false
	}
	change := j.typeChange(e.place, before.Type, after.Type)
	return slices.ContainsFunc(retyped, func(pair *symbolPair) bool { return j.refusesSpelling(change, pair) })
}

// mayBeRespelled reports whether another spelling of a type needs no finding: it does no harm, or it follows from
// a renaming that has a finding of its own, or the type's name was only a guess.
func (j *judge) mayBeRespelled(t *model.Type) bool {
	isExcused := false
	t.Leaves(func(leaf *model.Type) {
		if j.SurvivesOtherClass(leaf) || j.renamed[j.elements[leaf.Element()]] || leaf.IsOutlined() {
			isExcused = true
		}
	})
	return isExcused
}

// judgeForms judges the forms that a declaration lost or gained. A form is one of the symbols that stand for it, such
// as a type's input class, Go's XArray or a function's plain form. It reports none that another finding explains.
func (j *judge) judgeForms(symbols []*symbolPair) {
	d := symbols[0].of.owner
	forms := filter(symbols, func(pair *symbolPair) bool { return !pair.is(api.ParamDecl) && !j.changesRole(pair) })
	lost := filter(forms, func(pair *symbolPair) bool { return pair.after == nil })
	gained := filter(forms, func(pair *symbolPair) bool { return pair.before == nil })
	subject := func(symbols []*symbolPair) *element {
		if d.kind == configKind {
			return symbols[0].of
		}
		return &d.element
	}
	switch {
	case len(lost) == 0, j.broken[&d.element] && !d.isType():
	case j.removedWith[d.before] != nil && j.optionFinding == nil:
		j.removedWith[d.before].show(outermost(lost))
	default:
		j.reportBreak(formRemoved, subject(lost), "lost forms", "no longer has", outermost(lost))
	}
	cameWithOther := j.addedWith[d.before] != nil || j.addedWith[d.after] != nil || j.optionFinding != nil
	isExplained := cameWithOther || d.edited && !d.isType()
	if len(gained) > 0 && !isExplained {
		j.report(formAdded, subject(gained), "gained forms", "now has").show(outermost(gained))
	}
}

// changesRole reports whether a symbol is gone, but another symbol of the same declaration has taken over its name.
func (j *judge) changesRole(pair *symbolPair) bool {
	if pair.after != nil {
		return false
	}
	named := pair.before
	if named.IsMember() {
		named = named.Owner
	}
	heir := j.newNames[named.Qualified()]
	return heir != nil && heir.of.owner == pair.of.owner
}

// outermost leaves out fields and methods, unless the symbols are nothing else.
func outermost(symbols []*symbolPair) []*symbolPair {
	outer := filter(symbols, func(pair *symbolPair) bool { return !pair.latest().IsMember() })
	if len(outer) > 0 {
		return outer
	}
	return symbols
}
