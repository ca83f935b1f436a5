package nodejs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// iface is a TypeScript interface.
type iface struct {
	name     string
	docs     model.Docs
	readonly bool
	fields   []field
}

type field struct {
	of       *model.Property
	name     string
	typ      string
	optional bool
}

// objectFile is types/input.ts or types/output.ts.
type objectFile struct {
	file *file
	side string
	// objects are sorted by namespace, so that each namespace is opened once.
	objects []*object
	weight  int
}

// object is one shape of an object type.
type object struct {
	*interfaceNames
	of         *model.Object
	namespaces []string
	iface      *iface
	defaults   []assignment
}

func (t typer) planInterface(name string, docs model.Docs, properties []*model.Property, s shape) *iface {
	return t.planInterfaceRequiring(name, docs, properties, s, nil)
}

// planInterfaceRequiring takes the names of the required properties, or nil to go by the schema.
func (t typer) planInterfaceRequiring(name string, docs model.Docs, properties []*model.Property, s shape, required []string) *iface {
	fields := make([]field, len(properties))
	for i, p := range properties {
		optional := !p.Required
		if required != nil {
			optional = !slices.Contains(required, p.Name)
		}
		fields[i] = field{of: p, name: p.Name, typ: t.property(p, s, optional), optional: optional}
	}
	return &iface{name: name, docs: docs, fields: fields}
}

func (p *planner) hasTypes() bool {
	return slices.ContainsFunc(p.pkg.Objects, func(o *model.Object) bool { return p.pkg.Selects(&o.Decl) }) ||
		slices.ContainsFunc(p.pkg.Enums, func(e *model.Enum) bool { return p.pkg.Selects(&e.Decl) })
}

// declaresType is true even of an overlay that generated code uses, because no hand-written file
// could add it to the files under types/.
func (p *planner) declaresType(d *model.Decl, use model.Use) bool {
	return p.pkg.Emits(d) || p.pkg.Selects(d) && use != 0
}

func (p *planner) planObjects() []*objectFile {
	if !p.hasTypes() {
		return nil
	}
	files := map[string]*objectFile{
		"input":  {file: newFile("types/input.ts"), side: "input"},
		"output": {file: newFile("types/output.ts"), side: "output"},
	}
	namespaces, needOverlays := p.namespaceSegments(), p.unusedTypesThatNeedOverlays()
	for _, o := range p.pkg.Objects {
		options := plan.DecodeOptions[objectOptions](o, o.Language, language, p.report)
		if !p.declaresType(&o.Decl, o.Use) || needOverlays[o] {
			continue
		}
		for _, names := range p.declaredInterfaces(o) {
			f := files[names.shape.side()]
			f.file.hides = func(name string) bool {
				return namespaces[name] || p.objects.declares(namespaceOf{f.side, names.namespace}, name)
			}
			f.objects = append(f.objects, typer{planner: p, file: f.file}.planObject(o, names, options))
			f.weight += len(o.Properties)
		}
	}
	for _, f := range files {
		slices.SortStableFunc(f.objects, func(a, b *object) int {
			return cmp.Or(slices.Compare(a.namespaces, b.namespaces), cmp.Compare(a.name, b.name))
		})
	}
	return []*objectFile{files["input"], files["output"]}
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

func (t typer) planObject(o *model.Object, names *interfaceNames, options objectOptions) *object {
	required := options.RequiredInputs
	if names.shape == outputShape {
		required = options.RequiredOutputs
	}
	planned := &object{
		interfaceNames: names, of: o,
		namespaces: strings.FieldsFunc(names.namespace, func(r rune) bool { return r == '.' }),
		iface:      t.planInterfaceRequiring(names.name, o.Docs, o.Properties, names.shape, required),
	}
	if !o.HasDefaults {
		return planned
	}
	t.file.importUtilities()
	for _, property := range o.Properties {
		given := propertyOf("value", property.Name)
		if filled := t.withDefaults(property, names.shape, given); filled != given {
			planned.defaults = append(planned.defaults, assignment{property.Name, filled})
		}
	}
	return planned
}
