package java

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

const (
	corePackage        = "com.pulumi.core"
	annotationsPackage = "com.pulumi.core.annotations"
	assetPackage       = "com.pulumi.asset"
	resourcesPackage   = "com.pulumi.resources"
	deploymentPackage  = "com.pulumi.deployment"
	langPackage        = "java.lang"

	builderName   = "Builder"
	utilitiesName = "Utilities"
)

// libraryClasses has the classes of Java and of the dependencies that SDKs use, in lower case and by package.
// No class of an SDK may take the place of one.
var libraryClasses = map[string]naming.Set{}

// library returns a class of Java or of a dependency, and reserves its name. Call it only to set a package variable.
func library(pkg, name string) *api.Type {
	if libraryClasses[pkg] == nil {
		libraryClasses[pkg] = naming.Set{}
	}
	libraryClasses[pkg][strings.ToLower(name)] = true
	return api.Ref{Package: pkg, Name: name, Minor: name == "Output" || name == "Optional"}.Type()
}

var (
	voidKeyword = api.Word("void")

	anyType        = library(langPackage, "Object")
	stringType     = library(langPackage, "String")
	integerType    = library(langPackage, "Integer")
	doubleType     = library(langPackage, "Double")
	booleanType    = library(langPackage, "Boolean")
	voidType       = library(langPackage, "Void")
	deprecatedType = library(langPackage, "Deprecated")
	overrideType   = library(langPackage, "Override")
	suppressType   = library(langPackage, "SuppressWarnings")
	listType       = library("java.util", "List")
	mapType        = library("java.util", "Map")
	objectsType    = library("java.util", "Objects")
	optionalType   = library("java.util", "Optional")
	futureType     = library("java.util.concurrent", "CompletableFuture")
	nullableType   = library("javax.annotation", "Nullable")

	jsonType           = library("com.google.gson", "JsonElement")
	jsonPrimitiveType  = library("com.google.gson", "JsonPrimitive")
	serializedNameType = library("com.google.gson.annotations", "SerializedName")

	pulumiType       = library("com.pulumi", "Pulumi")
	outputType       = library(corePackage, "Output")
	eitherType       = library(corePackage, "Either")
	typeShapeType    = library(corePackage, "TypeShape")
	codegenType      = library(corePackage+".internal", "Codegen")
	importType       = library(annotationsPackage, "Import")
	exportType       = library(annotationsPackage, "Export")
	customType       = library(annotationsPackage, "CustomType")
	enumType         = library(annotationsPackage, "EnumType")
	resourceTypeType = library(annotationsPackage, "ResourceType")

	assetType       = library(assetPackage, "AssetOrArchive")
	archiveType     = library(assetPackage, "Archive")
	fileAssetType   = library(assetPackage, "FileAsset")
	fileArchiveType = library(assetPackage, "FileArchive")

	customOptionsType    = library(resourcesPackage, "CustomResourceOptions")
	componentOptionsType = library(resourcesPackage, "ComponentResourceOptions")
	resourceArgsType     = library(resourcesPackage, "ResourceArgs")
	invokeArgsType       = library(resourcesPackage, "InvokeArgs")
	callArgsType         = library(resourcesPackage, "CallArgs")

	deploymentType          = library(deploymentPackage, "Deployment")
	invokeOptionsType       = library(deploymentPackage, "InvokeOptions")
	invokeOutputOptionsType = library(deploymentPackage, "InvokeOutputOptions")
)

// baseClasses has the class for each result of [plan.BaseClass].
var baseClasses = map[string]*api.Type{
	"CustomResource":    library(resourcesPackage, "CustomResource"),
	"ComponentResource": library(resourcesPackage, "ComponentResource"),
	"ProviderResource":  library(resourcesPackage, "ProviderResource"),
}

var primitives = map[model.Kind]*api.Type{
	model.KindAny:     anyType,
	model.KindJSON:    jsonType,
	model.KindAsset:   assetType,
	model.KindArchive: archiveType,
	model.KindString:  stringType,
	model.KindInteger: integerType,
	model.KindNumber:  doubleType,
	model.KindBoolean: booleanType,
}

func isCollection(t *api.Type) bool { return t.Is(listType) || t.Is(mapType) }

// erasure returns a type without its arguments, as the JVM knows it.
func erasure(t *api.Type) *api.Type { return t.With() }

// configShape is the shape of a config variable. No class has it as a role.
const configShape shape = api.Config

// typeOf returns a type without any Output around it. Nothing inside a collection is an Output.
func (p *planner) typeOf(of *model.Type, s shape) *api.Type {
	switch of.Kind {
	case model.KindArray:
		return listType.With(p.typeOf(of.Elem, s))
	case model.KindMap:
		return mapType.With(stringType, p.typeOf(of.Elem, s))
	case model.KindUnion:
		return p.union(of.Union, s)
	case model.KindObject:
		if name := p.objectClass(of.Object, s); name != nil {
			return p.refer(name)
		}
		return mapType.With(stringType, anyType)
	case model.KindEnum:
		if isConstants(of.Enum) {
			return primitives[values.EnumBase(of.Enum)]
		}
		return p.refer(p.enumClass(of.Enum))
	case model.KindResource:
		return p.refer(p.NamesOf(&of.Resource.Decl).table.Get(of.Resource, api.Resource))
	default:
		return primitives[of.Kind]
	}
}

func (p *planner) union(of *model.Union, s shape) *api.Type {
	members := make([]*api.Type, len(of.Members))
	for i, member := range of.Members {
		if s == outputShape && member.Kind == model.KindEnum {
			members[i] = primitives[values.EnumBase(member.Enum)]
		} else {
			members[i] = p.typeOf(member, s)
		}
	}
	return classes.Union(members, eitherType, anyType)
}

// objectClass returns the class for a shape of a type. If another package's SDK lacks that class, it returns another
// that the runtime can send or read in its place, or nil.
func (p *planner) objectClass(o *model.Object, s shape) *naming.Name {
	owner := p.NamesOf(&o.Decl)
	kept := owner.twins.kept(o)
	plain := owner.table.Get(kept, plainShape)
	switch {
	case s == outputShape && owner.usage.forConfig[kept]:
		return cmp.Or(owner.table.Get(kept, s), plain)
	case s == outputShape:
		return owner.table.Get(kept, s)
	case s == configShape:
		return cmp.Or(plain, owner.table.Get(kept, outputShape))
	case owner.usage.forConfig[kept]:
		return owner.table.Get(kept, inputShape)
	default:
		return cmp.Or(owner.table.Get(kept, s), owner.table.Get(kept, inputShape))
	}
}

func (p *planner) enumClass(e *model.Enum) *naming.Name {
	owner := p.NamesOf(&e.Decl)
	return owner.table.Get(owner.twins.kept(e), api.Enum)
}

// refer returns the type of a class, of this SDK or another.
func (p *planner) refer(name *naming.Name) *api.Type {
	owner := p.names
	ref := name.Ref()
	if d := model.DeclOf(name.Of); d != nil {
		owner = p.NamesOf(d)
	}
	ref.Package = owner.packageOf(name.Module)
	if owner != p.names {
		ref.Own = false
		ref.Qualifier = ref.Package
		ref.Local = ref.Name
	}
	return ref.Type()
}

// fullName returns the name of a class with its package, as reflection has it.
func (p *planner) fullName(name *naming.Name) string {
	return p.refer(name).Package + "." + name.Public
}

// isConstants reports whether an enum is a class of constants of its base type. The runtime sends only
// enums of strings and numbers, and a Java enum can hold only so many members.
func isConstants(e *model.Enum) bool {
	return e.Base == model.KindBoolean || len(e.Members) > maxEnumMembers
}
