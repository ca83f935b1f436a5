package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// symbolJudge judges the differences in symbols that no edit to their own element explains.
type symbolJudge struct {
	*judge
	// renamed has the declarations with a symbol of their own that has another name or module.
	renamed map[*element]bool
}

func (j *judge) judgeSymbols() {
	s := symbolJudge{j, map[*element]bool{}}
	j.arrivals = map[string]*symbolPair{}
	var differing []*symbolPair
	for _, p := range j.pairs {
		if p.after != nil && !p.after.IsMember() && (p.before == nil || p.isRenamed()) {
			s.arrivals[p.after.Qualified()] = p
		}
		if p.differs() && p.of.isPaired() && p.of.owner.isGenerated() && !p.is(api.PackageDecl) {
			differing = append(differing, p)
			s.renamed[p.of] = s.renamed[p.of] || p.isRenamed()
		}
	}
	for _, symbols := range groupBy(differing, func(p *symbolPair) *declaration { return p.of.owner }) {
		s.judgeNames(symbols)
		s.judgeCalls(symbols)
		s.judgeSpellings(symbols)
		s.judgeForms(symbols)
	}
}

func keep(symbols []*symbolPair, wanted func(*symbolPair) bool) []*symbolPair {
	var kept []*symbolPair
	for _, p := range symbols {
		if wanted(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

func byElement(symbols []*symbolPair) [][]*symbolPair {
	return groupBy(symbols, func(p *symbolPair) *element { return p.of })
}

// reportBreak reports a break, unless an option changed: that then has one finding for all.
func (s symbolJudge) reportBreak(rule *Rule, about *element, aspect, text string, symbols []*symbolPair) *finding {
	if s.optionFinding == nil {
		return s.report(rule, about, aspect, text).show(symbols)
	}
	s.optionFinding.rule = optionChangesAPI
	return s.optionFinding.show(symbols)
}

func (s symbolJudge) judgeNames(symbols []*symbolPair) {
	renamed := keep(symbols, func(p *symbolPair) bool { return p.isRenamed() && (!p.is(api.ParamDecl) || s.Keywords) })
	for _, ofElement := range byElement(renamed) {
		e := ofElement[0].of
		holder := e.owner
		if e == &e.owner.element {
			holder = e.owner.receiver
		}
		before, after := e.owner.decls()
		switch text := s.describeOwnRenaming(e); {
		case text != "":
			s.advise(s.report(nameChanged, e, "name", text).show(ofElement))
		case holder != nil && s.renamed[&holder.element]:
			// Members of a Go enum, and the types of a method, are named after what they belong to.
		case before != nil && before.Module != after.Module:
			s.report(optionChangesAPI, &s.pkg.element, "modules", "changed its `meta.moduleFormat`").
				at("/meta/moduleFormat").show(ofElement)
		default:
			s.reportMove(ofElement)
		}
	}
}

// describeOwnRenaming returns "" unless the schema gives an element another name.
func (s symbolJudge) describeOwnRenaming(e *element) string {
	switch after := e.after.(type) {
	case *model.Property:
		if after.Name != e.member() {
			return "is now " + quote(after.Name)
		}
	case *model.Member:
		if after.Spelling() != e.member() {
			return "is now " + quote(after.Spelling())
		}
	default:
		if e.owner.hasNewToken() {
			return s.describeNewToken(e.owner)
		}
		if before, after := e.owner.decls(); before != nil && before.Name != after.Name {
			return "is now called " + quote(after.Name)
		}
	}
	return ""
}

// reportMove takes the symbols of an element that have other names, although the element has not.
func (s symbolJudge) reportMove(symbols []*symbolPair) {
	p := symbols[0]
	reason := ""
	before := p.before.Qualified()
	after := p.after.Qualified()
	if taker := s.arrivals[before]; taker != nil && taker.of.owner != p.of.owner {
		reason = ", since " + string(taker.of.owner.kind) + " " + quote(taker.of.owner.token) + " took the old name"
	}
	f := s.reportBreak(nameChanged, p.of, "moved", "was "+quote(before)+" and is now "+quote(after)+reason, symbols)
	if f != s.optionFinding {
		f.general = "has another name in the SDKs" + reason
	}
}

// judgeSpellings finds the types that are other types in the SDK although their schema is the same.
func (s symbolJudge) judgeSpellings(symbols []*symbolPair) {
	for _, ofElement := range byElement(keep(symbols, (*symbolPair).isRetyped)) {
		e := ofElement[0].of
		if moved := keep(ofElement, (*symbolPair).movesImport); len(moved) > 0 && !s.Structural {
			from, to := moved[0].movedImport()
			f := s.report(signatureChanged, e, "import", "has a type that was imported from "+quote(from)+" and now is from "+quote(to))
			f.show(moved).general = "has a type of another package that is now imported from elsewhere"
		} else if s.breaksBySpelling(e, ofElement) {
			s.reportBreak(signatureChanged, e, "spelling", "has another type in the SDK, as a side effect of another edit", ofElement)
		}
	}
}

func (s symbolJudge) breaksBySpelling(e *element, symbols []*symbolPair) bool {
	if before, after := versions[model.Function](e); before != nil {
		return s.sameResult(before, after) && !s.renamed[e] && (e.owner.receiver == nil || !s.renamed[&e.owner.receiver.element]) &&
			!s.broken[e] && slices.ContainsFunc(symbols, (*symbolPair).isCallable) &&
			(after.InlineResult() != nil || after.Returns != nil && !s.followsNames(after.Returns))
	}
	before, after := versions[model.Property](e)
	if before == nil || !s.sameType(before.Type, after.Type) || before.Required != after.Required ||
		!sameValue(before.Const, after.Const) || s.followsNames(after.Type) {
		return false
	}
	if !s.Subtyping {
		return s.rejectsSpelling(e.place, symbols)
	}
	return slices.ContainsFunc(symbols, func(p *symbolPair) bool {
		// An edited property that became optional or required has had its verdict.
		return !changesOptional(p) || !e.edited && (e.place.read && s.mayNowBeUnset(p) || e.place.written && p.before.Optional)
	})
}

// followsNames reports whether a type can be spelled differently for a reason that is judged elsewhere,
// or that does no harm. With subtyping, which form of an object type is named is such a reason.
func (s symbolJudge) followsNames(t *model.Type) bool {
	follows := false
	t.Leaves(func(leaf *model.Type) {
		if target := leaf.Element(); target != nil {
			follows = follows || s.Subtyping || leaf.IsOutlined() || s.renamed[s.elements[target]]
		}
	})
	return follows
}

// judgeForms judges the symbols that a declaration lost or gained.
func (s symbolJudge) judgeForms(symbols []*symbolPair) {
	d := symbols[0].of.owner
	forms := keep(symbols, func(p *symbolPair) bool { return !p.is(api.ParamDecl) && !s.changesRole(p) })
	lost := keep(forms, func(p *symbolPair) bool { return p.after == nil })
	gained := keep(forms, func(p *symbolPair) bool { return p.before == nil })
	about := func(symbols []*symbolPair) *element {
		if d.kind == configKind {
			return symbols[0].of
		}
		return &d.element
	}
	switch {
	case len(lost) == 0, s.broken[&d.element] && !d.isType():
	case s.removedWith[d.before] != nil && s.optionFinding == nil:
		s.removedWith[d.before].show(outermost(lost))
	default:
		s.reportBreak(formRemoved, about(lost), "lost forms", "no longer has", outermost(lost))
	}
	isExplained := d.edited && !d.isType() || s.addedWith[d.before] != nil || s.addedWith[d.after] != nil || s.optionFinding != nil
	if len(gained) > 0 && !isExplained {
		s.report(formAdded, about(gained), "gained forms", "now has").show(outermost(gained))
	}
}

// changesRole reports whether a symbol that is gone has left its name to another of the same element.
func (s symbolJudge) changesRole(p *symbolPair) bool {
	if p.after != nil {
		return false
	}
	named := p.before
	if named.IsMember() {
		named = named.Owner
	}
	heir := s.arrivals[named.Qualified()]
	return heir != nil && heir.of.owner == p.of.owner
}

// outermost leaves out the fields and methods of the types among some symbols.
func outermost(symbols []*symbolPair) []*symbolPair {
	if outer := keep(symbols, func(p *symbolPair) bool { return !p.latest().IsMember() }); len(outer) > 0 {
		return outer
	}
	return symbols
}
