package diff

import "github.com/sdkgen/sdkgen/internal/core/model"

// Cut returns views of two versions that select the same things. keeps is asked once for each resource or function,
// with the versions that it has. A declaration that is selected in one version is selected in the other too, under
// whatever token it has there. Otherwise it would seem to have been removed or added.
func Cut(before, after *model.Package, keeps func(versions ...*model.Decl) bool) (cutBefore, cutAfter *model.Package) {
	m := match(before, after)
	kept := map[*model.Decl]bool{}
	for _, d := range m.declarations {
		if d.kind != resourceKind && d.kind != functionKind {
			continue
		}
		was, is := d.decls()
		versions := filter([]*model.Decl{was, is}, func(decl *model.Decl) bool { return decl != nil })
		isKept := keeps(versions...)
		for _, decl := range versions {
			kept[decl] = isKept
		}
	}
	isKept := func(decl *model.Decl) bool { return kept[decl] }
	cutBefore = before.Subset(isKept)
	cutAfter = after.Subset(isKept)

	// A type that is selected in one version is added to the other. It may use more types there, so this repeats.
	for {
		var lackedBefore, lackedAfter []model.Element
		for _, d := range m.declarations {
			was, is := d.decls()
			switch {
			case was == nil || is == nil:
			case cutAfter.Selects(is) && !cutBefore.Selects(was):
				lackedBefore = append(lackedBefore, d.before)
			case cutBefore.Selects(was) && !cutAfter.Selects(is):
				lackedAfter = append(lackedAfter, d.after)
			}
		}
		if lackedBefore == nil && lackedAfter == nil {
			return cutBefore, cutAfter
		}
		cutBefore = cutBefore.Including(lackedBefore)
		cutAfter = cutAfter.Including(lackedAfter)
	}
}

// isSelected reports whether a declaration is part of the comparison.
func (m *matching) isSelected(d *declaration) bool {
	was, is := d.decls()
	return was == nil && is == nil || was != nil && m.before.Selects(was) || is != nil && m.after.Selects(is)
}
