package nodejs

import (
	"cmp"
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const pulumiPackage = "@pulumi/pulumi"

// pulumiType returns a type of Pulumi's runtime.
func pulumiType(name string) *api.Type {
	return api.Ref{Package: pulumiPackage, Qualifier: "pulumi", Name: name, Minor: name == "Input" || name == "Output"}.Type()
}

var (
	anyType       = api.Word("any")
	stringType    = api.Word("string")
	numberType    = api.Word("number")
	booleanType   = api.Word("boolean")
	voidType      = api.Word("void")
	undefinedType = api.Ref{Name: "undefined", Minor: true}.Type()
	inputType     = pulumiType("Input")
	outputType    = pulumiType("Output")
	archiveType   = pulumiType("asset.Archive")
	assetType     = api.UnionOf(pulumiType("asset.Asset"), archiveType)
)

// orUndefined admits undefined too, if the type is that of something optional.
func orUndefined(t *api.Type, optional bool) *api.Type {
	if optional {
		return api.UnionOf(t, undefinedType)
	}
	return t
}

// typer makes types as seen from one place, and records the imports that this takes.
type typer struct {
	*planner
	file *file
	// within is the resource or function whose file this is, if any.
	within *model.Decl
}

type typeKey struct {
	of       *model.Type
	shape    shape
	optional bool
}

// property returns the type of a field.
func (t typer) property(p *model.Property, s shape, optional bool) *api.Type {
	if text, isText := p.Const.(string); isText {
		return t.wrap(api.Word(printer.Quote(text)), p.Type, s, optional)
	}
	key := typeKey{p.Type, s, optional}
	if t.file.types[key] == nil {
		t.file.types[key] = t.wrap(t.bare(p.Type, s), p.Type, s, optional)
	}
	return t.file.types[key]
}

func (t typer) typeOf(of *model.Type, s shape) *api.Type { return t.wrap(t.bare(of, s), of, s, false) }

func (t typer) wrap(bare *api.Type, of *model.Type, s shape, optional bool) *api.Type {
	if s != inputShape || of.Plain {
		return bare
	}
	return t.input(of, orUndefined(bare, optional))
}

func (t typer) input(of *model.Type, bare *api.Type) *api.Type {
	if of.IsAny() {
		return bare
	}
	t.file.importPulumi()
	return inputType.With(bare)
}

// bare returns a type without the pulumi.Input around it.
func (t typer) bare(of *model.Type, s shape) *api.Type {
	switch of.Kind {
	case model.KindString:
		return stringType
	case model.KindInteger, model.KindNumber:
		return numberType
	case model.KindBoolean:
		return booleanType
	case model.KindAsset:
		t.file.importPulumi()
		return assetType
	case model.KindArchive:
		t.file.importPulumi()
		return archiveType
	case model.KindArray:
		return api.Wrap(api.List, t.typeOf(of.Elem, s))
	case model.KindMap:
		return api.Wrap(api.Map, t.typeOf(of.Elem, s))
	case model.KindUnion:
		return t.union(of.Union, s, !of.Plain)
	case model.KindObject:
		return t.object(of.Object, s).Type()
	case model.KindEnum:
		return t.enum(of.Enum).Type()
	case model.KindResource:
		return t.resource(of.Resource).Type()
	default:
		return anyType
	}
}

// union leaves the pulumi.Input off each member if there is one around the whole.
func (t typer) union(of *model.Union, s shape, isWrapped bool) *api.Type {
	if s == outputShape && t.options.DisableUnionOutputTypes {
		return t.bare(cmp.Or(of.Default, &model.Type{}), s)
	}
	members := make([]*api.Type, len(of.Members))
	for i, member := range of.Members {
		switch {
		case !isWrapped:
			members[i] = t.typeOf(member, s)
		case member.Kind == model.KindUnion:
			members[i] = t.union(member.Union, s, false)
		default:
			members[i] = t.bare(member, s)
		}
	}
	return api.UnionOf(syntax.Distinct(members)...)
}

// object refers to the interface for a shape of a type.
func (t typer) object(o *model.Object, s shape) api.Ref {
	owner := t.NamesOf(&o.Decl)
	// In the compatibility modes, only the resources and functions of a type's own module take its "Args" form.
	if s == inputShape && owner.options.dropsArgsSuffix() && o.Use != 0 && t.within != nil &&
		owner.mapModule(o.Module) != t.mapModule(t.within.Module) {
		s = plainShape
	}
	name := owner.nearestInterface(o, s)
	if owner != t.names {
		return t.foreign(owner, name)
	}
	ref := name.Ref()
	side := sideOf(name.Role)
	ref.Qualifier = api.Qualify(t.file.useTypes(side+"s", side), t.objects.namespaces[o.Module])
	return ref
}

// enum refers to the SDK's own enums by way of types/enums, where each has the name that it is declared with.
func (t typer) enum(e *model.Enum) api.Ref {
	owner := t.NamesOf(&e.Decl)
	name := owner.table.Get(e, api.Enum)
	if owner != t.names {
		return t.foreign(owner, name)
	}
	ref := name.Ref()
	ref.Qualifier = api.Qualify(t.file.useTypes("enums", "enums"), name.Module)
	ref.Name = name.Local
	ref.Local = ""
	return ref
}

func (t typer) resource(r *model.Resource) api.Ref {
	owner := t.NamesOf(&r.Decl)
	name := owner.table.Get(r, api.Resource)
	if owner != t.names {
		return t.foreign(owner, name)
	}
	ref := name.Ref()
	target := t.pathOf(r)
	if &r.Decl == t.within {
		return ref
	}
	if r.Overlay {
		target = path.Join(t.moduleOf(&r.Decl).folder, "index") // the maintainers chose its file
	}
	ref.Local = t.file.use(name.Public, imported{relativeImport(t.file.path, target), name.Public})
	return ref
}

// foreign refers to a name in the SDK of another package.
func (t typer) foreign(owner *names, name *naming.Name) api.Ref {
	ref := name.Ref()
	ref.Own = false
	ref.Local = ""
	ref.Package = t.specifierOf(owner)
	alias := t.file.use("pulumi"+naming.Title(identifier(owner.pkg.Name)), imported{specifier: ref.Package})
	ref.Qualifier = api.Qualify(alias, name.Module)
	return ref
}

// local refers to a type that the file itself declares.
func local(d *api.Decl) *api.Type { return d.Ref().Type() }

// promise returns Promise<of>, even in a file that has a resource of that name.
func (t typer) promise(of *api.Type) *api.Type {
	ref := api.Ref{Name: "Promise"}
	if _, imported := t.file.imports[ref.Name]; imported || t.file.hides(ref.Name) {
		ref.Local = "globalThis.Promise"
	}
	return ref.Type().With(of)
}

// specifierOf returns the name by which another package is imported. As in Pulumi's SDKs, that
// need not be the name that it is published under; the manifest makes up for it with an alias.
func (p *planner) specifierOf(other *names) string {
	return cmp.Or(p.options.ProviderNameToModuleName[other.pkg.Name], "@pulumi/"+other.pkg.Name)
}
