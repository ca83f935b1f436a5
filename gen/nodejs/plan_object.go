package nodejs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// interfaceDecl is a TypeScript interface. Its members are its fields.
type interfaceDecl struct {
	*api.Decl
	docs model.Docs
}

// objectFile is the plan of types/input.ts or types/output.ts.
type objectFile struct {
	*file
	// objects are sorted by namespace, so that each namespace is opened once.
	objects []*object
}

// object is one shape of an object type.
type object struct {
	*interfaceDecl
	// namespaces are those around the interface, from the outermost inward.
	namespaces []string
	// provideDefaults is nil if the type has no defaults.
	provideDefaults *api.Decl
	// rulesKey is the key of the type's defaults in the table of rules.
	rulesKey string
}

// planInterface gives a declaration a field for each property of an object.
func (t typer) planInterface(decl *api.Decl, of *model.Object, s shape) *interfaceDecl {
	return t.planFields(decl, of.Docs, of.Properties, s, nil)
}

// planResult plans the interface of what a function or a method returns.
func (t typer) planResult(decl *api.Decl, of *model.Object) *interfaceDecl {
	result := t.planInterface(decl, of, outputShape)
	for _, field := range result.Members {
		field.Keyword = "readonly"
	}
	return result
}

// planFields makes an interface of a declaration. Unless required is nil, it overrides what the schema requires.
func (t typer) planFields(
	decl *api.Decl, docs model.Docs, properties []*model.Property, s shape, required []string,
) *interfaceDecl {
	decl.Keyword = "interface"
	for i, field := range decl.AddFields(properties) {
		field.Name = properties[i].Name
		field.Optional = !isRequired(properties[i], required)
		if s == outputShape && required == nil {
			field.Optional = !properties[i].IsAlwaysSet()
		}
		field.Type = t.fieldType(properties[i], s, field.Optional)
	}
	return &interfaceDecl{Decl: decl, docs: docs}
}

func (p *planner) addObjects() {
	if !p.hasTypes() {
		return
	}
	needsOverlay := p.unusedTypesThatNeedOverlays()
	var objects []*model.Object
	var weight int
	for _, o := range p.pkg.Objects {
		if p.declaresType(&o.Decl, o.Use) && !needsOverlay[o] {
			objects = append(objects, o)
			weight += len(o.Properties)
		}
	}
	for _, side := range []string{"input", "output"} {
		filePath := "types/" + side + ".ts"
		p.addSource(filePath, p.tree.Root, weight, func() source {
			return p.newTyper(filePath, nil).planObjects(side, objects)
		})
	}
}

func (t typer) planObjects(side string, objects []*model.Object) *objectFile {
	f := &objectFile{file: t.file}
	segments := t.objects.namespaceSegments()
	current := namespaceKey{side: side}
	f.hides = func(name string) bool { return segments[name] || t.objects.isVisible(current, name) }
	for _, o := range objects {
		if namespace := t.objects.namespaces[o.Module]; namespace != current.namespace {
			current.namespace = namespace
			clear(f.types) // The cached types may use an import that this namespace hides.
		}
		for _, name := range t.declaredInterfaces(o) {
			if sideOf(name.Role) == side {
				f.objects = append(f.objects, t.planObject(o, name))
			}
		}
	}
	slices.SortStableFunc(f.objects, func(a, b *object) int {
		return cmp.Or(slices.Compare(a.namespaces, b.namespaces), cmp.Compare(a.Name, b.Name))
	})
	for _, o := range f.objects {
		f.Declare(o.Decl)
		if o.provideDefaults != nil {
			f.Declare(o.provideDefaults)
		}
	}
	return f
}

// unusedTypesThatNeedOverlays returns the unused types that refer to an overlay, directly or through other types.
// The SDK leaves them out, because it compiles without its overlays only if nothing refers to those.
func (p *planner) unusedTypesThatNeedOverlays() map[*model.Object]bool {
	isOverlay := func(leaf *model.Type) bool { return leaf.Decl() != nil && leaf.Decl().Overlay }
	refersToOverlay := func(property *model.Property) bool { return property.Type.HasLeaf(isOverlay) }
	unused := slices.DeleteFunc(slices.Clone(p.pkg.Objects), func(o *model.Object) bool { return o.Use != 0 })
	return model.Holding(unused, func(o *model.Object) bool {
		return slices.ContainsFunc(o.Properties, refersToOverlay)
	})
}

func (t typer) planObject(o *model.Object, name *naming.Name) *object {
	required := t.objects.options[o].required(name.Role)
	planned := &object{
		interfaceDecl: t.planFields(name.Declare(api.TypeDecl), o.Docs, o.Properties, name.Role, required),
		namespaces:    strings.FieldsFunc(t.objects.namespaces[o.Module], func(r rune) bool { return r == '.' }),
	}
	if o.HasDefaults {
		function := t.table.Declare(o, defaultsRole(name.Role), api.FunctionDecl)
		function.Keyword = "function"
		function.Implied = true
		function.Type = localType(planned.Decl)
		function.Params = []api.Param{{Name: "value", Type: function.Type}}
		planned.provideDefaults = function
		planned.rulesKey = t.rules.Type(o)
		t.file.importUtilities()
	}
	return planned
}
