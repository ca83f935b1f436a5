package dotnet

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
	runtimeNamespace   = "Pulumi"
	genericNamespace   = "System.Collections.Generic"
	immutableNamespace = "System.Collections.Immutable"
	jsonNamespace      = "System.Text.Json"
)

// runtimeClasses are the runtime's classes that SDKs use and that are not generic. A namespace of the same name would
// hide such a class.
var runtimeClasses = naming.Words(`
	Alias AssetOrArchive CallArgs ComponentResource ComponentResourceOptions Config CustomResource CustomResourceOptions
	Deployment DictionaryResourceArgs EnumTypeAttribute FileArchive FileAsset InputArgs InputAttribute InputJson
	InvokeArgs InvokeOptions InvokeOutputOptions Output OutputAttribute OutputConstructorAttribute
	OutputConstructorParameterAttribute OutputTypeAttribute ProviderResource RegisterPackageRequest ResourceArgs
	ResourceTypeAttribute`)

// otherRuntimeClasses may be hidden by a namespace, though the compiler warns of that.
var otherRuntimeClasses = naming.Words("Archive Asset Log Resource Stack Urn")

// hidesRuntimeClass reports whether the SDK's namespace has the full name of a class of the runtime.
func (n *names) hidesRuntimeClass() bool {
	below, isBelow := cutNamespace(n.root.fullName, runtimeNamespace)
	return isBelow && otherRuntimeClasses[firstPart(below)]
}

func library(namespace, name string) *api.Type { return api.Ref{Package: namespace, Name: name}.Type() }

// wrapper returns a class of the runtime that says little of the value in it.
func wrapper(name string) *api.Type {
	return api.Ref{Package: runtimeNamespace, Name: name, Minor: true}.Type()
}

var (
	voidType   = api.Word("void")
	anyType    = api.Word("object")
	stringType = api.Word("string")
	intType    = api.Word("int")
	doubleType = api.Word("double")
	boolType   = api.Word("bool")

	equatableType      = library("System", "IEquatable")
	obsoleteType       = library("System", "Obsolete")
	taskType           = library("System.Threading.Tasks", "Task")
	listType           = library(genericNamespace, "List")
	dictionaryType     = library(genericNamespace, "Dictionary")
	arrayType          = library(immutableNamespace, "ImmutableArray")
	mapType            = library(immutableNamespace, "ImmutableDictionary")
	jsonType           = library(jsonNamespace, "JsonElement")
	jsonSerializerType = library(jsonNamespace, "JsonSerializer")
	jsonNameType       = library(jsonNamespace+".Serialization", "JsonPropertyName")

	inputType      = wrapper("Input")
	outputType     = wrapper("Output")
	inputListType  = library(runtimeNamespace, "InputList")
	inputMapType   = library(runtimeNamespace, "InputMap")
	inputUnionType = library(runtimeNamespace, "InputUnion")
	inputJSONType  = library(runtimeNamespace, "InputJson")
	unionType      = library(runtimeNamespace, "Union")

	assetType       = library(runtimeNamespace, "AssetOrArchive")
	archiveType     = library(runtimeNamespace, "Archive")
	fileAssetType   = library(runtimeNamespace, "FileAsset")
	fileArchiveType = library(runtimeNamespace, "FileArchive")

	outputClassType       = library(runtimeNamespace, "OutputType")
	outputConstructorType = library(runtimeNamespace, "OutputConstructor")
	outputParameterType   = library(runtimeNamespace, "OutputConstructorParameter")
	enumClassType         = library(runtimeNamespace, "EnumType")

	aliasType                  = library(runtimeNamespace, "Alias")
	customOptionsType          = library(runtimeNamespace, "CustomResourceOptions")
	componentOptionsType       = library(runtimeNamespace, "ComponentResourceOptions")
	resourceArgsType           = library(runtimeNamespace, "ResourceArgs")
	invokeArgsType             = library(runtimeNamespace, "InvokeArgs")
	callArgsType               = library(runtimeNamespace, "CallArgs")
	dictionaryResourceArgsType = library(runtimeNamespace, "DictionaryResourceArgs")
	deploymentType             = library(runtimeNamespace, "Deployment")
	invokeOptionsType          = library(runtimeNamespace, "InvokeOptions")
	invokeOutputOptionsType    = library(runtimeNamespace, "InvokeOutputOptions")
)

var primitives = map[model.Kind]*api.Type{
	model.KindAny:     anyType,
	model.KindJSON:    jsonType,
	model.KindAsset:   assetType,
	model.KindArchive: archiveType,
	model.KindString:  stringType,
	model.KindInteger: intType,
	model.KindNumber:  doubleType,
	model.KindBoolean: boolType,
}

func nullable(t *api.Type) *api.Type { return api.Wrap(api.Pointer, t) }

func nonNull(t *api.Type) *api.Type {
	if t.Form == api.Pointer {
		return t.Elem()
	}
	return t
}

// isCollection reports whether a type is a list or a map that programs can add to.
func isCollection(t *api.Type) bool {
	return t.Is(inputListType) || t.Is(inputMapType) ||
		t.Is(listType) || t.Is(dictionaryType)
}

// acceptsOutputs reports whether a type is one of the runtime's inputs.
func acceptsOutputs(t *api.Type) bool {
	return t.Is(inputType) || t.Is(inputListType) || t.Is(inputMapType) ||
		t.Is(inputUnionType) || t == inputJSONType
}

// isClass reports whether a type is no struct, and is not nullable.
func isClass(t *api.Type) bool {
	return t.Form != api.Pointer && t != intType && t != doubleType && t != boolType && t != jsonType &&
		!t.Is(arrayType) && !t.Is(unionType) && t.Role != api.Enum
}

// valueType returns a type that holds no Output at any depth.
func (p *planner) valueType(of *model.Type, s shape) *api.Type {
	if s == outputShape || s == configShape {
		of = asRead(of)
	}
	return p.compose(of, s, p.valueType)
}

// asRead replaces a union that has an enum by the enum's base type, since a reply does not say which member is meant.
func asRead(of *model.Type) *model.Type {
	if enum := of.EnumInUnion(); enum != nil {
		return &model.Type{Kind: values.EnumBase(enum)}
	}
	return of
}

// compose returns the C# type for a type of the schema. part does the same for each element or member.
func (p *planner) compose(of *model.Type, s shape, part func(*model.Type, shape) *api.Type) *api.Type {
	switch of.Kind {
	case model.KindArray:
		return arrayType.With(part(of.Elem, s))
	case model.KindMap:
		return mapType.With(stringType, part(of.Elem, s))
	case model.KindUnion:
		members := make([]*api.Type, len(of.Union.Members))
		for i, member := range of.Union.Members {
			members[i] = part(member, s)
		}
		return classes.Union(members, unionType, anyType)
	case model.KindObject:
		if name := p.objectClass(of.Object, s); name != nil {
			return p.refer(name)
		}
		return mapType.With(stringType, anyType)
	case model.KindEnum:
		if formOf(of.Enum) == asConstants {
			return primitives[of.Enum.Base]
		}
		return p.refer(p.enumClass(of.Enum))
	case model.KindResource:
		return p.refer(p.NamesOf(&of.Resource.Decl).table.Get(of.Resource, api.Resource))
	default:
		return primitives[of.Kind]
	}
}

// inputOf returns a type that accepts an Output wherever the schema does not say "plain".
func (p *planner) inputOf(of *model.Type, s shape) *api.Type {
	switch {
	case of.Plain:
		return p.compose(of, s, p.inputOf)
	case of.Kind == model.KindUnion:
		return asInput(of, p.compose(of, s, p.memberOfInput))
	default:
		return asInput(of, p.valueType(of, s))
	}
}

// memberOfInput follows Pulumi's SDKs, in which a union inside a union accepts Outputs once more.
func (p *planner) memberOfInput(of *model.Type, s shape) *api.Type {
	if of.Kind == model.KindUnion {
		return p.compose(of, s, p.inputOf)
	}
	return p.valueType(of, s)
}

// asInput returns the type that accepts a value or an Output of it.
func asInput(of *model.Type, value *api.Type) *api.Type {
	switch {
	case value.Is(arrayType):
		return inputListType.With(value.Elem())
	case value.Is(mapType):
		return inputMapType.With(value.Args[1])
	case value.Is(unionType):
		return inputUnionType.With(value.Args...)
	case value == jsonType:
		return inputJSONType
	case value == anyType && of.Kind == model.KindUnion:
		return value
	default:
		return inputType.With(value)
	}
}

// mutable returns the collection that programs fill in place of an immutable collection, and any other type as it is.
func mutable(t *api.Type) *api.Type {
	switch {
	case t.Is(arrayType):
		return listType.With(t.Args...)
	case t.Is(mapType):
		return dictionaryType.With(t.Args...)
	default:
		return t
	}
}

// writtenType returns the type of a property that programs set, before it is made nullable.
func (p *planner) writtenType(of *model.Property, s shape) *api.Type {
	t := values.TypeOf(of)
	if s == plainShape {
		return mutable(p.valueType(t, s))
	}
	return mutable(p.inputOf(t, s))
}

// readType returns the type of a property that programs read. An array is never nullable: if it is
// not set, it is the struct's default value.
func (p *planner) readType(of *model.Property, s shape, isOptional bool) *api.Type {
	t := p.valueType(values.TypeOf(of), s)
	if isOptional && !t.Is(arrayType) {
		return nullable(t)
	}
	return t
}

// standIns has the classes that the runtime can send in place of a class that another package's SDK lacks.
var standIns = map[shape][]shape{
	inputShape: {plainShape},
	stateShape: {inputShape, plainShape},
	plainShape: {inputShape},
}

// objectClass returns the class for a shape of a type, or nil if another package's SDK has no class that will do.
func (p *planner) objectClass(o *model.Object, s shape) *naming.Name {
	if s == configShape {
		return p.table.Get(o, s)
	}
	table := p.NamesOf(&o.Decl).table
	name := table.Get(o, s)
	for _, other := range standIns[s] {
		name = cmp.Or(name, table.Get(o, other))
	}
	return name
}

func (p *planner) enumClass(e *model.Enum) *naming.Name {
	return p.NamesOf(&e.Decl).table.Get(e, api.Enum)
}

// refer returns the type of a class, of this SDK or another.
func (p *planner) refer(name *naming.Name) *api.Type {
	owner := p.names
	ref := name.Ref()
	if d := model.DeclOf(name.Of); d != nil && name.Role != configShape {
		owner = p.NamesOf(d)
	}
	ref.Package = owner.fullName(name.Module)
	ref.Qualifier = strings.TrimPrefix(name.Module, ".")
	if owner != p.names {
		ref.Own = false
		ref.Qualifier = ref.Package
	}
	return ref.Type()
}
