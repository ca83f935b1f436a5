package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// judge works out what the edits do in one language. The back end answers whatever depends on the language.
type judge struct {
	*matching
	compat.Rules
	language                  *plan.Language
	oldSDK, newSDK            *plan.SDK
	markupBefore, markupAfter markup.Resolver
	// pairs are the symbols that differ, and all the symbols of each element that was edited.
	pairs     []*symbolPair
	symbolsOf map[*element][]*symbolPair
	findings  []*finding
	// broken has the inputs that old code fails on, and the declarations whose inputs, result or kind it fails on.
	// The changes to signatures that follow from such a break need no finding of their own.
	broken map[*element]bool
	// removedWith maps a type to the finding that accounts for any symbols that the type loses.
	removedWith map[model.Element]*finding
	// addedWith maps a type to the finding that accounts for any symbols that the type gains.
	addedWith map[model.Element]*finding
	// optionFinding reports the changed language options that can shape the API. It is nil if there are none.
	optionFinding *finding
	// dependencyFindings has the finding of each package that is needed at another version, by the package's name.
	dependencyFindings map[string]*finding
	// standsForOption has the findings that report a changed option although they are not at its pointer.
	standsForOption map[string][]*finding
	// newNames has the symbols that were added or renamed, by their qualified names in the new SDK.
	newNames map[string]*symbolPair
	// renamed has the elements that have a symbol with another name or module.
	renamed map[*element]bool
	// forwarders are those of the new SDK. referenced is nil until one of them needs it.
	forwarders forwarders
	referenced map[model.Element]bool
}

func newJudge(m *matching, before, after languages.Planned) *judge {
	j := &judge{
		matching:        m,
		Rules:           after.Compat,
		language:        after.Language,
		oldSDK:          before.SDK,
		newSDK:          after.SDK,
		markupBefore:    before.Descriptions,
		markupAfter:     after.Descriptions,
		pairs:           pairSymbols(m, before.SDK, after.SDK),
		symbolsOf:       map[*element][]*symbolPair{},
		broken:          map[*element]bool{},
		removedWith:     map[model.Element]*finding{},
		addedWith:       map[model.Element]*finding{},
		newNames:        map[string]*symbolPair{},
		renamed:         map[*element]bool{},
		standsForOption: map[string][]*finding{},
	}
	j.forwarders = j.forwardersOf(after.SDK)
	for _, pair := range j.pairs {
		if pair.is(api.FunctionDecl) {
			j.pairs = append(j.pairs, m.parametersOf(pair)...)
		}
	}
	for _, pair := range j.pairs {
		j.symbolsOf[pair.of] = append(j.symbolsOf[pair.of], pair)
	}
	return j
}

// run judges causes before their effects, so that an effect can join the finding of its cause. A type that was added
// or removed is often the effect of an edit to a property, so such types come after the other declarations.
func (j *judge) run() []*finding {
	j.judgePackage()
	var unpairedTypes []*declaration
	for _, d := range j.declarations {
		switch {
		case !d.edited || d.kind == packageKind:
		case d.isType() && !d.isPaired():
			unpairedTypes = append(unpairedTypes, d)
		default:
			j.judgeDeclaration(d)
		}
	}
	for _, d := range unpairedTypes {
		j.judgeDeclaration(d)
	}
	j.judgeSymbols()
	j.judgeForwarders()
	return j.findings
}

// report records a finding. Findings about the same aspect of the same element later merge into one change.
// A break of a property that programs write also marks that property and its declaration as broken.
func (j *judge) report(rule *Rule, about *element, aspect, text string) *finding {
	f := &finding{
		cause: cause{owner: about.owner, member: about.member(), aspect: aspect},
		rule:  rule,
		judge: j,
		about: about,
		text:  text,
	}
	j.findings = append(j.findings, f)
	if rule.Severity == Breaking && about.place != nil && about.place.written {
		j.broken[about] = true
		j.broken[&about.owner.element] = true
	}
	return f
}

// paired returns the symbols that an element has in both versions.
func (j *judge) paired(e *element) []*symbolPair {
	return filter(j.symbolsOf[e], (*symbolPair).isPaired)
}

// accountForTypes lets a finding account for changes to the types that its element refers to, however indirectly.
// For example, a type loses its input class along with the last input that has the type, and that is one change.
// To account for what a type loses, the finding must be as severe as that loss.
func (j *judge) accountForTypes(f *finding, e *element) {
	if f.rule.Severity == Breaking || f.rule == overlayAdded {
		claimTypes(j.removedWith, f, e.before)
	}
	claimTypes(j.addedWith, f, e.after)
	// A type that nothing uses any more gains symbols too, since an unused type gets all its classes.
	claimTypes(j.addedWith, f, e.before)
}

// claimTypes gives a finding each type that an element leads to, unless an earlier finding has it.
func claimTypes(claimed map[model.Element]*finding, f *finding, from model.Element) {
	walk := model.Walk[*finding]{Enter: func(at model.Occurrence, f *finding) (*finding, bool) {
		target := at.Leaf.Element()
		if target == nil || claimed[target] != nil {
			return f, false
		}
		claimed[target] = f
		return f, at.Leaf.Object != nil
	}}
	var functions []*model.Function
	switch from := from.(type) {
	case *model.Property:
		walk.Type(from.Type, f)
	case *model.Function:
		functions = append(functions, from)
	case *model.Resource:
		walk.Properties(slices.Concat(from.Inputs, from.Outputs, from.StateInputs()), f)
		functions = from.Methods
	}
	for _, function := range functions {
		walk.Properties(function.Params(), f)
		walk.Type(function.Returns, f)
	}
}

// judgeDocs compares the prose that this language's SDK shows.
func (j *judge) judgeDocs(e *element, before, after model.Docs) {
	switch {
	case before.Deprecation == "" && after.Deprecation != "":
		message := j.markupAfter.Line(after.Deprecation)
		f := j.report(DeprecationChanged, e, "deprecation", "is now deprecated ("+quoteUpTo(message, maxAdvice)+")")
		f.forUsers = "is deprecated"
		f.deprecation = message
	case before.Deprecation != "" && after.Deprecation == "":
		j.report(DeprecationChanged, e, "deprecation", "is no longer deprecated")
	case j.readsDifferently(before.Deprecation, after.Deprecation):
		j.report(DescriptionChanged, e, "deprecation", "has a new deprecation message")
	}
	if j.readsDifferently(before.Description, after.Description) {
		j.report(DescriptionChanged, e, "description", "has a new description")
	}
}

func (j *judge) readsDifferently(before, after string) bool {
	return before != after && j.markupBefore.Text(before) != j.markupAfter.Text(after)
}
