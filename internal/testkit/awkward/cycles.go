package awkward

import (
	"encoding/json"
	"fmt"
	"net/url"
)

// Cycles returns a small schema, in JSON, that has only resources which refer to each other.
// The same seed gives the same schema.
func Cycles(seed uint64) string {
	g := newGenerator("loops", seed)
	tokens := []string{"loops:index:Ant", "loops:index:Bee", "loops:index:Cat", "loops:index:Doe"}[:1+g.IntN(4)]
	for _, token := range tokens {
		outputs := object{}
		for range g.IntN(3) {
			outputs[pick(g, "first", "second", "third", "get", "apply")] = g.link("index", pick(g, tokens...), 2)
		}
		g.resources[token] = object{"isComponent": g.IntN(2) == 0, "inputProperties": object{}, "properties": outputs}
	}
	g.addCycle("index", tokens[:1+g.IntN(len(tokens))])
	text, _ := json.Marshal(object{ // Maps of strings and numbers always encode.
		"name":      g.name,
		"version":   "1.0.0",
		"types":     g.types,
		"resources": g.resources,
		"functions": g.functions,
		"language":  object{"nodejs": object{"liftSingleValueMethodReturns": g.IntN(2) == 0}},
	})
	return string(text)
}

// addCycle links the resources of one module in a ring, and may add a function and a method that refer to the ring.
// The ring stays within the module, as Go's packages cannot import each other.
func (g *generator) addCycle(module string, tokens []string) {
	if len(tokens) == 0 {
		return
	}
	for i, token := range tokens {
		resource := g.resources[token].(object)
		link := g.link(module, tokens[(i+1)%len(tokens)], 2)
		resource["properties"].(object)["successor"] = link
		if g.IntN(2) == 0 {
			resource["inputProperties"].(object)["successor"] = link
		}
	}
	if g.IntN(2) == 0 {
		g.functions[g.name+":"+module+":follow"] = g.functionTo(module, pick(g, tokens...), object{})
	}
	receiver := pick(g, tokens...)
	if g.IntN(2) == 0 {
		resource := g.resources[receiver].(object)
		if resource["methods"] == nil {
			resource["methods"] = object{}
		}
		resource["methods"].(object)["advance"] = receiver + "/advance"
		inputs := object{"__self__": resourceRef(receiver)}
		g.functions[receiver+"/advance"] = g.functionTo(module, pick(g, tokens...), inputs)
	}
}

// functionTo returns a function that takes and returns a type which holds the resource.
func (g *generator) functionTo(module, resource string, inputs object) object {
	inputs["start"] = g.link(module, resource, 1)
	outputs := object{"type": "object", "properties": object{"end": g.link(module, resource, 1)}}
	if inputs["__self__"] == nil && g.IntN(2) == 0 {
		outputs = pick(g, resourceRef(resource), object{"type": "array", "items": resourceRef(resource)})
	}
	return object{"inputs": object{"properties": inputs}, "outputs": outputs}
}

// link returns a type that holds the resource, nested in at most depth collections, unions or objects.
func (g *generator) link(module, resource string, depth int) object {
	if depth == 0 || g.IntN(3) == 0 {
		return resourceRef(resource)
	}
	inner := g.link(module, resource, pick(g, 0, 0, depth-1))
	switch g.IntN(6) {
	case 0, 1:
		return object{"type": "array", "items": inner}
	case 2, 3:
		return object{"type": "object", "additionalProperties": inner}
	case 4:
		return object{"oneOf": []object{{"type": "string"}, inner}}
	default:
		token := fmt.Sprint(g.name, ":", module, ":Holder", len(g.types))
		g.types[token] = object{"type": "object", "properties": object{pick(g, "held", "get", "apply"): inner}}
		return object{"$ref": "#/types/" + url.PathEscape(token)}
	}
}

func resourceRef(token string) object { return object{"$ref": "#/resources/" + url.PathEscape(token)} }
