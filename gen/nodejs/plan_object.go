package nodejs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// iface is a TypeScript interface. Its members are its fields.
type iface struct {
	*api.Decl
	docs model.Docs
}

// objectFile is types/input.ts or types/output.ts.
type objectFile struct {
	*file
	// objects are sorted by namespace, so that each namespace is opened once.
	objects []*object
}

// object is one shape of an object type.
type object struct {
	*iface
	namespaces []string
	// provideDefaults is nil if the type has no defaults.
	provideDefaults *api.Decl
	// rulesKey is where the table has those defaults.
	rulesKey string
}

// declareInterface plans an interface at the top of the file.
func (t typer) declareInterface(name *naming.Name, docs model.Docs, properties []*model.Property, s shape) *iface {
	return t.planInterface(t.file.Declare(name.Declare(api.TypeDecl)), docs, properties, s, nil)
}

// planInterface takes the names of the required properties, or nil to go by the schema.
func (t typer) planInterface(d *api.Decl, docs model.Docs, properties []*model.Property, s shape, required []string) *iface {
	d.Keyword = "interface"
	for i, f := range d.AddFields(properties) {
		f.Name = properties[i].Name
		if required != nil {
			f.Optional = !slices.Contains(required, f.Name)
		}
		f.Type = t.property(properties[i], s, f.Optional)
	}
	return &iface{d, docs}
}

func (i *iface) readonly() *iface {
	for _, f := range i.Members {
		f.Keyword = "readonly"
	}
	return i
}

func (p *planner) hasTypes() bool {
	return slices.ContainsFunc(p.pkg.Objects, func(o *model.Object) bool { return p.pkg.Selects(&o.Decl) }) ||
		slices.ContainsFunc(p.pkg.Enums, func(e *model.Enum) bool { return p.pkg.Selects(&e.Decl) })
}

func (p *planner) addObjects() {
	if !p.hasTypes() {
		return
	}
	needOverlays := p.unusedTypesThatNeedOverlays()
	weight := 0
	objects := slices.DeleteFunc(slices.Clone(p.pkg.Objects), func(o *model.Object) bool {
		return !p.declaresType(&o.Decl, o.Use) || needOverlays[o]
	})
	for _, o := range objects {
		weight += len(o.Properties)
	}
	for _, side := range []string{"input", "output"} {
		addSource(p, "types/"+side+".ts", weight, func(f *file) *objectFile { return p.planObjects(f, side, objects) }, writer.objects)
	}
}

func (p *planner) planObjects(f *file, side string, objects []*model.Object) *objectFile {
	planned := &objectFile{file: f}
	segments := p.namespaceSegments()
	at := namespaceOf{side: side}
	f.hides = func(name string) bool { return segments[name] || p.objects.declares(at, name) }
	for _, o := range objects {
		if namespace := p.objects.namespaces[o.Module]; namespace != at.namespace {
			at.namespace = namespace
			clear(f.types) // another namespace may hide other imports
		}
		for _, name := range p.declaredInterfaces(o) {
			if sideOf(name.Role) == side {
				planned.objects = append(planned.objects, typer{planner: p, file: f}.planObject(o, name))
			}
		}
	}
	slices.SortStableFunc(planned.objects, func(a, b *object) int {
		return cmp.Or(slices.Compare(a.namespaces, b.namespaces), cmp.Compare(a.Name, b.Name))
	})
	for _, o := range planned.objects {
		f.Declare(o.Decl)
		if o.provideDefaults != nil {
			f.Declare(o.provideDefaults)
		}
	}
	return planned
}

// unusedTypesThatNeedOverlays are left out: they would stop an SDK that compiles without them.
func (p *planner) unusedTypesThatNeedOverlays() map[*model.Object]bool {
	holders := map[*model.Object][]*model.Object{}
	var seeds []*model.Object
	for _, o := range p.pkg.Objects {
		if o.Use != 0 {
			continue
		}
		for _, property := range o.Properties {
			property.Type.Leaves(func(leaf *model.Type) {
				if target := leaf.Decl(); target != nil && target.Overlay {
					seeds = append(seeds, o)
				} else if leaf.Object != nil {
					holders[leaf.Object] = append(holders[leaf.Object], o)
				}
			})
		}
	}
	return model.Spread(seeds, holders)
}

func (p *planner) namespaceSegments() naming.Set {
	segments := naming.Set{}
	for at := range p.objects.scopes {
		for segment := range strings.SplitSeq(at.namespace, ".") {
			segments[segment] = true
		}
	}
	return segments
}

func (t typer) planObject(o *model.Object, name *naming.Name) *object {
	planned := &object{
		iface:      t.planInterface(name.Declare(api.TypeDecl), o.Docs, o.Properties, name.Role, t.objects.options[o].required(name.Role)),
		namespaces: strings.FieldsFunc(t.objects.namespaces[o.Module], func(r rune) bool { return r == '.' }),
	}
	if !o.HasDefaults {
		return planned
	}
	d := t.table.Get(o, defaultsRole(name.Role)).Declare(api.FunctionDecl)
	d.Keyword = "function"
	d.Implied = true
	d.Type = local(planned.Decl)
	d.Params = []api.Param{{Name: "value", Type: d.Type}}
	planned.provideDefaults = d
	planned.rulesKey = t.rules.Type(o)
	t.file.importUtilities()
	return planned
}
