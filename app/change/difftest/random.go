package difftest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

type object = map[string]any

// RandomPair returns a schema of ordinary names in JSON, the same after one edit, and what that was.
// The edit may make it invalid.
func RandomPair(name string, seed uint64) (before, after, edit string) {
	m := &maker{Rand: rand.New(rand.NewPCG(seed, 1)), name: name}
	m.makeSchema()
	before = m.text()
	for edit == "" || m.text() == before {
		edit = pick(m, edits...)(m)
	}
	if m.IntN(3) == 0 {
		return m.text(), before, "undoing: " + edit
	}
	return before, m.text(), edit
}

type maker struct {
	*rand.Rand
	name                        string
	types, resources, functions object
	whole                       object
	// lists are all the places that have properties.
	lists []propertyList
}

// propertyList is where an object keeps some properties, and the names of those that are required.
type propertyList struct {
	label           string
	in              object
	key, requiredBy string
}

func pick[T any](m *maker, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *maker) keyOf(o object) string { return pick(m, slices.Sorted(maps.Keys(o))...) }

func (m *maker) text() string {
	text, _ := json.MarshalIndent(m.whole, "", " ") // maps of strings and numbers always encode
	return string(text)
}

func (m *maker) makeSchema() {
	token := func(name string) string { return m.name + ":" + pick(m, "index", "index", "deep") + ":" + name }
	module := token("")
	m.types = object{}
	m.resources = object{}
	m.functions = object{}
	m.types[module+"Tint"] = object{
		"type": "string",
		"enum": []object{{"value": "red"}, {"value": "blue", "name": "Sky"}},
	}
	m.types[module+"Grade"] = object{
		"type": pick(m, "integer", "number"),
		"enum": []object{{"value": 1, "name": "Low"}, {"value": 2, "name": "High"}},
	}
	for _, name := range []string{"Hinge", "Lid", "Tag"} {
		m.types[module+name] = m.objectType(name)
	}
	box := object{"stateInputs": m.objectType("the state of Box")}
	m.resources[module+"Box"] = m.resource("Box", box)
	m.resources[module+"Kit"] = m.resource(
		"Kit",
		object{"isComponent": true, "methods": object{"open": module + "Kit/open"}},
	)
	for _, name := range []string{"getCrate", "Kit/open"} {
		m.functions[module+name] = object{
			"inputs":  m.objectType("the inputs of " + name),
			"outputs": m.objectType("the outputs of " + name),
		}
	}
	m.functions[module+"Kit/open"].(object)["inputs"].(object)["properties"].(object)["__self__"] = object{
		"$ref": "#/resources/" + module + "Kit",
	}
	m.functions[module+"ping"] = object{}
	m.whole = object{
		"name":      m.name,
		"version":   "1.0.0",
		"types":     m.types,
		"resources": m.resources,
		"functions": m.functions,
		"config":    m.fill("the config", object{}, "variables", "defaults"),
		"language":  object{"go": object{"importBasePath": "example.com/" + m.name}},
	}
}

func (m *maker) resource(name string, r object) object {
	return m.fill(
		"the outputs of "+name,
		m.fill("the inputs of "+name, r, "inputProperties", "requiredInputs"),
		"properties",
		"required",
	)
}

func (m *maker) objectType(label string) object {
	return m.fill(label, object{"type": "object"}, "properties", "required")
}

var propertyNames = []string{"size", "label", "maxLoad", "zoneId"}

func (m *maker) fill(label string, in object, key, requiredBy string) object {
	list := propertyList{label, in, key, requiredBy}
	in[key] = object{}
	in[requiredBy] = []string{}
	m.lists = append(m.lists, list)
	for _, at := range m.Perm(len(propertyNames))[:1+m.IntN(3)] {
		list.properties()[propertyNames[at]] = m.typeSpec(2)
		list.require(propertyNames[at], m.IntN(3) == 0)
	}
	return in
}

func (l propertyList) properties() object { return l.in[l.key].(object) }

func (l propertyList) isRequired(name string) bool {
	return slices.Contains(l.in[l.requiredBy].([]string), name)
}

func (l propertyList) require(name string, is bool) {
	names := slices.DeleteFunc(l.in[l.requiredBy].([]string), func(other string) bool { return other == name })
	l.in[l.requiredBy] = names
	if is {
		l.in[l.requiredBy] = append(names, name)
	}
}

func (m *maker) typeSpec(depth int) object {
	switch choice := m.IntN(12); {
	case choice < 4:
		return object{"$ref": "#/types/" + m.keyOf(m.types)}
	case choice == 4 && depth > 0:
		return object{"type": "array", "items": m.typeSpec(depth - 1)}
	case choice == 5 && depth > 0:
		return object{"type": "object", "additionalProperties": m.typeSpec(depth - 1)}
	case choice == 6 && depth > 0:
		return object{"oneOf": []object{{"type": "string"}, m.typeSpec(0)}}
	case choice == 7:
		return object{"$ref": "pulumi.json#/" + pick(m, "Any", "Any", "Json", "Asset", "Archive")}
	default:
		return object{"type": pick(m, "string", "string", "integer", "number", "boolean")}
	}
}

// edits return what they did, or "" if they found nothing to do.
var edits = []func(*maker) string{
	editProperty, editProperty, editProperty, editProperty, editProperty, editProperty, editEnum, editDeclaration,
}

func editProperty(m *maker) string {
	list := pick(m, m.lists...)
	properties := list.properties()
	name := m.keyOf(properties)
	if name == "__self__" {
		return ""
	}
	property := properties[name].(object)
	action := pick(m, "remove", "add", "require", "require", "retype", "retype", "retype", "plain", "fix")
	switch action {
	case "remove":
		delete(properties, name)
		list.require(name, false)
	case "add":
		name = "extra"
		properties["extra"] = m.typeSpec(1)
		list.require(name, m.IntN(2) == 0)
	case "require":
		list.require(name, !list.isRequired(name))
	case "retype":
		properties[name] = m.typeSpec(2)
	case "plain":
		property["plain"] = true
	case "fix":
		if property["type"] == "string" {
			property[pick(m, "default", "const")] = "set"
		}
	}
	return fmt.Sprintf("%s %s in %s", action, name, list.label)
}

func editEnum(m *maker) string {
	token := m.keyOf(m.types)
	enum := m.types[token].(object)
	members, isEnum := enum["enum"].([]object)
	if !isEnum {
		return ""
	}
	action := pick(m, "shorten", "rename", "revalue", "rebase")
	switch {
	case action == "shorten":
		enum["enum"] = members[:1]
	case action == "rename":
		members[1]["name"] = "Other"
	case action == "revalue" && enum["type"] == "string":
		members[1]["value"] = "green"
	case action == "rebase" && enum["type"] == "integer":
		enum["type"] = "number"
	case action == "rebase":
		enum["type"] = "string"
		members[0]["value"] = "one"
		members[1]["value"] = "two"
		members[0]["name"] = "Low"
	}
	return action + " the members of " + token
}

func editDeclaration(m *maker) string {
	all := pick(m, m.resources, m.functions)
	token := m.keyOf(all)
	declaration := all[token].(object)
	action := pick(m, "remove", "rename", "flip", "namesake")
	switch {
	case strings.Contains(token, "Kit"):
		return ""
	case action == "remove":
		delete(all, token)
	case action == "rename":
		all[strings.NewReplacer(":index:", ":other:", ":deep:", ":index:").Replace(token)] = declaration
		delete(all, token)
	case action == "flip" && strings.HasSuffix(token, "Box"):
		declaration["isComponent"] = true
		delete(declaration, "stateInputs")
	case action == "flip" && strings.HasSuffix(token, "ping"):
		declaration[pick(m, "inputs", "outputs")] = m.objectType("ping")
	case action == "namesake":
		m.resources[token[:strings.LastIndexByte(token, ':')+1]+"Crate"] = object{}
	}
	return action + " " + token
}
