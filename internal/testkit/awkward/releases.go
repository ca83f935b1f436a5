package awkward

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// Releases returns the schemas of a package's releases, the first being like that of [Schema]. Each of the others only
// adds to the one before it, under names that clash with the earlier ones, and makes some outputs required.
func Releases(seed uint64, count int) []string {
	g := newGenerator(fmt.Sprint("random", seed), seed)
	g.avoided = inheritedWords
	whole := g.schema()
	releases := []string{encode(whole)}
	additions := []func(){
		g.addDeclaration, g.addDeclaration, g.addProperty, g.addProperty, g.addProperty, g.addMember,
		g.requireOutput, g.requireOutput,
	}
	for minor := 1; minor < count; minor++ {
		for range 6 {
			pick(g, additions...)()
		}
		whole["version"] = fmt.Sprintf("1.%d.0", minor)
		releases = append(releases, encode(whole))
	}
	return releases
}

// anyOf returns a random declaration, and from then on lets new properties refer only to what its module may import.
func (g *generator) anyOf(declarations object) (token string, declaration object) {
	if len(declarations) == 0 {
		return "", object{}
	}
	token = pick(g, slices.Sorted(maps.Keys(declarations))...)
	visible := g.modules[:slices.Index(g.modules, strings.Split(token, ":")[1])+1]
	g.refs = nil
	for _, typeToken := range slices.Sorted(maps.Keys(g.types)) {
		if slices.Contains(visible, strings.Split(typeToken, ":")[1]) {
			g.refs = append(g.refs, "#/types/"+url.PathEscape(typeToken))
		}
	}
	return token, declarations[token].(object)
}

// namesakes make the names that some language derives from a declaration's name.
var namesakes = strings.Fields(`
	%s %s %s get%s Get%sResult %sArgs %sState %sInput %sOutput %sArray %sMap %sPtr %sResult %sType New%s %sArgsDict`)

// addDeclaration adds a resource, a function or a type that is named after a declaration in the same module.
func (g *generator) addDeclaration() {
	neighbour, _ := g.anyOf(pick(g, g.types, g.resources, g.functions))
	parts := strings.Split(neighbour, ":")
	if len(parts) != 3 || strings.Contains(parts[2], "/") {
		return
	}
	word := fmt.Sprintf(pick(g, namesakes...), strings.TrimPrefix(parts[2], "get"))
	token := g.name + ":" + parts[1] + ":" + word
	key := strings.ToLower(parts[1] + ":" + word)
	switch kind := g.IntN(3); {
	case kind == 0 && g.types[token] == nil:
		g.types[token] = pick(g, g.objectType, g.objectType, g.enum)()
	case g.used[key] || g.resources[token] != nil || g.functions[token] != nil:
	case kind == 1:
		g.used[key] = true
		g.resources[token] = g.resource(token)
	default:
		g.used[key] = true
		g.functions[token] = object{"inputs": g.objectType(), "outputs": g.objectType()}
	}
}

// inheritedWords are members of every JavaScript object. To TypeScript, no literal leaves such a property out.
var inheritedWords = []string{"constructor", "toString", "hasOwnProperty"}

// addProperty adds optional properties to one list. The binder takes few names for the inputs of a method.
func (g *generator) addProperty() {
	_, declaration := g.anyOf(pick(g, g.types, g.resources, g.resources, g.functions))
	var lists []object
	for _, part := range []any{declaration, declaration["stateInputs"], declaration["inputs"], declaration["outputs"]} {
		owner, _ := part.(object)
		for _, key := range []string{"properties", "inputProperties"} {
			if list, exists := owner[key].(object); exists && list["__self__"] == nil {
				lists = append(lists, list)
			}
		}
	}
	if len(lists) == 0 {
		return
	}
	list := pick(g, lists...)
	methods, _ := declaration["methods"].(object)
	for name, property := range g.properties() {
		if list[name] == nil && methods[name] == nil {
			list[name] = property
		}
	}
}

func (g *generator) addMember() {
	_, declaration := g.anyOf(g.types)
	members, isEnum := declaration["enum"].([]object)
	value := pick(g, enumWords...)
	if isEnum && !slices.ContainsFunc(members, func(member object) bool { return member["value"] == value }) {
		declaration["enum"] = slices.Insert(members, g.IntN(len(members)), object{"value": value})
	}
}

func (g *generator) requireOutput() {
	_, owner := g.anyOf(pick(g, g.resources, g.functions))
	if result, isFunction := owner["outputs"].(object); isFunction {
		owner = result
	}
	outputs, _ := owner["properties"].(object)
	required, _ := owner["required"].([]string)
	for _, name := range g.someOf(outputs) {
		if !slices.Contains(required, name) {
			required = append(required, name)
			owner["required"] = required
		}
	}
}
