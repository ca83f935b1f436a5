package schema

import (
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/selection"
)

// Subset selects resources and functions by token. In a pattern, * stands for any text and ? for
// one character. The zero value selects everything.
type Subset struct {
	// Include lists what to keep. Empty means everything.
	Include []string
	// Exclude lists what to leave out of the included tokens, unless something that is kept refers to it.
	Exclude []string
}

// Cut reduces each package to the selected tokens, its provider, its config, and everything that these refer to.
// Every name stays as it is in the whole package. It is an error if a pattern matches nothing in any of the packages.
func (s Subset) Cut(packages ...*Package) ([]*Package, error) {
	if len(s.Include)+len(s.Exclude) == 0 {
		return packages, nil
	}
	models := make([]*model.Package, len(packages))
	for i, pkg := range packages {
		models[i] = model.Open(pkg)
	}
	selected, err := selection.New(s.Include, s.Exclude, models...)
	if err != nil {
		return nil, err
	}
	keep := func(d *model.Decl) bool { return selected.Keeps(d) }
	cut := make([]*Package, len(packages))
	for i, pkg := range packages {
		cut[i] = model.Seal(models[i].Subset(keep), pkg.Warnings())
	}
	return cut, nil
}
