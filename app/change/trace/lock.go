package trace

import "github.com/sdkgen/sdkgen/internal/core/model"

// unlocked returns [Sides.Unlocked] with the subset and the version of the old side.
func (s Sides) unlocked() *model.Package {
	before := s.Before.Package
	var selected []model.Element
	selected = appendSelected(selected, before, before.Resources, s.Unlocked.Resources)
	selected = appendSelected(selected, before, before.Functions, s.Unlocked.Functions)
	selected = appendSelected(selected, before, before.Objects, s.Unlocked.Objects)
	selected = appendSelected(selected, before, before.Enums, s.Unlocked.Enums)
	cut := s.Unlocked.Subset(func(*model.Decl) bool { return false }).Including(selected)
	return cut.Variant(func(view *model.Package) { view.Version = before.Version })
}

// appendSelected appends the copy of each declaration that a package selects.
func appendSelected[T model.Element](list []model.Element, pkg *model.Package, originals, copies []T) []model.Element {
	for i, original := range originals {
		if pkg.Selects(model.DeclOf(original)) {
			list = append(list, copies[i])
		}
	}
	return list
}
