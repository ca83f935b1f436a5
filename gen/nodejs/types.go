package nodejs

import (
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const pulumiPackage = "@pulumi/pulumi"

// pulumiType returns a type of Pulumi's runtime.
func pulumiType(name string) *api.Type {
	isWrapper := name == "Input" || name == "Output"
	return api.Ref{Package: pulumiPackage, Qualifier: "pulumi", Name: name, Minor: isWrapper}.Type()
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

// orUndefined adds undefined to a type if optional is set.
func orUndefined(t *api.Type, optional bool) *api.Type {
	if optional {
		return api.UnionOf(t, undefinedType)
	}
	return t
}

// localType refers to a type that the same file declares.
func localType(decl *api.Decl) *api.Type { return decl.Ref().Type() }

// typer plans one file. It makes types as that file must spell them, and records the imports that they need.
type typer struct {
	*planner
	file *file
	// within is the resource or the function that the file is for, or nil.
	within *model.Decl
}

func (p *planner) newTyper(filePath string, within *model.Decl) typer {
	return typer{planner: p, file: p.newFile(filePath), within: within}
}

type typeKey struct {
	of       *model.Type
	shape    shape
	optional bool
}

// fieldType returns the type of a property's field, which is a literal type if the property is a constant string.
func (t typer) fieldType(property *model.Property, s shape, optional bool) *api.Type {
	if text, isText := property.Const.(string); isText {
		constant := api.Word(printer.Quote(text))
		return t.wrap(constant, property.Type, s, optional)
	}
	key := typeKey{of: property.Type, shape: s, optional: optional}
	if t.file.types[key] == nil {
		t.file.types[key] = t.wrap(t.bare(property.Type, s), property.Type, s, optional)
	}
	return t.file.types[key]
}

func (t typer) typeOf(of *model.Type, s shape) *api.Type { return t.wrap(t.bare(of, s), of, s, false) }

// wrap puts pulumi.Input around a type if its shape accepts Outputs.
func (t typer) wrap(bare *api.Type, of *model.Type, s shape, optional bool) *api.Type {
	if s != inputShape || of.Plain {
		return bare
	}
	return t.input(of, orUndefined(bare, optional))
}

// input puts pulumi.Input around a type, unless the type is any, which accepts Outputs already.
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
		return t.objectRef(of.Object, s).Type()
	case model.KindEnum:
		return t.enumRef(of.Enum).Type()
	case model.KindResource:
		return t.resourceRef(of.Resource).Type()
	default:
		return anyType
	}
}

// union leaves pulumi.Input off each member if isWrapped says that the whole union is inside one.
func (t typer) union(of *model.Union, s shape, isWrapped bool) *api.Type {
	if s == outputShape && t.options.DisableUnionOutputTypes {
		if of.Default == nil {
			return anyType
		}
		return t.bare(of.Default, s)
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

// objectRef refers to the interface for a shape of an object type.
func (t typer) objectRef(o *model.Object, s shape) api.Ref {
	owner := t.NamesOf(&o.Decl)
	// In the compatibility modes, only the resources and functions of a type's own module take its "Args" form.
	// A type whose interface was released without that ending keeps it everywhere.
	if s == inputShape && owner.options.HasOldNames() && o.Use != 0 && t.within != nil &&
		owner.table.Public(o, inputShape) != typeName(o.Name) &&
		owner.mapModule(o.Module) != t.mapModule(t.within.Module) {
		s = plainShape
	}
	name := owner.nearestInterface(o, s)
	if owner != t.names {
		return t.foreignRef(owner, name)
	}
	ref := name.Ref()
	side := sideOf(name.Role)
	ref.Qualifier = api.Qualify(t.file.importTypes(side+"s", side), t.objects.namespaces[o.Module])
	return ref
}

// enumRef refers to the SDK's own enums through types/enums, where no clash with an export can have renamed them.
func (t typer) enumRef(enum *model.Enum) api.Ref {
	owner := t.NamesOf(&enum.Decl)
	name := owner.table.Get(enum, api.Enum)
	if owner != t.names {
		return t.foreignRef(owner, name)
	}
	ref := name.Ref()
	ref.Qualifier = api.Qualify(t.file.importTypes("enums", "enums"), name.Module)
	ref.Name = name.Local
	ref.Local = ""
	return ref
}

func (t typer) resourceRef(resource *model.Resource) api.Ref {
	owner := t.NamesOf(&resource.Decl)
	name := owner.table.Get(resource, api.Resource)
	if owner != t.names {
		return t.foreignRef(owner, name)
	}
	ref := name.Ref()
	if &resource.Decl == t.within {
		return ref
	}
	target := t.pathOf(resource)
	if resource.Overlay {
		// The name of a hand-written file is unknown, but the index of its module exports the class.
		target = path.Join(t.moduleOf(&resource.Decl).folder, "index")
	}
	class := imported{specifier: relativeImport(t.file.path, target), class: name.Public, resource: resource}
	ref.Local = t.file.importAs(name.Public, class)
	return ref
}

// foreignRef refers to a name in the SDK of another package.
func (t typer) foreignRef(owner *names, name *naming.Name) api.Ref {
	ref := name.Ref()
	ref.Own = false
	ref.Local = ""
	ref.Package = t.specifierOf(owner)
	wanted := "pulumi" + naming.Title(identifier(owner.pkg.Name))
	alias := t.file.importAs(wanted, imported{specifier: ref.Package})
	ref.Qualifier = api.Qualify(alias, name.Module)
	return ref
}

// promise returns Promise<of>, even in a file that declares or imports a resource named Promise.
func (t typer) promise(of *api.Type) *api.Type {
	ref := api.Ref{Name: "Promise"}
	if _, isImported := t.file.imports[ref.Name]; isImported || t.file.hides(ref.Name) {
		ref.Local = "globalThis.Promise"
	}
	return ref.Type().With(of)
}
