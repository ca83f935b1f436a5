package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// judge works out what the edits do in one language.
type judge struct {
	*matching
	api.Compat
	language                  *plan.Language
	oldSDK                    *plan.SDK
	markupBefore, markupAfter markup.Resolver

	// pairs are the symbols that differ, and all those of an element that was edited.
	pairs     []*symbolPair
	symbolsOf map[*element][]*symbolPair
	findings  []*finding

	// broken has the inputs that old code fails on, and the declarations whose inputs, result or
	// kind it fails on. What follows from that in their signatures needs no finding of its own.
	broken map[*element]bool
	// removedWith and addedWith have the types whose symbols a finding may take away, and add to.
	removedWith, addedWith map[model.Element]*finding
	// optionFinding is the one for the options that can change the API, if any of them changed.
	optionFinding *finding
	// arrivals has the symbols whose qualified names are new to their element and role.
	arrivals map[string]*symbolPair
}

func newJudge(m *matching, before, after languages.Planned) *judge {
	j := &judge{
		matching: m, Compat: after.Compat, language: after.Language, oldSDK: before.SDK,
		markupBefore: before.Descriptions, markupAfter: after.Descriptions,
		pairs: pairSymbols(m, before.SDK, after.SDK), symbolsOf: map[*element][]*symbolPair{},
		broken: map[*element]bool{}, removedWith: map[model.Element]*finding{}, addedWith: map[model.Element]*finding{},
	}
	for _, p := range j.pairs {
		if p.is(api.FunctionDecl) {
			j.pairs = append(j.pairs, m.parametersOf(p)...)
		}
	}
	for _, p := range j.pairs {
		j.symbolsOf[p.of] = append(j.symbolsOf[p.of], p)
	}
	return j
}

// isCallable reports whether a symbol is the constructor or lookup of a resource, a function or a method.
func (p *symbolPair) isCallable() bool {
	return p.is(api.FunctionDecl) && p.of == &p.of.owner.element && !p.of.owner.isType()
}

// run judges causes before what may follow from them.
func (j *judge) run() []*finding {
	j.judgePackage()
	var singleTypes []*declaration
	for _, d := range j.declarations {
		switch {
		case !d.edited || d.kind == packageKind:
		case d.isType() && !d.isPaired():
			singleTypes = append(singleTypes, d)
		default:
			j.judgeDeclaration(d)
		}
	}
	for _, d := range singleTypes {
		j.judgeDeclaration(d)
	}
	j.judgeSymbols()
	return j.findings
}

// report records a finding. Those with the same aspect of the same thing are merged later.
func (j *judge) report(rule *Rule, about *element, aspect, text string) *finding {
	f := &finding{cause: cause{about.owner, about.member(), aspect}, rule: rule, judge: j, about: about, text: text}
	j.findings = append(j.findings, f)
	if rule.Severity == Breaking && about.place != nil && about.place.written {
		j.broken[about] = true
		j.broken[&about.owner.element] = true
	}
	return f
}

// show adds those of some symbols that differ to a finding.
func (f *finding) show(symbols []*symbolPair) *finding {
	for _, p := range symbols {
		if p.differs() {
			f.symbols = append(f.symbols, p)
		}
	}
	return f
}

// at narrows a finding's position to a key of its element.
func (f *finding) at(pointer string) *finding {
	f.pointer = pointer
	return f
}

// paired returns the symbols that an element has in both versions.
func (j *judge) paired(e *element) []*symbolPair {
	return slices.DeleteFunc(slices.Clone(j.symbolsOf[e]), func(p *symbolPair) bool { return !p.isPaired() })
}

// explain lets a finding account for the types that an element refers to, however indirectly.
// Only a finding that is as bad as the loss of a type accounts for that.
func (j *judge) explain(f *finding, e *element) {
	if f.rule.Severity == Breaking || f.rule == overlayAdded {
		claim(j.removedWith, f, e.before)
	}
	claim(j.addedWith, f, e.after)
	claim(j.addedWith, f, e.before) // a type that nothing uses any more has every form
}

func claim(claimed map[model.Element]*finding, f *finding, from model.Element) {
	var queue []*model.Type
	add := func(properties []*model.Property) {
		for _, p := range properties {
			queue = append(queue, p.Type)
		}
	}
	addFunction := func(function *model.Function) {
		add(function.Params())
		if function.Returns != nil {
			queue = append(queue, function.Returns)
		}
	}
	switch from := from.(type) {
	case *model.Property:
		queue = append(queue, from.Type)
	case *model.Function:
		addFunction(from)
	case *model.Resource:
		add(slices.Concat(from.Inputs, from.Outputs, from.StateInputs()))
		for _, method := range from.Methods {
			addFunction(method)
		}
	}
	for i := 0; i < len(queue); i++ {
		queue[i].Leaves(func(leaf *model.Type) {
			if target := leaf.Element(); target != nil && claimed[target] == nil {
				claimed[target] = f
				add(orEmpty(leaf.Object).Properties)
			}
		})
	}
}

// judgeDocs compares the prose that this language's SDK shows.
func (j *judge) judgeDocs(e *element, before, after model.Docs) {
	switch {
	case before.Deprecation == "" && after.Deprecation != "":
		message := j.markupAfter.Line(after.Deprecation)
		f := j.report(deprecationChanged, e, "deprecation", "is now deprecated ("+quote(message)+")")
		f.forUsers = "is deprecated"
		f.deprecation = message
	case before.Deprecation != "" && after.Deprecation == "":
		j.report(deprecationChanged, e, "deprecation", "is no longer deprecated")
	case j.readsDifferently(before.Deprecation, after.Deprecation):
		j.report(descriptionChanged, e, "deprecation", "has a new deprecation message")
	}
	if j.readsDifferently(before.Description, after.Description) {
		j.report(descriptionChanged, e, "description", "has a new description")
	}
}

func (j *judge) readsDifferently(before, after string) bool {
	return before != after && j.markupBefore.Text(before) != j.markupAfter.Text(after)
}
