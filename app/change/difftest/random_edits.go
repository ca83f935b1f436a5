package difftest

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
)

// Edited is a schema after one edit.
type Edited struct {
	// Schema is JSON, and may be invalid.
	Schema, Edit string
}

// RandomEdits returns a random schema, and some versions of it that each have one edit. Unlike [RandomPair], it also
// makes the edits that break no program.
func RandomEdits(name string, seed uint64, count int) (base string, versions []Edited) {
	for i := range uint64(count) {
		m := &maker{Rand: rand.New(rand.NewPCG(seed, 1)), name: name}
		m.makeSchema()
		for range 4 {
			decorateProperty(m)
		}
		base = m.text()
		m.Rand = rand.New(rand.NewPCG(seed, 2+i))
		var edit string
		for edit == "" || m.text() == base {
			edit = pick(m, slices.Concat(edits, harmlessEdits)...)(m)
		}
		versions = append(versions, Edited{Schema: m.text(), Edit: edit})
	}
	return base, versions
}

var harmlessEdits = []func(*maker) string{
	decorateProperty, decorateProperty, decorateProperty, decorateDeclaration, decorateDeclaration,
	addDeclaration, addDeclaration, addDeclaration, reorder, editPackage, editPackage,
}

// toggle sets a key, or deletes the key if it is set.
func toggle(in object, key string, value any) {
	if _, isSet := in[key]; isSet {
		delete(in, key)
	} else {
		in[key] = value
	}
}

func decorateProperty(m *maker) string {
	list := pick(m, m.lists...)
	name := m.keyOf(list.properties())
	property := list.properties()[name].(object)
	key := pick(m, "description", "deprecationMessage", "secret", "replaceOnChanges", "default", "defaultInfo")
	switch {
	case key == "secret" || key == "replaceOnChanges":
		toggle(property, key, true)
	case key == "description" || key == "deprecationMessage":
		toggle(property, key, "Mind the "+name+" in "+list.label+".")
	case property["type"] != "string":
		return ""
	case key == "default":
		toggle(property, key, "usual")
	default:
		toggle(property, key, object{"environment": []string{"SETTING"}})
	}
	return "toggle " + key + " of " + name + " in " + list.label
}

func decorateDeclaration(m *maker) string {
	all := pick(m, m.resources, m.functions, m.types)
	token := m.keyOf(all)
	declaration := all[token].(object)
	key := pick(m, "description", "deprecationMessage", "aliases")
	switch key {
	case "aliases":
		toggle(declaration, key, []object{{"type": token + "Old"}})
	case "description":
		toggle(declaration, key, "See {{% ref #/resources/"+m.keyOf(m.resources)+" %}} for "+token+".")
	default:
		toggle(declaration, key, "Do without "+token+".")
	}
	return "toggle " + key + " of " + token
}

func addDeclaration(m *maker) string {
	module := m.name + ":" + pick(m, "index", "deep", "far/away") + ":"
	name := pick(m, "Anvil", "Jar", "Urn2", "Zip")
	if m.IntN(2) == 0 {
		m.types[module+name+"Part"] = m.objectType(name + "Part")
	}
	switch pick(m, "resource", "resource", "function", "enum") {
	case "resource":
		m.resources[module+name] = m.resource(name, object{})
	case "function":
		m.functions[module+"get"+name] = object{"inputs": m.objectType(name), "outputs": m.objectType(name)}
	default:
		m.types[module+name] = object{"type": "string", "enum": []object{{"value": "only"}}}
	}
	return "add " + module + name
}

func reorder(m *maker) string {
	token := m.keyOf(m.types)
	if members, isEnum := m.types[token].(object)["enum"].([]object); isEnum {
		slices.Reverse(members)
		return "reverse the members of " + token
	}
	list := pick(m, m.lists...)
	name := m.keyOf(list.properties())
	members, _ := list.properties()[name].(object)["oneOf"].([]object)
	slices.Reverse(members)
	return "reverse the union " + name + " in " + list.label
}

func editPackage(m *maker) string {
	languages := m.whole["language"].(object)
	settings := object{
		"version":           pick(m, "1.1.0", "2.0.0"),
		"description":       "Things to keep things in.",
		"license":           "MIT",
		"keywords":          []string{"boxes"},
		"homepage":          "https://example.com/home",
		"repository":        "https://example.com/code",
		"pluginDownloadURL": "https://example.com/plugins",
		"namespace":         "acme",
		"nodejs":            object{pick(m, "packageName", "packageDescription", "readme"): "other"},
		"python":            object{"inputTypes": "classes"},
		"csharp":            object{"rootNamespace": "Acme"},
		"java":              object{"basePackage": "com.example"},
	}
	key := m.keyOf(settings)
	if section, isSection := settings[key].(object); isSection {
		languages[key] = section
	} else {
		m.whole[key] = settings[key]
	}
	return "set " + key
}

// Merge returns a schema with the edits of two versions of it. It reports false if they edit the same value.
func Merge(base, first, second string) (string, bool) {
	decode := func(text string) (value any) {
		_ = json.Unmarshal([]byte(text), &value) // Text that is no JSON gives nil, and so a schema that does not load.
		return value
	}
	merged, isClean := merge(decode(base), decode(first), decode(second))
	text, _ := json.MarshalIndent(merged, "", " ") // What was decoded always encodes.
	return string(text), isClean
}

func merge(base, first, second any) (any, bool) {
	if reflect.DeepEqual(base, first) {
		return second, true
	}
	if reflect.DeepEqual(base, second) {
		return first, true
	}
	inBase, _ := base.(object)
	inFirst, _ := first.(object)
	inSecond, _ := second.(object)
	if inBase == nil || inFirst == nil || inSecond == nil {
		return nil, false
	}
	merged := maps.Clone(inFirst)
	maps.Copy(merged, inSecond)
	for key := range merged {
		value, isClean := merge(inBase[key], inFirst[key], inSecond[key])
		if !isClean {
			return nil, false
		}
		merged[key] = value
	}
	maps.DeleteFunc(merged, func(_ string, value any) bool { return value == nil })
	return merged, true
}
