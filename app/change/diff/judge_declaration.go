package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

var (
	removalOf = map[kind]*Rule{
		providerKind: resourceRemoved, resourceKind: resourceRemoved, methodKind: functionRemoved, functionKind: functionRemoved,
		objectKind: typeRemoved, enumKind: typeRemoved,
	}
	additionOf = map[kind]*Rule{
		providerKind: resourceAdded, resourceKind: resourceAdded, methodKind: functionAdded, functionKind: functionAdded,
		objectKind: typeAdded, enumKind: typeAdded,
	}
)

// isGenerated reports whether both versions have code for a declaration, whatever the language.
func (d *declaration) isGenerated() bool {
	before, after := d.decls()
	return d.kind == configKind || d.isPaired() && !orEmpty(before).Overlay && !orEmpty(after).Overlay &&
		(d.receiver == nil || d.receiver.isGenerated())
}

func (j *judge) judgeDeclaration(d *declaration) {
	switch {
	case d.receiver != nil && !d.receiver.isGenerated():
		// A method comes and goes with its resource.
	case !d.isGenerated():
		j.judgePresence(d)
	default:
		if len(j.paired(&d.element)) > 0 {
			j.judgeItself(d)
		}
		for _, part := range d.parts {
			if d.kind != enumKind && !j.isPartOfNewResult(part) {
				j.judgeProperty(part)
			}
		}
	}
}

// judgePresence judges a declaration for which at least one version has no code.
func (j *judge) judgePresence(d *declaration) {
	e := &d.element
	before, after := d.decls()
	had := before != nil && !before.Overlay
	has := after != nil && !after.Overlay
	var f *finding
	switch {
	case !had && !has:
		j.report(overlayChanged, e, "presence", "is written by hand, and its schema changed")
		return
	case len(j.symbolsOf[e]) == 0:
		return
	case had && after != nil:
		f = j.report(overlayAdded, e, "presence", "is now an overlay, so its code has to be written by hand")
	case had && d.isType() && j.removedWith[d.before] != nil:
		f = j.removedWith[d.before]
	case had:
		f = j.advise(j.report(removalOf[d.kind], e, "presence", "was removed"))
	case d.isType() && j.addedWith[d.after] != nil:
		f = j.addedWith[d.after]
	case before != nil:
		f = j.report(additionOf[d.kind], e, "presence", "is no longer an overlay, so its code is generated")
	default:
		f = j.report(additionOf[d.kind], e, "presence", "was added")
	}
	j.explain(f.show(j.symbolsOf[e]), e)
}

func (j *judge) judgeItself(d *declaration) {
	before, after := d.decls()
	j.judgeDocs(&d.element, before.Docs, after.Docs)
	if d.hasNewToken() {
		if j.losesInstances(d) {
			j.report(resourceTokenChanged, &d.element, "name", j.describeNewToken(d))
		} else {
			j.report(tokenChanged, &d.element, "name", j.describeNewToken(d))
		}
	}
	switch d.kind {
	case providerKind, resourceKind:
		j.judgeResource(d)
	case functionKind, methodKind:
		j.judgeFunction(d)
	case enumKind:
		j.judgeEnum(d)
	}
}

// hasNewToken leaves out a token that only follows that of the package, or of a method's resource.
func (d *declaration) hasNewToken() bool {
	before, after := d.decls()
	return before != nil && after != nil && d.kind != providerKind && localToken(before) != localToken(after) &&
		(d.receiver == nil || !d.receiver.hasNewToken())
}

// losesInstances reports whether the engine will not know a resource with a new token for what it was.
func (j *judge) losesInstances(d *declaration) bool {
	before, after := versions[model.Resource](&d.element)
	return before != nil && !slices.Contains(after.Aliases, before.Token)
}

func (j *judge) describeNewToken(d *declaration) string {
	text := "is now " + quote(model.DeclOf(d.after).Token)
	if j.losesInstances(d) {
		text += ", with no alias for the old token, so existing instances are replaced"
	}
	return text
}

func (j *judge) judgeResource(d *declaration) {
	e := &d.element
	before, after := versions[model.Resource](e)
	for _, alias := range before.Aliases {
		if !slices.Contains(after.Aliases, alias) && alias != after.Token {
			text := "lost the alias " + quote(alias) + ", so instances with that token are replaced"
			j.report(aliasRemoved, e, "alias "+alias, text).at("/aliases")
		}
	}
	for _, alias := range after.Aliases {
		if !slices.Contains(before.Aliases, alias) && alias != before.Token {
			j.report(aliasAdded, e, "alias "+alias, "gained the alias "+quote(alias)).at("/aliases")
		}
	}
	if before.IsComponent == after.IsComponent {
		return
	}
	rule := resourceKindChanged
	text := "is now a component"
	if before.IsComponent {
		text = "is no longer a component"
		if !slices.ContainsFunc(j.paired(e), func(p *symbolPair) bool { return p.isCallable() && p.differs() }) {
			rule = resourceMadeCustom
		}
	}
	j.report(rule, e, "kind", text).at("/isComponent").show(j.symbolsOf[e])
	j.broken[e] = true
}

// isPartOfNewResult reports whether a property only came or went with the whole of a function's result.
func (j *judge) isPartOfNewResult(e *element) bool {
	before, after := versions[model.Function](&e.owner.element)
	return e.place == functionOutput && (before.InlineResult() == nil || after.InlineResult() == nil)
}

func (j *judge) judgeFunction(d *declaration) {
	e := &d.element
	before, after := versions[model.Function](e)
	if j.readsDifferently(orEmpty(before.Inputs).Description, orEmpty(after.Inputs).Description) ||
		j.readsDifferently(orEmpty(before.InlineResult()).Description, orEmpty(after.InlineResult()).Description) {
		j.report(descriptionChanged, e, "description", "has a new description")
	}
	if j.sameResult(before, after) {
		return
	}
	calls := slices.DeleteFunc(j.paired(e), func(p *symbolPair) bool { return !p.isCallable() })
	var rule *Rule
	switch {
	case before.Returns == nil && (j.Subtyping || j.IgnoresResults):
		rule = typeWidened
	case before.Returns == nil || after.Returns == nil || before.ReturnsPlain != after.ReturnsPlain:
		rule = typeChanged
	default:
		rule = j.ruleForType(functionOutput, before.Returns, after.Returns, calls)
	}
	text := "returned " + describeResult(before) + " and now returns " + describeResult(after)
	j.explain(j.report(rule, e, "result", text).at("/outputs").show(calls), e)
	j.broken[e] = j.broken[e] || rule == typeChanged
}

func describeResult(f *model.Function) string {
	var text string
	switch {
	case f.Returns == nil:
		return "nothing"
	case f.InlineResult() != nil:
		text = "an object of its own"
	default:
		text = quote(f.Returns.String())
	}
	if f.ReturnsPlain {
		text += " as a plain value"
	}
	return text
}
