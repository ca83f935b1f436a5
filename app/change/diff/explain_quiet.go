package diff

import (
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file finds the edits that change generated code although no rule reports them.

// rewritingOf returns a change for an element that differs in the schema in a way that no rule reports.
func (x *Explainer) rewritingOf(e *element) []string {
	isUnreported := e.edited && !e.isDeclaration() && x.edits[e] == nil
	if !e.isPaired() || !isUnreported && !isRewritten(e) {
		return nil
	}
	return x.quietChange(e, "", "is written in another way")
}

func (x *Explainer) rewritingsInside(e *element, isNew bool) (ids []string) {
	properties := slices.Clone(x.propertiesOf(e.owner, isNew))
	for _, object := range model.Reach(properties) {
		properties = append(properties, object.Properties...)
	}
	for _, property := range properties {
		if inner := x.elements[property]; inner != nil {
			ids = Union(ids, x.rewritingOf(inner))
		}
	}
	return ids
}

// isRewritten reports whether an element differs in what the judges pass over: its language options, the order of
// its members, of a union's or of its arguments, and a union's discriminator.
func isRewritten(e *element) bool {
	switch before := e.before.(type) {
	case *model.Property:
		after := e.after.(*model.Property)
		return !sameSections(before.Language, after.Language) || before.DeclaredPlain != after.DeclaredPlain ||
			before.Type.Layout() != after.Type.Layout()
	case *model.Member:
		return before.Index != e.after.(*model.Member).Index
	case *model.Function:
		after := e.after.(*model.Function)
		return e.owner.hasOtherOptions || before.HasPlainForm != after.HasPlainForm ||
			before.Returns.Layout() != after.Returns.Layout() || !slices.Equal(argumentsOf(before), argumentsOf(after))
	default:
		return e.owner.hasOtherOptions
	}
}

// argumentsOf returns the names of a function's inputs if each is an argument of its own, and otherwise nil.
func argumentsOf(f *model.Function) (names []string) {
	if f.MultiArgument {
		for _, input := range f.Params() {
			names = append(names, input.Name)
		}
	}
	return names
}

// AddQuiet adds the changes of the rule [CodeChanged] that are among the causes of some lines.
func (r *Result) AddQuiet(explainers []*Explainer, isCause map[string]bool) {
	quiet := map[string]Change{}
	for _, x := range explainers {
		for id, c := range x.quiet {
			c.Languages = slices.Concat(quiet[id].Languages, c.Languages)
			quiet[id] = c
		}
	}
	for _, id := range slices.Sorted(maps.Keys(quiet)) {
		if isCause[id] {
			r.Changes = append(r.Changes, quiet[id])
		}
	}
}

// quietChange returns the ID of a change that says only that an element is written in another way.
func (x *Explainer) quietChange(e *element, pointer, text string) []string {
	f := &finding{
		cause:   cause{owner: e.owner, member: e.member(), aspect: "code" + pointer},
		rule:    CodeChanged,
		judge:   x.judge,
		about:   e,
		text:    text + ", which changes generated code but no API",
		pointer: pointer,
	}
	id := f.id(CodeChanged)
	x.mutex.Lock()
	defer x.mutex.Unlock()
	if _, isKnown := x.quiet[id]; !isKnown {
		x.quiet[id] = x.newChange([]*finding{f}, -1-len(x.quiet))
	}
	return []string{id}
}
