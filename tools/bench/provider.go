package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
)

// writeProvider writes two versions of a made-up provider of about 3 MB, and returns their paths.
func writeProvider(dir string) ([]string, error) {
	var paths []string
	for version, resources := range map[string]int{"1.0.0": 145, "1.1.0": 150} {
		content, err := json.MarshalIndent(provider(resources), "", "    ")
		if err != nil {
			return nil, err
		}
		path := filepath.Join(dir, "madeup-"+version+".json")
		paths = append(paths, path)
		if err := os.WriteFile(path, content, 0o666); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// provider returns a schema that is shaped like a provider bridged from Terraform. Each resource has state inputs,
// nested types and a function that looks the resource up, and descriptions have spans and examples.
func provider(size int) object {
	types := object{}
	resources := object{}
	functions := object{}
	for i := range size {
		token := func(name string) string { return fmt.Sprintf("madeup:area%d:%s%d", i%6, name, i) }
		rule := token("Rule")
		block := token("Block")
		found := token("FoundBlock")
		types[rule] = object{"type": "object", "properties": properties(5, nil), "required": []string{"setting0"}}
		rules := object{"type": "array", "items": ref(rule)}
		types[block] = object{"type": "object", "properties": properties(6, object{"rules": rules})}
		firstTwo := []string{"setting0", "setting1"}
		types[found] = object{"type": "object", "properties": properties(6, nil), "required": firstTwo}
		inputs := properties(10, object{"block": ref(block)})
		resources[token("Thing")] = object{
			"description":     examples(i),
			"inputProperties": inputs,
			"requiredInputs":  []string{"setting0"},
			"properties":      inputs,
			"required":        firstTwo,
			"stateInputs":     object{"properties": inputs},
		}
		blocks := object{"type": "array", "items": ref(found)}
		functions[token("getThing")] = object{
			"description": examples(i),
			"inputs":      object{"properties": properties(3, nil)},
			"outputs":     object{"properties": properties(10, object{"blocks": blocks})},
		}
	}
	legacy := object{"compatibility": "tfbridge20"}
	return object{
		"name": "madeup", "types": types, "resources": resources, "functions": functions,
		"language": object{"nodejs": legacy, "python": legacy, "go": object{"generateExtraInputTypes": true}},
	}
}

// properties returns count numbered properties together with the given others.
func properties(count int, others object) object {
	const sentence = "Says how much of part %d is kept, which the service otherwise decides for itself."
	types := []string{"string", "string", "boolean", "integer"}
	all := object{}
	for i := range count {
		description := fmt.Sprintf(sentence, i)
		if i%4 == 3 {
			description += ` Needs <span pulumi-lang-python="setting_0" pulumi-lang-go="Setting0">setting0</span>.`
		}
		all[fmt.Sprint("setting", i)] = object{"type": types[i%4], "description": description}
	}
	maps.Copy(all, others)
	return all
}

func examples(n int) string {
	var text strings.Builder
	text.WriteString("Manages a thing.\n\n## Example Usage\n\n<!--Start PulumiCodeChooser -->\n")
	code := strings.Repeat(fmt.Sprintf("make(\"thing\", %d, setting0)\n", n), 15)
	for _, fence := range []string{"typescript", "python", "go", "csharp", "java", "yaml"} {
		fmt.Fprintf(&text, "```%s\n%s```\n", fence, code)
	}
	return text.String() + "<!--End PulumiCodeChooser -->"
}
