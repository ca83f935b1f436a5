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

type object = map[string]any

// outliner makes up the schema of a package from the references to it.
type outliner struct {
	name, version    string
	types, resources map[string]object
}

// outline returns a schema with an empty declaration for each token that spec uses of a package.
func outline(spec *pulumi.PackageSpec, name, version string) source.Text {
	o := outliner{name, version, map[string]object{}, map[string]object{}}
	for _, properties := range propertiesIn(spec) {
		for _, p := range properties {
			o.add(&p.TypeSpec, cmp.Or(p.Default, p.Const))
		}
	}
	tokens := slices.Concat(slices.Sorted(maps.Keys(o.types)), slices.Sorted(maps.Keys(o.resources)))
	whole := object{
		"name": name, "version": version, "types": o.types, "resources": o.resources,
		"allowedPackageNames": prefixesOf(tokens),
		// The binder refuses a module under "index". guessModules replaces the modules that this gives.
		"meta": object{"moduleFormat": "^(?:index/)*(.*)$"},
	}
	o.useEveryType(whole)
	text, _ := json.Marshal(whole) // it holds only what was decoded from JSON
	return source.Text{Name: name + "-" + version + ".json", Content: string(text)}
}

// add takes a type for an enum if a reference to it has a value or a primitive type, and otherwise for an object type.
func (o outliner) add(t *pulumi.TypeSpec, value any) {
	if t == nil {
		return
	}
	o.add(t.Items, nil)
	o.add(t.AdditionalProperties, nil)
	memberValue := value
	if slices.ContainsFunc(t.OneOf, func(member pulumi.TypeSpec) bool { return isPrimitiveFor(member, value) }) {
		memberValue = nil
	}
	for i := range t.OneOf {
		o.add(&t.OneOf[i], memberValue)
	}
	section, token := o.target(t.Ref)
	switch {
	case !check.IsToken(token):
		// No schema can declare it, so the reference dangles.
	case section == "resources" && token != "pulumi:providers:"+o.name:
		o.resources[token] = object{}
	case section != "types":
	case isScalar(value) || sampleOf[t.Type] != nil:
		o.addMember(token, cmp.Or(value, sampleOf[t.Type]))
	case o.types[token] == nil:
		o.types[token] = object{"type": "object", "properties": object{"unknown": object{"type": "string"}}}
	}
}

// addMember gives an enum a value. A string or a boolean does not join numbers, nor the other way round.
func (o outliner) addMember(token string, value any) {
	members, _ := o.types[token]["enum"].([]object)
	isKnown := slices.ContainsFunc(members, func(member object) bool { return member["value"] == value })
	if isKnown || !isScalar(value) || len(members) > 0 && o.types[token]["type"] != kindOf(value) {
		return
	}
	member := object{"name": "Member" + strconv.Itoa(len(members)), "value": value}
	o.types[token] = object{"type": kindOf(value), "enum": append(members, member)}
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
	sample := sampleOf[member.Type]
	return member.Ref == "" && sample != nil && isScalar(value) && kindOf(sample) == kindOf(value)
}

var sampleOf = map[string]any{"string": "unknown", "integer": 1.0, "number": 1.0, "boolean": true}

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

// target returns "" twice unless a reference leads into the package.
func (o outliner) target(ref string) (section, token string) {
	address, err := url.Parse(ref)
	if err != nil {
		return "", ""
	}
	if steps := strings.Split(strings.TrimPrefix(address.Path, "/"), "/"); len(steps) != 3 || steps[0] != o.name || normalVersion(steps[1]) != o.version {
		return "", ""
	}
	section, token, _ = strings.Cut(strings.TrimPrefix(address.Fragment, "/"), "/")
	return section, token
}

// useEveryType gives each all its forms, which an SDK has only for what its package uses.
func (o outliner) useEveryType(whole object) {
	uses := object{}
	for i, token := range slices.Sorted(maps.Keys(o.types)) {
		ref := object{"$ref": "#/types/" + url.PathEscape(token)}
		number := strconv.Itoa(i)
		uses["one"+number] = ref
		uses["list"+number] = object{"type": "array", "items": ref}
		uses["map"+number] = object{"type": "object", "additionalProperties": ref}
	}
	all := object{"type": "object", "properties": uses}
	o.resources[o.name+":index:UserOfEveryType"] = object{"inputProperties": uses, "properties": uses, "stateInputs": all}
	whole["functions"] = object{o.name + ":index:readEveryType": object{"inputs": all, "outputs": all}}
}

// guessModules gives each declaration the module that its token alone suggests. A guess that went by all the tokens in
// use could differ between two versions, which would look like a change.
func guessModules(pkg *model.Package) {
	var decls []*model.Decl
	for _, r := range pkg.Resources {
		decls = append(decls, &r.Decl)
	}
	for _, o := range pkg.Objects {
		decls = append(decls, &o.Decl)
	}
	for _, e := range pkg.Enums {
		decls = append(decls, &e.Decl)
	}
	for _, d := range decls {
		d.Module = guessModule(d.Token)
	}
}

// guessModule drops the last part of a module that names a file, as in aws:s3/bucket:Bucket.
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

func prefixesOf(tokens []string) []string {
	prefixes := make([]string, len(tokens))
	for i, token := range tokens {
		prefixes[i], _, _ = strings.Cut(token, ":")
	}
	return slices.Compact(prefixes)
}

// propertiesIn lists every map of properties. A function's result that is no object counts as one.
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
