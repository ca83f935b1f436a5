package schema

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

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
	whole := object{"name": name, "version": version, "types": o.types, "resources": o.resources, "allowedPackageNames": prefixesOf(tokens)}
	if !slices.ContainsFunc(tokens, func(token string) bool { return !isBridged(token) }) {
		whole["meta"] = object{"moduleFormat": "(.*)(?:/[^/]*)"}
	}
	o.useEveryType(whole)
	text, _ := json.Marshal(whole) // it holds only what was decoded from JSON
	return source.Text{Name: "the outline of " + name, Content: string(text)}
}

// add takes a type for an enum if a reference to it has a value or a primitive type, and for an object type otherwise.
func (o outliner) add(t *pulumi.TypeSpec, value any) {
	if t == nil {
		return
	}
	o.add(t.Items, nil)
	o.add(t.AdditionalProperties, nil)
	for i := range t.OneOf {
		o.add(&t.OneOf[i], value)
	}
	switch section, token := o.target(t.Ref); {
	case section == "resources" && !strings.HasPrefix(token, "pulumi:providers:"):
		o.resources[token] = object{}
	case section != "types":
	case value != nil || sampleOf[t.Type] != nil:
		value = cmp.Or(value, sampleOf[t.Type])
		if members, _ := o.types[token]["enum"].([]object); !slices.ContainsFunc(members, func(m object) bool { return m["value"] == value }) {
			o.types[token] = object{"type": kindOf(value), "enum": append(members, object{"value": value})}
		}
	case o.types[token] == nil:
		o.types[token] = object{"type": "object", "properties": object{"unknown": object{"type": "string"}}}
	}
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
		ref, number := object{"$ref": "#/types/" + url.PathEscape(token)}, strconv.Itoa(i)
		uses["one"+number], uses["list"+number] = ref, object{"type": "array", "items": ref}
		uses["map"+number] = object{"type": "object", "additionalProperties": ref}
	}
	all := object{"type": "object", "properties": uses}
	o.resources[o.name+":index/outlined:Outlined"] = object{"inputProperties": uses, "properties": uses, "stateInputs": all}
	whole["functions"] = object{o.name + ":index/readOutlined:readOutlined": object{"inputs": all, "outputs": all}}
}

// isBridged reports whether a token's module ends in its own name, as in aws:s3/bucket:Bucket.
func isBridged(token string) bool {
	parts := strings.Split(strings.ToLower(token), ":")
	return len(parts) == 3 && strings.HasSuffix(parts[1], "/"+parts[2])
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
		if add(f.Inputs, f.Outputs, result.ObjectTypeSpec); result.TypeSpec != nil {
			all = append(all, map[string]pulumi.PropertySpec{"": {TypeSpec: *result.TypeSpec}})
		}
	}
	return all
}
