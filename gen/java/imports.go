package java

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// file is a source file, which declares one class. Spelling a type records its import.
type file struct {
	*planner
	plan.Unit
	// class is nil in an example program.
	class *api.Decl
	// home is the package of the class.
	home string
	// siblings are the classes of that package, which hide those of java.lang. It is nil in an example program.
	siblings *naming.Scope
	// imports has the class that each simple name stands for.
	imports map[string]*api.Ref
	spelled map[*api.Type]string
}

// memberNames are the nested classes and the field that our classes declare or inherit. They would hide an import.
var memberNames = naming.Words(`
	Builder Empty EnumDesc InputArgsInternal LazyField LazyFields
	ResourceInternal CustomResourceInternal ComponentResourceInternal ProviderResourceInternal`)

func (p *planner) newFile(pkg, class string) *file {
	return &file{
		planner: p,
		home:    pkg,
		imports: map[string]*api.Ref{class: {Package: pkg, Name: class}},
		spelled: map[*api.Type]string{},
	}
}

// use imports a class and returns its simple name. If that name stands for another class, it returns the full name.
func (f *file) use(ref *api.Ref) string {
	if ref.Package == "" {
		return cmp.Or(ref.Local, ref.Name)
	}
	holder := f.imports[ref.Name]
	if holder != nil && holder.Package != ref.Package || memberNames[ref.Name] {
		return ref.Package + "." + ref.Name
	}
	if holder == nil {
		f.imports[ref.Name] = ref
	}
	return ref.Name
}

// spell returns a type as this file has to write it.
func (f *file) spell(t *api.Type) string {
	if t.Ref != nil && len(t.Args) == 0 {
		return f.use(t.Ref)
	}
	text, isKnown := f.spelled[t]
	if !isKnown {
		text = syntax.Respell(t, f.use)
		f.spelled[t] = text
	}
	return text
}

// need imports the classes that a method's body or an annotation will name. Of two classes with the same simple name,
// the first to be imported keeps it, so these go before the classes that only signatures name.
func (f *file) need(types ...*api.Type) {
	for _, t := range types {
		f.spell(t)
	}
}

// needTypeShape imports the classes that [file.typeShape] will name.
func (f *file) needTypeShape(t *api.Type) {
	if hasShortTypeShape(t) {
		f.need(t.Args...)
		f.need(typeShapeType)
	} else {
		f.need(typeShapeType, t)
	}
}

// needValue imports the classes that [file.value] will name for the default of a config variable.
func (f *file) needValue(t *model.Type, value model.Value) {
	switch t.Kind {
	case model.KindUnion:
		f.needValue(values.Alternative(t, value), value)
		if f.typeOf(t, configShape).Is(eitherType) {
			f.need(eitherType)
		}
	case model.KindEnum:
		f.need(f.refer(f.enumClass(t.Enum)))
	case model.KindJSON:
		f.need(jsonPrimitiveType)
	}
}

// importedClass is a class that needs an import statement.
type importedClass struct {
	*api.Ref
	fullName string
}

// imported returns the classes that need an import statement, sorted by their full names.
func (f *file) imported() []importedClass {
	all := make([]importedClass, 0, len(f.imports))
	for name, ref := range f.imports {
		isImplicit := ref.Package == langPackage && (f.siblings == nil || !f.siblings.Taken(name))
		if ref.Package != f.home && !isImplicit {
			all = append(all, importedClass{Ref: ref, fullName: ref.Package + "." + name})
		}
	}
	slices.SortFunc(all, func(a, b importedClass) int { return strings.Compare(a.fullName, b.fullName) })
	return all
}
