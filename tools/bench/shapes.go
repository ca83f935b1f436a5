package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

type object = map[string]any

// shape is a kind of schema that is extreme in one way.
type shape struct {
	name string
	size int
	make func(size int) (types, resources object)
}

var shapes = []shape{
	{"one enum of 10,000 values", 10_000, wideEnum},
	{"one enum of 5,000 clashing names", 5_000, clashingEnum},
	{"one union of 5,000 members", 5_000, wideUnion},
	{"one type of 5,000 properties", 5_000, wideType},
	{"1,000 modules", 1_000, manyModules},
	{"a chain of 5,000 optional types", 5_000, optionalChain},
	{"a chain of 5,000 required types", 5_000, requiredChain},
	{"a description of 5 MB", 5 << 20, longDescription},
}

func (b *bench) shapes() error {
	const title = "Extreme shapes: the time at full size, and its growth from a tenth of that"
	header(title, "shape", "`sdk`", "`diff`", "`docs`", "`validate`")
	for _, s := range shapes {
		var commands [][]string
		for _, size := range []int{s.size, s.size / 10} {
			older := filepath.Join(b.dir, fmt.Sprint("older", size, ".json"))
			schema := filepath.Join(b.dir, fmt.Sprint(size, ".json"))
			if err := s.write(older, size*9/10); err != nil {
				return err
			}
			if err := s.write(schema, size); err != nil {
				return err
			}
			commands = append(commands, b.sdkIn(schema, "all"), []string{b.gen, "diff", older, schema},
				[]string{b.gen, "docs", schema, "--out", empty}, []string{b.gen, "validate", schema})
		}
		costs, err := b.compare(commands...)
		if err != nil {
			return err
		}
		fmt.Printf("| %s |", s.name)
		for i, full := range costs[:len(costs)/2] {
			tenth := costs[len(costs)/2+i]
			fmt.Printf(" %.2f s, %.1f× |", full.seconds, full.seconds/tenth.seconds)
		}
		fmt.Println()
	}
	return nil
}

func (s shape) write(path string, size int) error {
	types, resources := s.make(size)
	content, err := json.Marshal(object{"name": "big", "version": "1.0.0", "types": types, "resources": resources})
	if err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o666)
}

func ref(token string) object { return object{"$ref": "#/types/" + token} }

// holder returns a resource that has the type as an input and as an output.
func holder(token string) object {
	return object{"inputProperties": object{"held": ref(token)}, "properties": object{"held": ref(token)}}
}

func wideEnum(size int) (types, resources object) {
	members := make([]object, size)
	for i := range members {
		members[i] = object{"value": fmt.Sprint("value", i)}
	}
	types = object{"big:index:Wide": object{"type": "string", "enum": members}}
	return types, object{"big:index:Holder": holder("big:index:Wide")}
}

// clashingEnum has values that differ only in their punctuation, so that every language wants one name for all.
func clashingEnum(size int) (types, resources object) {
	punctuation := strings.NewReplacer("0", "-", "1", ".")
	members := make([]object, size)
	for i := range members {
		members[i] = object{"value": "a" + punctuation.Replace(fmt.Sprintf("%b", i)) + "b"}
	}
	types = object{"big:index:Same": object{"type": "string", "enum": members}}
	return types, object{"big:index:Holder": holder("big:index:Same")}
}

func wideUnion(size int) (types, resources object) {
	types = object{}
	members := make([]object, size)
	for i := range members {
		token := fmt.Sprint("big:index:Choice", i)
		types[token] = object{"type": "object", "properties": object{"name": object{"type": "string"}}}
		members[i] = ref(token)
	}
	properties := object{"held": object{"oneOf": members}}
	return types, object{"big:index:Holder": object{"inputProperties": properties, "properties": properties}}
}

func wideType(size int) (types, resources object) {
	properties := object{}
	for i := range size {
		properties[fmt.Sprint("fieldNumber", i)] = object{"type": "string", "description": "One of many."}
	}
	types = object{"big:index:Wide": object{"type": "object", "properties": properties}}
	return types, object{
		"big:index:Holder": holder("big:index:Wide"),
		"big:index:Broad":  object{"inputProperties": properties, "properties": properties},
	}
}

func manyModules(size int) (types, resources object) {
	types = object{}
	resources = object{}
	for i := range size {
		token := fmt.Sprint("big:m", i, ":Part")
		types[token] = object{"type": "object", "properties": object{"name": object{"type": "string"}}}
		resources[fmt.Sprint("big:m", i, ":Holder")] = holder(token)
	}
	return types, resources
}

func optionalChain(size int) (types, resources object) { return chain(size, []string{}) }

func requiredChain(size int) (types, resources object) { return chain(size, []string{"next"}) }

func chain(size int, required []string) (types, resources object) {
	types = object{}
	next := object{"type": "string", "default": "end"}
	for i := size - 1; i >= 0; i-- {
		token := fmt.Sprint("big:index:Link", i)
		types[token] = object{"type": "object", "properties": object{"next": next}, "required": required}
		next = ref(token)
	}
	return types, object{"big:index:Holder": holder("big:index:Link0")}
}

func longDescription(size int) (types, resources object) {
	const paragraph = "## Part\n\nSet <span pulumi-lang-python=\"`a_b`\">`aB`</span> first.\n\n" +
		"<!--Start PulumiCodeChooser -->\n```go\nrun()\n```\n```python\nrun()\n```\n<!--End PulumiCodeChooser -->\n\n"
	return object{}, object{"big:index:Wordy": object{"description": strings.Repeat(paragraph, size/len(paragraph))}}
}
