package diff

import (
	"slices"
	"strings"
	"sync"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// Explainer says which changes are behind the changed lines of one language's SDK. It goes by the marks of the lines
// and the elements of the findings, and never sees any text. It is safe for concurrent use.
type Explainer struct {
	*judge
	// edits has this language's findings about each element, and editsElsewhere those of the other languages.
	edits, editsElsewhere map[*element][]edit
	// shownBy has the changes that show a symbol of an element, although they are about another element.
	shownBy map[*element][]string
	// oldUsers and newUsers say where the types of each version are named.
	oldUsers, newUsers func() users

	// usesOfTypes has the result of each search for [Explainer.changedUses], which runs on first use.
	usesOfTypes map[typeSearch]func() map[*declaration][]changedUse
	// editedInside has, for each type of the old and of the new version, the edited types that it leads to.
	editedInside map[bool]func() map[*declaration][]*declaration

	mutex sync.Mutex
	// quiet has the changes of the rule CodeChanged that were given as causes, by their IDs.
	quiet map[string]Change
}

// Line is a line of generated code that only one version has.
type Line struct {
	*printer.Mark
	// IsNew says whether it is the new version that has the line.
	IsNew bool
	// LacksForm is set if the other version of the file has no line for the same declaration in the same role.
	LacksForm bool
}

// edit is a finding, with the ID of the change that it became a part of.
type edit struct {
	*finding
	id     string
	effect effect
}

// effect is a set of the kinds of line that an edit changes.
type effect uint8

const (
	onCode effect = 1 << iota
	onComments
	onWarnings
	onWire
	// onReferrers is set for a new name, which changes the lines of other elements too.
	onReferrers
	// onForms is set if whole symbols came or went.
	onForms
	// onParameters is set if only the lines of the finding's own symbols changed.
	onParameters

	onAnyLine = onCode | onComments | onWarnings | onWire
)

// effectOfAspect is keyed by the first word of an aspect. Any other aspect is about a type, and has onCode.
var effectOfAspect = map[string]effect{
	"presence":    onAnyLine,
	"member":      onAnyLine,
	"name":        onAnyLine | onReferrers,
	"moved":       onAnyLine | onReferrers,
	"description": onComments,
	"deprecation": onComments | onWarnings,
	"default":     onWire,
	"secret":      onWire,
	"replacement": onWire,
	"no":          onWire,
	"alias":       onWire,
	"constant":    onCode | onWire,
	"lost":        onForms,
	"gained":      onForms,
	"parameters":  onParameters,
}

var effectOfTopic = map[printer.Topic]effect{
	printer.Code:    onCode,
	printer.Comment: onComments,
	printer.Warning: onWarnings,
	printer.Wire:    onWire,
}

// Explainers returns an explainer for each of the result's languages.
func (r *Result) Explainers() []*Explainer {
	r.judges[0].adoptForwarders()
	changesOf := map[cause][]*Change{}
	for i := range r.Changes {
		c := &r.Changes[i]
		changesOf[c.findings[0].cause] = append(changesOf[c.findings[0].cause], c)
	}
	oldUsers := sync.OnceValue(func() users { return r.judges[0].findUsers(false) })
	newUsers := sync.OnceValue(func() users { return r.judges[0].findUsers(true) })
	var explainers []*Explainer
	for _, j := range r.judges {
		x := &Explainer{
			judge:          j,
			edits:          map[*element][]edit{},
			editsElsewhere: map[*element][]edit{},
			shownBy:        map[*element][]string{},
			oldUsers:       oldUsers,
			newUsers:       newUsers,

			quiet: map[string]Change{},
		}
		x.prepareSearches()
		for _, other := range r.judges {
			for _, f := range other.findings {
				x.index(f, changesOf[f.cause])
			}
		}
		explainers = append(explainers, x)
	}
	return explainers
}

func (x *Explainer) prepareSearches() {
	x.usesOfTypes = map[typeSearch]func() map[*declaration][]changedUse{}
	x.editedInside = map[bool]func() map[*declaration][]*declaration{}
	for _, isNew := range []bool{false, true} {
		x.editedInside[isNew] = sync.OnceValue(func() map[*declaration][]*declaration { return x.findEdited(isNew) })
		for _, search := range []typeSearch{{isNew: isNew}, {isNew: isNew, passesPaired: true}} {
			find := func() map[*declaration][]changedUse { return x.findChangedUses(search) }
			x.usesOfTypes[search] = sync.OnceValue(find)
		}
	}
}

// index records a finding. One cause can make several changes, and then the finding is given to the change that names
// this language. If none does, the cause is harmless here, and the first change stands for it.
func (x *Explainer) index(f *finding, changes []*Change) {
	at := slices.IndexFunc(changes, func(c *Change) bool { return slices.Contains(c.Languages, x.language.Name) })
	word, _, _ := strings.Cut(f.aspect, " ")
	e := edit{finding: f, id: changes[max(at, 0)].ID, effect: onCode}
	if known, isKnown := effectOfAspect[word]; isKnown {
		e.effect = known
	}
	if f.judge != x.judge {
		x.editsElsewhere[f.about] = append(x.editsElsewhere[f.about], e)
		return
	}
	x.edits[f.about] = append(x.edits[f.about], e)
	for _, symbol := range f.symbols {
		if symbol.of != f.about {
			x.shownBy[symbol.of] = Union(x.shownBy[symbol.of], []string{e.id})
		}
	}
}

// Identity is an [api.Key] that is the same in both versions.
type Identity struct {
	holder, member *element
	role           api.Role
	// module is set in place of holder for a line that is there for a module.
	module string
}

// Identify returns the identity of a key of either version.
func (x *Explainer) Identify(key api.Key) Identity {
	identity := Identity{holder: x.elementOf(key.Of), member: x.elements[key.Member], role: key.Role}
	if module, isModule := key.Of.(*plan.Module); isModule {
		identity.module = module.Path
	}
	return identity
}

// Form returns the identity of the declaration that has the member, if the identity is of a member.
func (i Identity) Form() Identity {
	i.member = nil
	return i
}

// idsOf returns the IDs of the edits that have one of some effects.
func idsOf(edits []edit, wanted effect) []string {
	var ids []string
	for _, e := range edits {
		if e.effect&wanted != 0 {
			ids = Union(ids, []string{e.id})
		}
	}
	return ids
}

// Union returns the causes of both lists, each once. It changes neither list, since lines share them.
func Union(first, second []string) []string {
	if len(first) == 0 {
		return second
	}
	for _, id := range second {
		if !slices.Contains(first, id) {
			first = append(slices.Clip(first), id)
		}
	}
	return first
}

// firstOf returns the first result that is not empty, and calls no function after the one that gave it.
func firstOf(searches ...func() []string) []string {
	for _, search := range searches {
		if ids := search(); len(ids) > 0 {
			return ids
		}
	}
	return nil
}
