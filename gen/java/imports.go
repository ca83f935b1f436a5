package java

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// file is a source file, which declares one class. Spelling a name records its import, so there is no list to keep.
type file struct {
	plan.Unit
	// home is the package of the class.
	home, class string
	// siblings are the classes of the package, which hide those of java.lang. It may be nil.
	siblings *naming.Scope
	// imports has the package of each class that goes by its simple name.
	imports map[string]string
	spelled map[*api.Type]string
}

// memberNames hide an import inside our classes: the nested classes and the field that those declare or inherit.
var memberNames = naming.Words(`
	Builder Empty EnumDesc InputArgsInternal LazyField LazyFields
	ResourceInternal CustomResourceInternal ComponentResourceInternal ProviderResourceInternal`)

func newFile(pkg, class string, siblings *naming.Scope) *file {
	return &file{home: pkg, class: class, siblings: siblings, imports: map[string]string{class: pkg}, spelled: map[*api.Type]string{}}
}

// use returns the simple name of a class if that is free or the class's already, and its whole name otherwise.
func (f *file) use(ref *api.Ref) string {
	if ref.Package == "" {
		return cmp.Or(ref.Local, ref.Name)
	}
	holder, isHeld := f.imports[ref.Name]
	if isHeld && holder != ref.Package || memberNames[ref.Name] {
		return ref.Package + "." + ref.Name
	}
	if !isHeld {
		f.imports[ref.Name] = ref.Package
	}
	return ref.Name
}

// spell returns a type as this file has to write it.
func (f *file) spell(t *api.Type) string {
	if t.Ref != nil && len(t.Args) == 0 {
		return f.use(t.Ref)
	}
	if f.spelled[t] == "" {
		f.spelled[t] = syntax.Respell(t, f.use)
	}
	return f.spelled[t]
}

// imported returns the classes to import, in order.
func (f *file) imported() []string {
	var classes []string
	for name, pkg := range f.imports {
		if pkg != f.home && (pkg != langPackage || f.siblings != nil && f.siblings.Taken(name)) {
			classes = append(classes, pkg+"."+name)
		}
	}
	slices.Sort(classes)
	return classes
}
