package docs

import (
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// elementIndex numbers the parts of a package that the pages can show. With it each [sdkView] can hold lists,
// which take a fraction of the memory that maps of its own would.
type elementIndex struct {
	properties map[*model.Property]int
	// others has the package, its declarations, and the members of its enums.
	others map[model.Element]int
}

func newElementIndex(pkg *model.Package) *elementIndex {
	index := &elementIndex{properties: map[*model.Property]int{}, others: map[model.Element]int{}}
	index.add(pkg, pkg.Config)
	for _, r := range pkg.AllResources() {
		index.add(r, r.Inputs, r.Outputs, r.StateInputs())
	}
	for _, f := range pkg.AllFunctions() {
		var outputs []*model.Property
		if result := f.InlineResult(); result != nil {
			outputs = result.Properties
		}
		index.add(f, f.Params(), outputs)
	}
	for _, o := range pkg.Objects {
		index.add(o, o.Properties)
	}
	for _, e := range pkg.Enums {
		index.add(e)
		for _, member := range e.Members {
			index.add(member)
		}
	}
	return index
}

// add numbers an element and its properties. Numbers start at 1, so that 0 stands for all that the index lacks.
func (index *elementIndex) add(element model.Element, lists ...[]*model.Property) {
	index.others[element] = len(index.others) + 1
	for _, properties := range lists {
		for _, property := range properties {
			if index.properties[property] == 0 {
				index.properties[property] = len(index.properties) + 1
			}
		}
	}
}
