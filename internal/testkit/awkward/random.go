// Package awkward makes schemas and descriptions for property tests.
package awkward

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
)

type object = map[string]any

// Schema returns a valid schema, in JSON, that is full of awkward names and text, and has cycles of resources.
// The same seed gives the same schema. The package's name is "random" followed by the seed.
func Schema(seed uint64) string {
	return encode(newGenerator(fmt.Sprint("random", seed), seed).schema())
}

func encode(schema object) string {
	text, _ := json.MarshalIndent(schema, "", "  ") // Maps of strings and numbers always encode.
	return string(text)
}

func (g *generator) schema() object {
	g.modules = append([]string{"index"}, g.sample(moduleWords, 3)...)
	for _, module := range g.modules {
		for segment := range strings.SplitSeq(module, "/") {
			g.used["index:"+strings.ToLower(segment)] = true // The binder refuses a token that has a module's name.
		}
	}
	config := g.properties()
	providerInputs := g.properties()
	// A module refers only to itself and to earlier modules, so that Go's packages form no cycle.
	for _, module := range g.modules {
		g.fillModule(module)
	}
	compatibility := pick(g, "", "", "tfbridge20")
	return object{
		"name":        g.name,
		"version":     "1.0.0",
		"description": pick(g, texts...),
		"config":      object{"variables": config},
		"provider":    object{"inputProperties": providerInputs},
		"types":       g.types,
		"resources":   g.resources,
		"functions":   g.functions,
		"language": object{
			"nodejs": object{"compatibility": compatibility},
			"python": object{"compatibility": compatibility, "pyproject": object{"enabled": g.IntN(2) == 0}},
			"go": object{
				"importBasePath":                 "example.com/" + g.name,
				"generateResourceContainerTypes": g.IntN(2) == 0,
			},
		},
	}
}

// generator holds the parts of a random schema while they are drawn.
type generator struct {
	*rand.Rand
	name                        string
	types, resources, functions object
	// modules are in an order in which each refers only to itself and to earlier ones.
	modules []string
	// avoided are words that no property is named.
	avoided []string
	// refs are the declarations that a property may refer to.
	refs []string
	// used has each "module:name", in lower case, that a new resource or function may not have.
	used map[string]bool
}

func newGenerator(name string, seed uint64) *generator {
	return &generator{
		Rand:      rand.New(rand.NewPCG(seed, 0)),
		name:      name,
		types:     object{},
		resources: object{},
		functions: object{},
		used:      map[string]bool{},
	}
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) sample(words []string, count int) []string {
	sample := make([]string, count)
	for i, at := range g.Perm(len(words))[:count] {
		sample[i] = words[at]
	}
	return sample
}

func (g *generator) fillModule(module string) {
	// Words that clash are neighbours in the list, so drawing from one stretch of the list makes clashes likely.
	start := g.IntN(len(declarationWords) - 16)
	words := declarationWords[pick(g, 0, start):][:16]
	for _, word := range g.sample(words, 5) {
		token := g.name + ":" + module + ":" + word
		g.types[token] = pick(g, g.objectType, g.objectType, g.enum)()
		g.refs = append(g.refs, "#/types/"+url.PathEscape(token))
	}
	var resources []string
	for i, word := range g.sample(words, 5) {
		token := g.name + ":" + module + ":" + word
		key := strings.ToLower(module + ":" + word)
		if g.used[key] {
			continue
		}
		g.used[key] = true
		if i%2 == 0 {
			g.resources[token] = g.resource(token)
			resources = append(resources, token)
			g.refs = append(g.refs, "#/resources/"+url.PathEscape(token))
		} else {
			g.functions[token] = g.documented(object{"inputs": g.objectType(), "outputs": g.objectType()})
		}
	}
	g.addCycle(module, resources)
}

func (g *generator) resource(token string) object {
	inputs := g.properties()
	outputs := g.properties()
	resource := g.documented(object{
		"inputProperties": inputs,
		"requiredInputs":  g.someOf(inputs),
		"properties":      outputs,
		"required":        g.someOf(outputs),
	})
	if g.IntN(3) > 0 {
		resource["stateInputs"] = g.objectType()
		return resource
	}
	resource["isComponent"] = true
	method := pick(g, "get", "import", "urn", "getProvider", "elementType", "do-it")
	if outputs[method] == nil {
		params := object{"__self__": resourceRef(token), pick(g, "args", "opts", "ctx", "self"): g.property()}
		function := object{"inputs": object{"properties": params}, "outputs": g.objectType()}
		g.functions[token+"/"+method] = g.documented(function)
		resource["methods"] = object{method: token + "/" + method}
	}
	return resource
}

func (g *generator) objectType() object {
	properties := g.properties()
	return object{
		"type":        "object",
		"description": pick(g, texts...),
		"properties":  properties,
		"required":    g.someOf(properties),
	}
}

func (g *generator) enum() object {
	var members []object
	for _, value := range g.sample(enumWords, 6) {
		members = append(members, g.documented(object{"value": value}))
	}
	return object{"type": "string", "enum": members}
}

func (g *generator) properties() object {
	properties := object{}
	start := g.IntN(len(propertyWords) - 8)
	for _, name := range g.sample(propertyWords[start:start+8], 1+g.IntN(4)) {
		if slices.Contains(g.avoided, name) {
			name += "Of"
		}
		properties[name] = g.property()
	}
	return properties
}

func (g *generator) property() object {
	property := g.documented(g.typeSpec(3))
	if property["type"] == "string" && g.IntN(3) == 0 {
		property[pick(g, "default", "default", "const")] = pick(g, texts...)
	}
	property["secret"] = g.IntN(8) == 0
	return property
}

func (g *generator) typeSpec(depth int) object {
	switch choice := g.IntN(10); {
	case choice < 3 && len(g.refs) > 0:
		return object{"$ref": pick(g, g.refs...), "plain": g.IntN(6) == 0}
	case choice == 3 && depth > 0:
		return object{"type": "array", "items": g.typeSpec(depth - 1), "plain": g.IntN(6) == 0}
	case choice == 4 && depth > 0:
		return object{"type": "object", "additionalProperties": g.typeSpec(depth - 1)}
	case choice == 5 && depth > 0:
		return pick(g, object{"oneOf": []object{{"type": "string"}, g.typeSpec(0)}},
			object{"$ref": "pulumi.json#/" + pick(g, "Any", "Json", "Asset", "Archive")})
	default:
		return object{"type": pick(g, "string", "string", "integer", "number", "boolean"), "plain": g.IntN(8) == 0}
	}
}

func (g *generator) documented(element object) object {
	element["description"] = pick(g, texts...)
	if g.IntN(5) == 0 {
		element["deprecationMessage"] = pick(g, texts...)
	}
	return element
}

// someOf returns the names of about a third of the properties.
func (g *generator) someOf(properties object) []string {
	names := slices.Sorted(maps.Keys(properties))
	return slices.DeleteFunc(names, func(string) bool { return g.IntN(3) > 0 })
}
