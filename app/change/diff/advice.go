package diff

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// advise adds to the finding of a removal or a renaming what users should do: the old deprecation, and a successor.
func (j *judge) advise(f *finding) {
	old := docsOf(f.about.before)
	f.deprecation = j.markupBefore.Line(old.Deprecation)
	if f.about.after == nil {
		f.successor = j.successorOf(f.about.before)
	}
	if f.about.after == nil && f.successor == nil {
		f.likelySuccessor = orEmpty(j.likelySuccessors()[f.about]).after
	}
}

// successorOf returns what takes the place of a removed resource or function, or nil. That is a resource with the
// removed token as an alias. Failing that, a deprecated declaration is taken to have moved to its only namesake.
func (m *matching) successorOf(removed model.Element) *model.Decl {
	decl := model.DeclOf(removed)
	if decl == nil {
		return nil
	}
	if heirs := m.heirs()[decl.Token]; len(heirs) > 0 {
		current := filter(heirs, func(heir *model.Decl) bool { return heir.Deprecation == "" })
		if len(current) > 0 {
			heirs = current
		}
		// A stable version, such as v1 beside v1beta1, has the shortest token.
		return slices.MinFunc(heirs, func(a, b *model.Decl) int { return cmp.Compare(len(a.Token), len(b.Token)) })
	}
	namesakes := m.heirs()[namesakeKey(removed)]
	if len(namesakes) == 1 && decl.Deprecation != "" {
		return namesakes[0]
	}
	return nil
}

// findHeirs indexes the new version's resources by their aliases.
// It also indexes the resources and functions that are not deprecated by [namesakeKey].
func (m *matching) findHeirs() map[string][]*model.Decl {
	heirs := map[string][]*model.Decl{}
	for _, d := range m.all {
		_, decl := d.decls()
		if resource, isResource := d.after.(*model.Resource); isResource {
			for _, alias := range resource.Aliases {
				heirs[alias] = append(heirs[alias], decl)
			}
		}
		if decl != nil && decl.Deprecation == "" && (d.kind == resourceKind || d.kind == functionKind) {
			key := namesakeKey(d.after)
			heirs[key] = append(heirs[key], decl)
		}
	}
	return heirs
}

// namesakeKey is the same for resources, or for functions, that share a name. No alias can look like it.
func namesakeKey(e model.Element) string {
	switch e := e.(type) {
	case *model.Resource:
		return "resource " + e.Name
	case *model.Function:
		return "function " + e.Name
	default:
		return ""
	}
}

// advice returns the sentences that follow the message of a removal or a renaming.
func advice(c *Change) (sentences string) {
	if c.Successor != "" {
		sentences = " Its successor is " + Quote(c.Successor) + "."
	}
	if c.LikelySuccessor != "" {
		sentences = " " + GuessAt(c.LikelySuccessor)
	}
	if c.Deprecation != "" && c.Rule != DeprecationChanged {
		sentences += " It was deprecated (" + quoteUpTo(c.Deprecation, maxAdvice) + ")."
	}
	return sentences
}

// GuessAt returns the sentence that names a likely successor.
func GuessAt(name string) string { return "Its likely successor is " + Quote(name) + " (a guess)." }
