package diff

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// advise gives a removal or a renaming what the two schemas know of the way on.
func (j *judge) advise(f *finding) *finding {
	var old model.Docs
	switch before := f.about.before.(type) {
	case *model.Property:
		old = before.Docs
	case *model.Member:
		old = before.Docs
	default:
		old = model.DeclOf(before).Docs
	}
	f.deprecation = j.markupBefore.Line(old.Deprecation)
	if f.about.after == nil {
		f.successor = j.successorOf(f.about.before)
	}
	return f
}

// successorOf returns a resource that has a removed one's token as an alias. Failing that, a deprecated resource
// or function is taken to have moved to the only other of its name. It returns nil if there is none.
func (m *matching) successorOf(removed model.Element) *model.Decl {
	d := model.DeclOf(removed)
	if d == nil {
		return nil
	}
	if heirs := m.heirs()[d.Token]; len(heirs) > 0 {
		// A stable version has the shortest token.
		return slices.MinFunc(heirs, func(a, b *model.Decl) int {
			return cmp.Or(min(len(a.Deprecation), 1)-min(len(b.Deprecation), 1), len(a.Token)-len(b.Token))
		})
	}
	if namesakes := m.heirs()[namesakeKey(removed)]; len(namesakes) == 1 && d.Deprecation != "" {
		return namesakes[0]
	}
	return nil
}

// findHeirs lists the new version's resources by their aliases, and by [namesakeKey] what is not deprecated.
func (m *matching) findHeirs() map[string][]*model.Decl {
	heirs := map[string][]*model.Decl{}
	for _, d := range m.all {
		if _, r := versions[model.Resource](&d.element); r != nil {
			for _, alias := range r.Aliases {
				heirs[alias] = append(heirs[alias], &r.Decl)
			}
		}
		if _, after := d.decls(); after != nil && after.Deprecation == "" && (d.kind == resourceKind || d.kind == functionKind) {
			heirs[namesakeKey(d.after)] = append(heirs[namesakeKey(d.after)], after)
		}
	}
	return heirs
}

// namesakeKey is no token, so it cannot be taken for an alias.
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
		sentences = " Its successor is " + quote(c.Successor) + "."
	}
	if c.Deprecation != "" && c.Rule != deprecationChanged {
		sentences += " It was deprecated (" + quoteUpTo(c.Deprecation, maxAdvice) + ")."
	}
	return sentences
}
