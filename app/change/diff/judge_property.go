package diff

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (j *judge) judgeProperty(e *element) {
	before, after := versions[model.Property](e)
	switch {
	case len(j.symbolsOf[e]) == 0:
		// This language declares nothing for the property, in either version.
	case after == nil:
		j.judgeRemovedProperty(e, before)
	case before == nil:
		j.judgeNewProperty(e, after)
	case len(j.paired(e)) > 0:
		j.judgeType(e, before, after)
		j.judgeConst(e, before, after)
		j.judgeRequirement(e)
		j.judgeBehavior(e, before, after)
		j.judgeDocs(e, before.Docs, after.Docs)
	}
}

func (j *judge) judgeRemovedProperty(e *element, property *model.Property) {
	_, resource := versions[model.Resource](&e.owner.element)
	if e.place == resourceOutput && j.Inherits(resource, property.Name) {
		return
	}
	f := j.report(propertyRemoved, e, "presence", "was removed").show(j.symbolsOf[e])
	j.advise(f)
	j.accountForTypes(f, e)
}

func (j *judge) judgeNewProperty(e *element, property *model.Property) {
	rule := PropertyAdded
	text := "was added"
	switch {
	case j.newlyDemands(e, j.symbolsOf[e]):
		rule = requiredInputAdded
		text = "was added, and is required"
	case providerExpects(e.place, property):
		rule = requiredUnchecked
		text = "was added, and is required, which only the provider checks"
	}
	f := j.report(rule, e, "presence", text).show(j.symbolsOf[e])
	f.isDemand = rule == requiredInputAdded
	if rule != PropertyAdded {
		f.forUsers = "is new, and must be given"
	}
	j.accountForTypes(f, e)
}

// newlyDemands reports whether a program that leaves a property out now fails before the provider is asked.
func (j *judge) newlyDemands(e *element, symbols []*symbolPair) bool {
	if !e.place.written {
		return false
	}
	oldResource, _ := versions[model.Resource](&e.owner.element)
	if e.place == stateInput && oldResource.State == nil {
		// No old program gives a state. That a lookup now takes one is a change of its parameters.
		return false
	}
	var change compat.InputChange
	change.Old, change.New = versions[model.Property](e)
	if e.place == resourceInput {
		change.OldResource = oldResource
	}
	for _, pair := range symbols {
		change.Symbols = append(change.Symbols, compat.Symbol{Before: pair.before, After: pair.after})
	}
	return j.NewlyDemands(change)
}

// providerExpects reports whether the provider misses a value if a program leaves it out.
func providerExpects(at *place, property *model.Property) bool {
	return at.supplied && property.Required && !property.HasDefault() && property.Const == nil
}

// verdict is a rule with the words for a finding under it. The zero value means that there is nothing to report.
type verdict struct {
	rule         *Rule
	aspect, text string
}

func (j *judge) judgeRequirement(e *element) {
	symbols := j.paired(e)
	isDemanded := j.newlyDemands(e, symbols)
	v := j.requirementVerdict(e, isDemanded, symbols)
	if v.rule == nil {
		return
	}
	f := j.report(v.rule, e, v.aspect, v.text).show(symbols)
	f.isDemand = isDemanded
	switch v.rule {
	case requiredUnchecked:
		f.forUsers = "is now required"
	case outputMadeRequired:
		f.general = "is now always set, which changes its type"
	}
	j.accountForTypes(f, e)
}

// requirementVerdict judges whether a property has to be given or is always set. The cases go from worst to mildest.
func (j *judge) requirementVerdict(e *element, isDemanded bool, symbols []*symbolPair) verdict {
	before, after := versions[model.Property](e)
	// In some languages an optional property has another type, such as a pointer.
	breaksType := !sameRequirement(before, after) && j.sameType(before.Type, after.Type) &&
		j.refusesAny(j.typeChange(e.place, before.Type, after.Type), symbols)
	aspect := "optional"
	if after.Required {
		aspect = "required"
	}
	switch {
	case isDemanded && before.Required && before.HasDefault():
		return verdict{inputMadeRequired, "default", "lost its default, so it has to be given"}
	case isDemanded, breaksType && after.Required && !before.Required && e.place.written:
		return verdict{inputMadeRequired, "required", "is now required"}
	case breaksType && after.IsAlwaysSet():
		return verdict{outputMadeRequired, aspect, "is now always set, so it is no longer " + j.UnsetType()}
	case e.place.read && (breaksType || slices.ContainsFunc(symbols, j.mayNowBeUnset)):
		return verdict{outputMadeOptional, "optional", "is now optional"}
	case breaksType:
		return verdict{inputMadeOptional, aspect, "is now optional, which changes its type"}
	case providerExpects(e.place, after) && !before.Required:
		return verdict{requiredUnchecked, aspect, "is now required, which only the provider checks"}
	case before.Required != after.Required:
		return verdict{requirementChanged, aspect, "is now " + aspect}
	case e.owner.hasOtherOptions && slices.ContainsFunc(symbols, (*symbolPair).changesOptional):
		// Node.js has options that replace a type's "required" list, for its inputs or its outputs alone.
		return verdict{requirementChanged, aspect, "is optional or required in other forms of its type"}
	default:
		return verdict{}
	}
}

// sameRequirement reports whether two versions of a property are required alike, in the schema and where they are read.
func sameRequirement(before, after *model.Property) bool {
	return before.Required == after.Required && before.KeptOptional == after.KeptOptional
}

// effectsForUsers say what some changes do, without the words of the schema.
var effectsForUsers = map[*Rule]string{
	replacementAdded:   "now replaces the resource when it changes",
	replacementRemoved: "no longer replaces the resource when it changes",
	secretDropped:      "is no longer secret, so the state and the console can show it",
}

// judgeBehavior judges the edits that no compiler sees.
func (j *judge) judgeBehavior(e *element, before, after *model.Property) {
	if before.Name != after.Name {
		j.report(tokenChanged, e, "name", "is now "+Quote(after.Name))
	}
	if !sameDefault(before, after) && e.place != resourceOutput {
		j.report(defaultChanged, e, "default", describeChange("default", spellDefault(before), spellDefault(after)))
	}
	report := func(rule *Rule, aspect, text string) {
		j.report(rule, e, aspect, text).forUsers = effectsForUsers[rule]
	}
	if after.Secret && !before.Secret {
		report(secretAdded, "secret", "is now secret")
	} else if before.Secret && !after.Secret {
		report(secretDropped, "no secret", "is no longer secret")
	}
	judgeReplacement := func(key string, was, is bool) {
		if is && !was {
			report(replacementAdded, "replacement", "gained "+Quote(key)+", so an edit to it replaces the resource")
		} else if was && !is {
			report(replacementRemoved, "no replacement", "lost "+Quote(key))
		}
	}
	judgeReplacement("replaceOnChanges", before.ReplaceOnChanges, after.ReplaceOnChanges)
	judgeReplacement("willReplaceOnChanges", before.WillReplaceOnChanges, after.WillReplaceOnChanges)
}

// spellDefault lists where a missing value comes from, in order, such as `$REGION, "eu"`.
func spellDefault(property *model.Property) string {
	var sources []string
	for _, name := range property.Env {
		sources = append(sources, "$"+name)
	}
	if property.Default != nil {
		sources = append(sources, model.SpellValue(property.Default))
	}
	return strings.Join(sources, ", ")
}

// describeChange words the change of a setting. A version that lacks the setting has "" for it.
func describeChange(noun, before, after string) string {
	switch {
	case before == "":
		return "gained the " + noun + " " + Quote(after)
	case after == "":
		return "lost the " + noun + " " + Quote(before)
	default:
		return "changed its " + noun + " from " + Quote(before) + " to " + Quote(after)
	}
}
