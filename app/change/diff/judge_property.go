package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (j *judge) judgeProperty(e *element) {
	before, after := versions[model.Property](e)
	switch {
	case len(j.symbolsOf[e]) == 0:
	case after == nil:
		if !j.isInherited(e, before) {
			j.explain(j.advise(j.report(propertyRemoved, e, "presence", "was removed")).show(j.symbolsOf[e]), e)
		}
	case before == nil:
		j.judgeNewProperty(e, after)
	case len(j.paired(e)) > 0:
		j.judgeType(e, before, after)
		j.judgeConst(e, before, after)
		j.judgeRequirement(e, before, after)
		j.judgeBehavior(e, before, after)
		j.judgeDocs(e, before.Docs, after.Docs)
	}
}

func (j *judge) isInherited(e *element, output *model.Property) bool {
	if !j.InheritsID || e.place != resourceOutput {
		return false
	}
	_, resource := versions[model.Resource](&e.owner.element)
	return output.Name == "urn" || output.Name == "id" && !resource.IsComponent
}

func (j *judge) judgeNewProperty(e *element, p *model.Property) {
	rule := propertyAdded
	text := "was added"
	switch {
	case j.newlyDemands(e, j.symbolsOf[e]):
		rule = requiredInputAdded
		text = "was added, and is required"
	case isExpected(e.place, p):
		rule = requiredUnchecked
		text = "was added, and is required, which only the provider checks"
	}
	f := j.report(rule, e, "presence", text).show(j.symbolsOf[e])
	f.isDemand = rule == requiredInputAdded
	if rule != propertyAdded {
		f.forUsers = "is new, and must be given"
	}
	j.explain(f, e)
}

// isExpected reports whether the provider misses a value that a program leaves out.
func isExpected(at *place, p *model.Property) bool {
	return at.supplied && p.Required && !p.HasDefault() && p.Const == nil
}

func (j *judge) judgeRequirement(e *element, before, after *model.Property) {
	symbols := j.paired(e)
	demanded := j.newlyDemands(e, symbols)
	repointed := before.Required != after.Required && j.sameType(before.Type, after.Type) && j.rejectsSpelling(e.place, symbols)
	aspect := "required"
	text := "is now required"
	if !after.Required {
		aspect = "optional"
		text = "is now optional"
	}
	var rule *Rule
	switch {
	case demanded && before.Required && before.HasDefault():
		rule = inputMadeRequired
		aspect = "default"
		text = "lost its default, so it has to be given"
	case demanded, repointed && after.Required && e.place.written:
		rule = inputMadeRequired
		aspect = "required"
		text = "is now required"
	case repointed && after.Required:
		rule = outputMadeRequired
		text = "is now always set, so it is no longer " + cmp.Or(j.Unset, "a pointer")
	case e.place.read && (repointed || j.Subtyping && slices.ContainsFunc(symbols, j.mayNowBeUnset)):
		rule = outputMadeOptional
		aspect = "optional"
		text = "is now optional"
	case repointed:
		rule = inputMadeOptional
		text = "is now optional, which changes its type"
	case isExpected(e.place, after) && !before.Required:
		rule = requiredUnchecked
		text = "is now required, which only the provider checks"
	case before.Required != after.Required:
		rule = requirementChanged
	case e.owner.hasOtherOptions && slices.ContainsFunc(symbols, changesOptional):
		rule = requirementChanged
		text = "is optional or required in other forms of its type"
	default:
		return
	}
	f := j.report(rule, e, aspect, text).show(symbols)
	f.isDemand = demanded
	if rule == requiredUnchecked {
		f.forUsers = "is now required"
	}
	j.explain(f, e)
	if rule == outputMadeRequired {
		f.general = "is now always set, which changes its type"
	}
}

func changesOptional(p *symbolPair) bool { return p.before.Optional != p.after.Optional }

func (j *judge) mayNowBeUnset(p *symbolPair) bool {
	if _, after := versions[model.Property](p.of); j.AnyHoldsUnset && after != nil && after.Type.IsAny() {
		return false
	}
	return !p.before.Optional && p.after.Optional && (!p.of.place.written || p.role == api.Output)
}

func (j *judge) judgeType(e *element, before, after *model.Property) {
	if j.sameType(before.Type, after.Type) {
		return
	}
	symbols := j.paired(e)
	text := describeTypes(before.Type, after.Type)
	f := j.report(j.ruleForType(e.place, before.Type, after.Type, symbols), e, text, text).show(symbols)
	if was, is := inWords(before.Type), inWords(after.Type); was != is {
		f.forUsers = "was " + was + " and is now " + is
	}
	j.explain(f, e)
}

// ruleForType judges a change of type, given the symbols that have the type.
func (j *judge) ruleForType(at *place, before, after *model.Type, symbols []*symbolPair) *Rule {
	values := fit{matching: j.matching, Compat: j.Compat}
	checker := fit{matching: j.matching, Compat: j.Compat, checker: true}
	switch {
	case j.rejectsSpelling(at, symbols), slices.ContainsFunc(symbols, j.losesMembers),
		j.Subtyping && slices.ContainsFunc(symbols, (*symbolPair).isRetyped) && !checker.fitsPlace(before, after, at.written, at.read):
		return typeChanged
	case !values.fitsPlace(before, after, at.written || at.supplied, at.read):
		return typeUnchecked
	default:
		return typeWidened
	}
}

func describeTypes(before, after *model.Type) string {
	from := before.String()
	to := after.String()
	switch {
	case from != to:
		return "changed from " + quote(from) + " to " + quote(to)
	case before.Kind != after.Kind:
		return "changed from an " + before.Kind.String() + " to an " + after.Kind.String()
	case before.Plain && !after.Plain:
		return "is no longer plain"
	case !before.Plain && after.Plain:
		return "is now plain, so it takes no Output"
	default:
		return "changed within its type " + quote(to)
	}
}

func (j *judge) judgeConst(e *element, before, after *model.Property) {
	if sameValue(before.Const, after.Const) {
		return
	}
	symbols := j.paired(e)
	narrows := e.place.written && after.Const != nil || e.place.read && before.Const != nil
	rule := constChanged
	switch {
	case narrows && j.Subtyping && slices.ContainsFunc(symbols, (*symbolPair).isRetyped):
		rule = typeChanged
	case !narrows && !e.place.supplied:
		rule = typeWidened
	}
	text := describeChange("constant", spellValue(before.Const), spellValue(after.Const))
	j.report(rule, e, text, text).show(symbols)
}

// effects say what some changes do, without the words of the schema.
var effects = map[*Rule]string{
	replacementAdded: "now replaces the resource when it changes", replacementRemoved: "no longer replaces the resource when it changes",
	secretDropped: "is no longer secret, so the state and the console can show it",
}

// judgeBehavior judges what no compiler sees.
func (j *judge) judgeBehavior(e *element, before, after *model.Property) {
	if before.Name != after.Name {
		j.report(tokenChanged, e, "name", "is now "+quote(after.Name))
	}
	if !sameDefault(before, after) && e.place != resourceOutput {
		j.report(defaultChanged, e, "default", describeChange("default", spellDefault(before), spellDefault(after)))
	}
	flag := func(name string, was, is bool, set *Rule, setText string, unset *Rule, unsetText string) {
		if is && !was {
			j.report(set, e, name, setText).forUsers = effects[set]
		} else if was && !is {
			j.report(unset, e, "no "+name, unsetText).forUsers = effects[unset]
		}
	}
	flag("secret", before.Secret, after.Secret, secretAdded, "is now secret", secretDropped, "is no longer secret")
	flag("replacement", before.ReplaceOnChanges, after.ReplaceOnChanges,
		replacementAdded, "gained `replaceOnChanges`, so an edit to it replaces the resource", replacementRemoved, "lost `replaceOnChanges`")
	flag("replacement", before.WillReplaceOnChanges, after.WillReplaceOnChanges,
		replacementAdded, "gained `willReplaceOnChanges`, so an edit to it replaces the resource",
		replacementRemoved, "lost `willReplaceOnChanges`")
}

func spellValue(value model.Value) string {
	if value == nil {
		return ""
	}
	return literal(value)
}

// spellDefault lists where a missing value comes from, in order, such as `$REGION, "eu"`.
func spellDefault(p *model.Property) string {
	var sources []string
	for _, name := range p.Env {
		sources = append(sources, "$"+name)
	}
	if p.Default != nil {
		sources = append(sources, literal(p.Default))
	}
	return strings.Join(sources, ", ")
}

// describeChange takes "" for a side that has no such thing.
func describeChange(noun, before, after string) string {
	switch {
	case before == "":
		return "gained the " + noun + " " + quote(after)
	case after == "":
		return "lost the " + noun + " " + quote(before)
	default:
		return "changed its " + noun + " from " + quote(before) + " to " + quote(after)
	}
}
