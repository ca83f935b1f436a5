package project

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver"
	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/languages"
)

// value is what a setting may hold.
type value struct {
	// schema describes the value in JSON Schema. read checks a value and stores it.
	schema object
	read   func(r *reader, name string, node *yaml.Node)
}

type object = map[string]any

// then returns a value that also runs a step after it has been read without a mistake.
func (v value) then(step func(*reader, *yaml.Node)) value {
	return value{v.schema, func(r *reader, name string, node *yaml.Node) {
		before := len(r.problems)
		v.read(r, name, node)
		if len(r.problems) == before {
			step(r, node)
		}
	}}
}

func text(to *string) value {
	return value{object{"type": "string", "minLength": 1}, func(r *reader, name string, node *yaml.Node) {
		*to = strings.TrimSpace(node.Value)
		if node.Kind != yaml.ScalarNode || *to == "" {
			r.fail(node, `"`+name+`" must be text that is not empty`)
		}
	}}
}

func path(to *string) value {
	return text(to).then(func(r *reader, _ *yaml.Node) { *to = r.resolve(*to) })
}

// resolve makes a path from the file's folder into one from the current folder.
func (r *reader) resolve(path string) string {
	path = filepath.FromSlash(path)
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(r.file), path)
}

func version(to *string) value {
	return text(to).then(func(r *reader, node *yaml.Node) {
		if _, err := semver.ParseTolerant(*to); err != nil {
			r.fail(node, quote(*to)+" is not a semantic version such as 1.2.3")
		}
	})
}

func choice(to *string, noun string, choices ...string) value {
	v := text(to).then(func(r *reader, node *yaml.Node) {
		if !slices.Contains(choices, *to) {
			r.failAmong(node, "there is no "+noun+" "+quote(*to), choices)
		}
	})
	return value{object{"enum": choices}, v.read}
}

func language(to *string) value {
	names := append(languages.Names(languages.All), "all")
	for _, l := range languages.All {
		names = append(names, l.Aliases...)
	}
	v := text(to).then(func(r *reader, node *yaml.Node) {
		if _, err := languages.Parse([]string{*to}); err != nil {
			r.fail(node, diff.Printable(err.Error()))
		}
	})
	return value{object{"enum": names}, v.read}
}

func boolean(to *bool) value {
	return value{object{"type": "boolean"}, func(r *reader, name string, node *yaml.Node) {
		if node.Tag != "!!bool" || node.Decode(to) != nil {
			r.fail(node, `"`+name+`" must be true or false`)
		}
	}}
}

func list[T any](to *[]T, item func(*T) value) value {
	return value{object{"type": "array", "items": item(new(T)).schema}, func(r *reader, name string, node *yaml.Node) {
		if node.Kind != yaml.SequenceNode {
			r.fail(node, `"`+name+`" must be a list`)
			return
		}
		*to = make([]T, len(node.Content))
		for i, entry := range node.Content {
			item(&(*to)[i]).read(r, name, followAlias(entry))
		}
	}}
}

func mapping(keys ...key) value {
	properties := object{}
	var requiredNames []string
	for _, k := range keys {
		k.schema["description"] = k.about
		properties[k.name] = k.schema
		if k.required {
			requiredNames = append(requiredNames, k.name)
		}
	}
	schema := object{"type": "object", "additionalProperties": false, "properties": properties}
	if len(requiredNames) > 0 {
		schema["required"] = requiredNames
	}
	return value{schema, func(r *reader, _ string, node *yaml.Node) { r.mapping(node, keys) }}
}
