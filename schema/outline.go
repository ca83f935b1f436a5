package schema

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema/internal/check"
	"github.com/sdkgen/sdkgen/schema/internal/source"
)

type jsonObject = map[string]any

// outliner makes up the schema of a missing package from the references to it. Such a schema is called an outline.
type outliner struct {
	name, version    string
	types, resources map[string]jsonObject
}

// outline returns a schema with a made-up declaration for each of a package's tokens that spec uses. For example,
// "/net/v1.0.0/schema.json#/resources/net:index:Vpc" gives the outline of net 1.0.0 a resource with no properties.
func outline(spec *pulumi.PackageSpec, name, version string) source.Text {
	o := outliner{name: name, version: version, types: map[string]jsonObject{}, resources: map[string]jsonObject{}}
	for _, properties := range propertiesIn(spec) {
		for _, p := range properties {
			o.add(&p.TypeSpec, cmp.Or(p.Default, p.Const))
		}
	}
	var prefixes []string
	for _, section := range []map[string]jsonObject{o.types, o.resources} {
		for _, token := range slices.Sorted(maps.Keys(section)) {
			prefix, _, _ := strings.Cut(token, ":")
			prefixes = append(prefixes, prefix)
		}
	}
	whole := jsonObject{
		"name":                name,
		"version":             version,
		"types":               o.types,
		"resources":           o.resources,
		"allowedPackageNames": slices.Compact(prefixes),
		// The binder refuses a module under "index". Later, guessModules replaces the modules that this format gives.
		"meta": jsonObject{"moduleFormat": "^(?:index/)*(.*)$"},
	}
	o.useEveryType(whole)
	text, _ := json.Marshal(whole) // This cannot fail, because every value was decoded from JSON.
	return source.Text{Name: name + "-" + version + ".json", Content: string(text), Version: version}
}

// add declares what a type refers to in the missing package. The value is the property's default or constant.
// A type becomes an enum if a reference to it comes with a value or a primitive type, and otherwise an object type.
func (o outliner) add(t *pulumi.TypeSpec, value any) {
	if t == nil {
		return
	}
	o.add(t.Items, nil)
	o.add(t.AdditionalProperties, nil)
	// A value that a primitive member of a union can hold says nothing about the other members.
	memberValue := value
	holdsValue := func(member pulumi.TypeSpec) bool { return isPrimitiveFor(member, value) }
	if slices.ContainsFunc(t.OneOf, holdsValue) {
		memberValue = nil
	}
	for i := range t.OneOf {
		o.add(&t.OneOf[i], memberValue)
	}
	section, token := o.target(t.Ref)
	switch {
	case !check.IsToken(token):
		// No schema can declare this token, so the reference stays dangling.
	case section == "resources" && token != "pulumi:providers:"+o.name:
		o.resources[token] = jsonObject{}
	case section != "types":
	case isScalar(value) || sampleValues[t.Type] != nil:
		o.addMember(token, cmp.Or(value, sampleValues[t.Type]))
	case o.types[token] == nil:
		properties := jsonObject{"unknown": jsonObject{"type": "string"}}
		o.types[token] = jsonObject{"type": "object", "properties": properties}
	}
}

// addMember adds a value to an enum, unless the enum already has members of another type.
func (o outliner) addMember(token string, value any) {
	members, _ := o.types[token]["enum"].([]jsonObject)
	isKnown := slices.ContainsFunc(members, func(member jsonObject) bool { return member["value"] == value })
	if isKnown || !isScalar(value) || len(members) > 0 && o.types[token]["type"] != kindOf(value) {
		return
	}
	member := jsonObject{"name": "Member" + strconv.Itoa(len(members)), "value": value}
	o.types[token] = jsonObject{"type": kindOf(value), "enum": append(members, member)}
}

func isScalar(value any) bool {
	switch value.(type) {
	case nil, []any, map[string]any:
		return false
	default:
		return true
	}
}

// isPrimitiveFor reports whether a member of a union is a primitive that can hold a value.
func isPrimitiveFor(member pulumi.TypeSpec, value any) bool {
	sample := sampleValues[member.Type]
	return member.Ref == "" && sample != nil && isScalar(value) && kindOf(sample) == kindOf(value)
}

var sampleValues = map[string]any{"string": "unknown", "integer": 1.0, "number": 1.0, "boolean": true}

func kindOf(value any) string {
	switch value.(type) {
	case string:
		return "string"
	case bool:
		return "boolean"
	default:
		return "number"
	}
}

// target returns where a reference leads within the missing package. Both results are "" if it leads elsewhere.
func (o outliner) target(ref string) (section, token string) {
	address, err := url.Parse(ref)
	if err != nil {
		return "", ""
	}
	steps := strings.Split(strings.TrimPrefix(address.Path, "/"), "/")
	if len(steps) != 3 || steps[0] != o.name || normalizeVersion(steps[1]) != o.version {
		return "", ""
	}
	section, token, _ = strings.Cut(strings.TrimPrefix(address.Fragment, "/"), "/")
	return section, token
}

// useEveryType adds a resource and a function that use each type in every way,
// because an SDK declares only those forms of a type that its own package uses.
func (o outliner) useEveryType(whole jsonObject) {
	uses := jsonObject{}
	for i, token := range slices.Sorted(maps.Keys(o.types)) {
		ref := jsonObject{"$ref": "#/types/" + url.PathEscape(token)}
		number := strconv.Itoa(i)
		uses["one"+number] = ref
		uses["list"+number] = jsonObject{"type": "array", "items": ref}
		uses["map"+number] = jsonObject{"type": "object", "additionalProperties": ref}
	}
	all := jsonObject{"type": "object", "properties": uses}
	resource := jsonObject{"inputProperties": uses, "properties": uses, "stateInputs": all}
	o.resources[o.name+":index:UserOfEveryType"] = resource
	whole["functions"] = jsonObject{o.name + ":index:readEveryType": jsonObject{"inputs": all, "outputs": all}}
}

// guessModules gives each declaration the module that its own token suggests. A guess based on all the tokens in use
// could differ between two versions of a schema, and would then be reported as a change.
func guessModules(pkg *model.Package) {
	for _, r := range pkg.Resources {
		r.Module = guessModule(r.Token)
	}
	for _, o := range pkg.Objects {
		o.Module = guessModule(o.Token)
	}
	for _, e := range pkg.Enums {
		e.Module = guessModule(e.Token)
	}
}

// guessModule drops the last part of a token's module if that part repeats the name, as in aws:s3/bucket:Bucket.
func guessModule(token string) string {
	parts := strings.Split(token, ":")
	module := parts[1]
	if strings.EqualFold(path.Base(module), parts[2]) && strings.Contains(module, "/") {
		module = path.Dir(module)
	}
	if module == "index" || strings.HasPrefix(module, "index/") {
		return ""
	}
	return module
}

// propertiesIn returns every map of properties in a schema. A function's result counts as a map with one property,
// unless the result is an object.
func propertiesIn(spec *pulumi.PackageSpec) []map[string]pulumi.PropertySpec {
	all := []map[string]pulumi.PropertySpec{spec.Config.Variables}
	add := func(objects ...*pulumi.ObjectTypeSpec) {
		for _, o := range objects {
			if o != nil {
				all = append(all, o.Properties)
			}
		}
	}
	resources := slices.Collect(maps.Values(spec.Resources))
	if spec.Provider != nil {
		resources = append(resources, *spec.Provider)
	}
	for _, r := range resources {
		add(&r.ObjectTypeSpec, r.StateInputs, r.ListInputs, &pulumi.ObjectTypeSpec{Properties: r.InputProperties})
	}
	for _, t := range spec.Types {
		add(&t.ObjectTypeSpec)
	}
	for _, f := range spec.Functions {
		result := cmp.Or(f.ReturnType, &pulumi.ReturnTypeSpec{})
		add(f.Inputs, f.Outputs, result.ObjectTypeSpec)
		if result.TypeSpec != nil {
			all = append(all, map[string]pulumi.PropertySpec{"": {TypeSpec: *result.TypeSpec}})
		}
	}
	return all
}
