package inputs_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
)

type object = map[string]any

// schemaMaker makes a schema that is dense with defaults, constants and secrets.
type schemaMaker struct {
	*rand.Rand
	name string
	// objects is the number of object types that a property may refer to.
	objects int
}

const objectTypes = 6

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// scalars has the values of each primitive type. The first is the value that a careless SDK takes for unset.
var scalars = map[string][]any{
	"string":  {"", "text", `a "q" \ é <b>`},
	"integer": {0, 7, -3},
	"number":  {0.0, 2.5, 3.0},
	"boolean": {false, true},
}

// enums has the base type and the values of each enum.
var enums = map[string]struct {
	base   string
	values []any
}{
	"Shade": {"string", []any{"dark", "light"}},
	"Level": {"integer", []any{1, 2}},
}

func randomSchema(r *rand.Rand, name string) string {
	m := &schemaMaker{Rand: r, name: name}
	types := object{}
	for enumName, enum := range enums {
		var members []object
		for i, value := range enum.values {
			members = append(members, object{"name": "Choice" + string(rune('A'+i)), "value": value})
		}
		types[name+":index:"+enumName] = object{"type": enum.base, "enum": members}
	}
	for ; m.objects < objectTypes; m.objects++ {
		// A required property of its own tells each type from the others in a union.
		own := fmt.Sprint("markOf", string(rune('A'+m.objects)))
		properties, required := m.properties()
		properties[own] = object{"type": "integer"}
		if m.objects == 0 {
			maps.Copy(properties, m.hardProperties())
		}
		required = append(required, own)
		types[m.token(m.objects)] = object{"type": "object", "properties": properties, "required": required}
	}
	resources := object{}
	functions := object{}
	for _, resource := range []string{"Hoist", "Crane", "Winch"} {
		resources[name+":index:"+resource] = m.resource()
		functions[name+":index:find"+resource] = m.function(object{})
	}
	winch := resources[name+":index:Winch"].(object)
	winch["isComponent"] = true
	winch["methods"] = object{"pull": name + ":index:Winch/pull"}
	self := object{"$ref": "#/resources/" + name + ":index:Winch"}
	functions[name+":index:Winch/pull"] = m.function(object{"__self__": self})
	text, _ := json.MarshalIndent(object{ // Maps of strings and numbers always encode.
		"name":      name,
		"version":   "1.0.0",
		"types":     types,
		"resources": resources,
		"functions": functions,
		"provider":  m.provider(),
		"language": object{
			"go": object{
				"importBasePath":        "example.com/" + name,
				"respectSchemaVersion":  true,
				"disableObjectDefaults": m.IntN(4) == 0,
			},
			"python": object{"compatibility": pick(r, "", "tfbridge20")},
		},
	}, "", "  ")
	return string(text)
}

func (m *schemaMaker) token(index int) string {
	return m.name + ":index:Part" + string(rune('A'+index))
}

func (m *schemaMaker) resource() object {
	properties, required := m.properties()
	return object{"inputProperties": properties, "requiredInputs": required}
}

// hardProperties are in every schema, since chance would seldom make them.
func (m *schemaMaker) hardProperties() object {
	fromEnv := func(names ...string) object { return object{"environment": names} }
	return object{
		"shade": object{"$ref": m.enumRef("Shade"), "default": "dark", "defaultInfo": fromEnv("SOME_STRING")},
		"level": object{"$ref": m.enumRef("Level"), "default": 1, "defaultInfo": fromEnv("WIDE_INTEGER")},
		"quota": object{"type": "integer", "defaultInfo": fromEnv("INEXACT_INTEGER", "LOWEST_INTEGER")},
		"token": object{"type": "string", "secret": true},
	}
}

// provider always has inputs that can hold a secret.
func (m *schemaMaker) provider() object {
	properties, required := m.properties()
	properties["part"] = m.reference(0)
	properties["parts"] = object{"type": "array", "items": m.reference(0)}
	return object{"inputProperties": properties, "requiredInputs": required}
}

func (m *schemaMaker) enumRef(name string) string { return "#/types/" + m.name + ":index:" + name }

func (m *schemaMaker) function(fixed object) object {
	properties, required := m.properties()
	maps.Copy(properties, fixed)
	result := object{"type": "object", "properties": object{"found": object{"type": "string"}}}
	return object{"inputs": object{"type": "object", "properties": properties, "required": required}, "outputs": result}
}

func (m *schemaMaker) properties() (properties object, required []string) {
	properties = object{}
	required = []string{}
	for _, name := range []string{"size", "maxLoad", "pinCode", "spareParts", "httpURL", "values"}[m.IntN(2):] {
		properties[name] = m.property()
		if m.IntN(5) == 0 {
			required = append(required, name)
		}
	}
	return properties, required
}

func (m *schemaMaker) property() object {
	property := m.typeSpec(2)
	property["secret"] = m.IntN(5) == 0
	kind, _ := property["type"].(string)
	values := scalars[kind]
	isEnum := false
	for name, enum := range enums {
		if property["$ref"] == m.enumRef(name) {
			isEnum = true
			kind = enum.base
			values = enum.values
		}
	}
	switch choice := m.IntN(6); {
	case values == nil || choice == 0:
	case choice == 1 && !isEnum:
		property["const"] = pick(m.Rand, values...)
	case choice < 4:
		property["default"] = pick(m.Rand, values...)
	default:
		if choice == 4 {
			property["default"] = values[1]
		}
		names := variablesFor(kind)
		property["defaultInfo"] = object{"environment": []string{pick(m.Rand, names...), pick(m.Rand, names...)}}
	}
	return property
}

func (m *schemaMaker) typeSpec(depth int) object {
	plain := m.IntN(8) == 0
	switch choice := m.IntN(12); {
	case choice < 3 && m.objects > 0:
		return object{"$ref": "#/types/" + m.token(m.IntN(m.objects)), "plain": plain}
	case choice == 3 && depth > 0:
		return object{"type": "array", "items": m.holdable(depth - 1), "plain": plain}
	case choice == 4 && depth > 0:
		return object{"type": "object", "additionalProperties": m.holdable(depth - 1), "plain": plain}
	case choice == 5 && m.objects > 1:
		first := 1 + m.IntN(m.objects-1)
		earlier := m.reference(first - 1)
		other := pick(m.Rand, object{"type": "string"}, earlier, object{"type": "array", "items": earlier})
		return object{"oneOf": []object{other, m.reference(first)}}
	case choice == 6:
		return object{"$ref": m.enumRef(pick(m.Rand, "Shade", "Level")), "plain": plain}
	default:
		return object{"type": pick(m.Rand, "string", "integer", "number", "boolean"), "plain": plain}
	}
}

// holdable returns the element type of a collection. It favours objects, since only objects have rules of their own.
func (m *schemaMaker) holdable(depth int) object {
	if m.objects > 0 && m.IntN(2) == 0 {
		return m.reference(m.IntN(m.objects))
	}
	return m.typeSpec(depth)
}

func (m *schemaMaker) reference(index int) object { return object{"$ref": "#/types/" + m.token(index)} }
