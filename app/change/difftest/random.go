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

// RandomPair returns a random schema with ordinary names, the same schema after one edit, and a description of the
// edit. The schemas are JSON, and the edit may make one of them invalid.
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

// maker holds a random schema while it is drawn and edited.
type maker struct {
	*rand.Rand
	name                        string
	types, resources, functions object
	whole                       object
	// lists are all the places that have properties.
	lists []propertyList
}

// propertyList is a list of properties somewhere in the schema.
type propertyList struct {
	// label names the list in the description of an edit.
	label string
	// owner has the properties under key, and the names of the required properties under requiredKey.
	owner            object
	key, requiredKey string
}

func pick[T any](m *maker, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *maker) keyOf(o object) string {
	keys := slices.Sorted(maps.Keys(o))
	return pick(m, keys...)
}

func (m *maker) text() string {
	text, _ := json.MarshalIndent(m.whole, "", " ") // Maps of strings and numbers always encode.
	return string(text)
}

func (m *maker) makeSchema() {
	module := m.name + ":" + pick(m, "index", "index", "deep") + ":"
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
	kit := object{"isComponent": true, "methods": object{"open": module + "Kit/open"}}
	m.resources[module+"Kit"] = m.resource("Kit", kit)
	for _, name := range []string{"getCrate", "Kit/open"} {
		m.functions[module+name] = object{
			"inputs":  m.objectType("the inputs of " + name),
			"outputs": m.objectType("the outputs of " + name),
		}
	}
	openInputs := m.functions[module+"Kit/open"].(object)["inputs"].(object)
	openInputs["properties"].(object)["__self__"] = object{"$ref": "#/resources/" + module + "Kit"}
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
	m.fill("the inputs of "+name, r, "inputProperties", "requiredInputs")
	return m.fill("the outputs of "+name, r, "properties", "required")
}

func (m *maker) objectType(label string) object {
	return m.fill(label, object{"type": "object"}, "properties", "required")
}

var propertyNames = []string{"size", "label", "maxLoad", "zoneId"}

// fill gives owner a new list of random properties, and returns owner.
func (m *maker) fill(label string, owner object, key, requiredKey string) object {
	list := propertyList{label: label, owner: owner, key: key, requiredKey: requiredKey}
	owner[key] = object{}
	owner[requiredKey] = []string{}
	m.lists = append(m.lists, list)
	for _, at := range m.Perm(len(propertyNames))[:1+m.IntN(3)] {
		list.properties()[propertyNames[at]] = m.typeSpec(2)
		list.require(propertyNames[at], m.IntN(3) == 0)
	}
	return owner
}

func (l propertyList) properties() object { return l.owner[l.key].(object) }

func (l propertyList) required() []string { return l.owner[l.requiredKey].([]string) }

func (l propertyList) require(name string, isRequired bool) {
	names := slices.DeleteFunc(l.required(), func(other string) bool { return other == name })
	if isRequired {
		names = append(names, name)
	}
	l.owner[l.requiredKey] = names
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

// Each of the edits returns a description of what it did, or "" if it found nothing to do.
// An edit that is listed more often is drawn more often.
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
		list.require(name, !slices.Contains(list.required(), name))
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
