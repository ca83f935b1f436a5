package nodejs

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// typer spells types as seen from one place, and records the imports that this takes.
type typer struct {
	*planner
	file *file
	// within is the resource or function whose file this is, if any.
	within *model.Decl
}

// property spells the type of a field.
func (t typer) property(p *model.Property, s shape, optional bool) string {
	spelled := t.bare(p.Type, s)
	if text, isText := p.Const.(string); isText {
		spelled = printer.Quote(text)
	}
	if s != inputShape || p.Type.Plain {
		return spelled
	}
	if optional {
		spelled += " | undefined"
	}
	return t.input(p.Type, spelled)
}

func (t typer) spell(of *model.Type, s shape) string {
	if s == inputShape && !of.Plain {
		return t.input(of, t.bare(of, s))
	}
	return t.bare(of, s)
}

func (t typer) input(of *model.Type, spelled string) string {
	if of.IsAny() {
		return spelled
	}
	t.file.importPulumi()
	return plan.Shared("pulumi.Input<" + spelled + ">")
}

// bare spells a type without the pulumi.Input around it.
func (t typer) bare(of *model.Type, s shape) string {
	switch of.Kind {
	case model.KindString:
		return "string"
	case model.KindInteger, model.KindNumber:
		return "number"
	case model.KindBoolean:
		return "boolean"
	case model.KindAsset:
		t.file.importPulumi()
		return "pulumi.asset.Asset | pulumi.asset.Archive"
	case model.KindArchive:
		t.file.importPulumi()
		return "pulumi.asset.Archive"
	case model.KindArray:
		return t.array(of.Elem, s)
	case model.KindMap:
		return "{[key: string]: " + t.spell(of.Elem, s) + "}"
	case model.KindUnion:
		return t.union(of.Union, s, !of.Plain)
	case model.KindObject:
		scope, names := t.object(of.Object, s)
		return scope + "." + names.name
	case model.KindEnum:
		return t.enum(of.Enum)
	case model.KindResource:
		return t.resource(of.Resource)
	default:
		return "any"
	}
}

func (t typer) array(elem *model.Type, s shape) string {
	spelled := t.spell(elem, s)
	isWrapped := s == inputShape && !elem.Plain
	if !isWrapped && (elem.Kind == model.KindUnion || elem.Kind == model.KindAsset) && strings.Contains(spelled, " | ") {
		return "(" + spelled + ")[]"
	}
	return spelled + "[]"
}

// union leaves the pulumi.Input off each member if there is one around the whole.
func (t typer) union(of *model.Union, s shape, isWrapped bool) string {
	if s == outputShape && t.options.DisableUnionOutputTypes {
		return t.bare(cmp.Or(of.Default, &model.Type{}), s)
	}
	var members []string
	for _, member := range of.Members {
		var spelled string
		switch {
		case !isWrapped:
			spelled = t.spell(member, s)
		case member.Kind == model.KindUnion:
			spelled = t.union(member.Union, s, false)
		default:
			spelled = t.bare(member, s)
		}
		if !slices.Contains(members, spelled) {
			members = append(members, spelled)
		}
	}
	return strings.Join(members, " | ")
}

// object returns the interface for a shape of a type, and the namespace that leads to it.
func (t typer) object(o *model.Object, s shape) (scope string, names *interfaceNames) {
	owner := t.namesOf(&o.Decl)
	// In the compatibility modes, only the resources and functions of a type's own module take its "Args" form.
	if s == inputShape && owner.options.dropsArgsSuffix() && o.Use != 0 && t.within != nil &&
		owner.mapModule(o.Module) != t.mapModule(t.within.Module) {
		s = plainShape
	}
	names = owner.nearestInterface(o, s)
	if side := names.shape.side(); owner == t.names {
		scope = t.file.useTypes(side+"s", side)
	} else {
		scope = t.usePackage(owner) + ".types." + side
	}
	if names.namespace != "" {
		scope += "." + names.namespace
	}
	return scope, names
}

func (t typer) enum(e *model.Enum) string {
	owner := t.namesOf(&e.Decl)
	access, names := owner.moduleOf(&e.Decl).access, owner.enums[e]
	if owner == t.names {
		return t.file.useTypes("enums", "enums") + "." + printer.Qualify(access, names.declared)
	}
	return t.usePackage(owner) + "." + printer.Qualify(access, names.exported)
}

func (t typer) resource(r *model.Resource) string {
	owner := t.namesOf(&r.Decl)
	module, names := owner.moduleOf(&r.Decl), owner.resources[r]
	if owner != t.names {
		return t.usePackage(owner) + "." + printer.Qualify(module.access, names.class)
	}
	target := path.Join(module.folder, names.file)
	if target+".ts" == t.file.path {
		return names.declared()
	}
	if r.Overlay {
		target = path.Join(module.folder, "index") // the maintainers chose its file
	}
	return t.file.use(names.class, imported{relativeImport(t.file.path, target), names.class})
}

// promise spells Promise<of>, even in a file that has a resource of that name.
func (t typer) promise(of string) string {
	if _, imported := t.file.imports["Promise"]; imported || t.file.hides("Promise") {
		return "globalThis.Promise<" + of + ">"
	}
	return "Promise<" + of + ">"
}

func (t typer) usePackage(other *names) string {
	alias := "pulumi" + naming.Title(identifier(other.pkg.Name))
	return t.file.use(alias, imported{specifier: t.specifierOf(other)})
}

// specifierOf returns the name by which another package is imported. As in Pulumi's SDKs, that
// need not be the name that it is published under; the manifest makes up for it with an alias.
func (p *planner) specifierOf(other *names) string {
	return cmp.Or(p.options.ProviderNameToModuleName[other.pkg.Name], "@pulumi/"+other.pkg.Name)
}

// namesOf returns the names of the package that a declaration belongs to.
func (p *planner) namesOf(d *model.Decl) *names {
	if p.pkg.Owns(d) {
		return p.names
	}
	return p.namesOfOther(d.Package)
}

func (p *planner) namesOfOther(pkg *model.Package) *names {
	if p.others[pkg] == nil {
		p.others[pkg] = newNames(pkg, nil, diag.Discard())
	}
	return p.others[pkg]
}
