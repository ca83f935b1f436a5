package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// presenceRules has the rules for the removal and for the addition of each kind of declaration.
var presenceRules = map[kind]struct{ removed, added *Rule }{
	providerKind: {resourceRemoved, ResourceAdded},
	resourceKind: {resourceRemoved, ResourceAdded},
	methodKind:   {functionRemoved, FunctionAdded},
	functionKind: {functionRemoved, FunctionAdded},
	objectKind:   {typeRemoved, typeAdded},
	enumKind:     {typeRemoved, typeAdded},
}

// isGenerated reports whether both versions have code for a declaration, whatever the language.
func (d *declaration) isGenerated() bool {
	if d.kind == configKind {
		return true
	}
	if d.receiver != nil && !d.receiver.isGenerated() {
		return false
	}
	return d.isPaired() && !d.isOverlay()
}

// isOverlay reports whether a declaration is written by hand in either version.
func (d *declaration) isOverlay() bool {
	before, after := d.decls()
	return orEmpty(before).Overlay || orEmpty(after).Overlay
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
	hadCode := before != nil && !before.Overlay
	hasCode := after != nil && !after.Overlay
	var f *finding
	switch {
	case !hadCode && !hasCode:
		j.report(overlayChanged, e, "presence", "is written by hand, and its schema changed")
		return
	case len(j.symbolsOf[e]) == 0:
		return
	case hadCode && after != nil:
		f = j.report(overlayAdded, e, "presence", "is now an overlay, so its code has to be written by hand")
	case hadCode && d.isType() && j.removedWith[d.before] != nil:
		f = j.removedWith[d.before]
	case hadCode:
		f = j.report(presenceRules[d.kind].removed, e, "presence", "was removed")
		j.advise(f)
	case d.isType() && j.addedWith[d.after] != nil:
		f = j.addedWith[d.after]
	case before != nil:
		f = j.report(presenceRules[d.kind].added, e, "presence", "is no longer an overlay, so its code is generated")
	default:
		f = j.report(presenceRules[d.kind].added, e, "presence", "was added")
	}
	f.show(j.symbolsOf[e])
	j.accountForTypes(f, e)
}

// judgeItself judges a declaration that both versions have, apart from its properties.
func (j *judge) judgeItself(d *declaration) {
	before, after := d.decls()
	j.judgeDocs(&d.element, before.Docs, after.Docs)
	if d.hasNewToken() {
		rule := tokenChanged
		if d.losesInstances() {
			rule = resourceTokenChanged
		}
		j.report(rule, &d.element, "name", d.describeNewToken())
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

// hasNewToken reports whether a declaration's token changed by itself, and not only with the name of the package
// or with the token of a method's resource.
func (d *declaration) hasNewToken() bool {
	before, after := d.decls()
	return before != nil && after != nil && d.kind != providerKind && localToken(before) != localToken(after) &&
		(d.receiver == nil || !d.receiver.hasNewToken())
}

// losesInstances reports whether a resource has no alias for its old token, so that the engine replaces its instances.
func (d *declaration) losesInstances() bool {
	before, after := versions[model.Resource](&d.element)
	return before != nil && !slices.Contains(after.Aliases, before.Token)
}

func (d *declaration) describeNewToken() string {
	text := "is now " + Quote(model.DeclOf(d.after).Token)
	if d.losesInstances() {
		text += ", with no alias for the old token, so existing instances are replaced"
	}
	return text
}

func (j *judge) judgeResource(d *declaration) {
	e := &d.element
	before, after := versions[model.Resource](e)
	// An alias that became the token, or the reverse, is part of the change of token.
	for _, alias := range before.Aliases {
		if !slices.Contains(after.Aliases, alias) && alias != after.Token {
			text := "lost the alias " + Quote(alias) + ", so instances with that token are replaced"
			j.report(aliasRemoved, e, "alias "+alias, text).at("/aliases")
		}
	}
	for _, alias := range after.Aliases {
		if !slices.Contains(before.Aliases, alias) && alias != before.Token {
			j.report(aliasAdded, e, "alias "+alias, "gained the alias "+Quote(alias)).at("/aliases")
		}
	}
	if before.IsComponent == after.IsComponent {
		return
	}
	rule := resourceKindChanged
	text := "is now a component"
	if before.IsComponent {
		// This breaks programs only if a signature differs, as when the constructor takes another kind of options.
		text = "is no longer a component"
		calls := filter(j.paired(e), (*symbolPair).isCallable)
		if !slices.ContainsFunc(calls, (*symbolPair).differs) {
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
	oldInputs, oldResult := inlineDocs(before)
	newInputs, newResult := inlineDocs(after)
	if j.readsDifferently(oldInputs.Description, newInputs.Description) ||
		j.readsDifferently(oldResult.Description, newResult.Description) {
		j.report(DescriptionChanged, e, "description", "has a new description")
	}
	if j.sameResult(before, after) {
		return
	}
	calls := filter(j.paired(e), (*symbolPair).isCallable)
	var rule *Rule
	switch {
	case before.Returns == nil && j.IgnoresResult(before):
		rule = typeWidened
	case before.Returns == nil || after.Returns == nil || before.ReturnsPlain != after.ReturnsPlain:
		rule = typeChanged
	default:
		rule = j.ruleForType(functionOutput, before.Returns, after.Returns, calls)
	}
	text := "returned " + describeResult(before) + " and now returns " + describeResult(after)
	f := j.report(rule, e, "result", text).at("/outputs").show(calls)
	j.accountForTypes(f, e)
	j.broken[e] = j.broken[e] || rule == typeChanged
}

// inlineDocs returns the docs of the objects that a function declares in place.
func inlineDocs(f *model.Function) (inputs, result model.Docs) {
	return orEmpty(f.Inputs).Docs, orEmpty(f.InlineResult()).Docs
}

func describeResult(f *model.Function) string {
	var text string
	switch {
	case f.Returns == nil:
		return "nothing"
	case f.InlineResult() != nil:
		text = "an object of its own"
	default:
		text = Quote(f.Returns.String())
	}
	if f.ReturnsPlain {
		text += " as a plain value"
	}
	return text
}
