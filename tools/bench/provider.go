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
		paths = append(paths, filepath.Join(dir, "madeup-"+version+".json"))
		if err := os.WriteFile(paths[len(paths)-1], content, 0o666); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// provider is shaped like one that is bridged from Terraform: each resource has state inputs, nested
// types and a function that looks it up, and descriptions have spans and examples.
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
		types[block] = object{"type": "object", "properties": properties(6, object{"rules": object{"type": "array", "items": ref(rule)}})}
		types[found] = object{"type": "object", "properties": properties(6, nil), "required": []string{"setting0", "setting1"}}
		inputs := properties(10, object{"block": ref(block)})
		resources[token("Thing")] = object{
			"description": examples(i), "inputProperties": inputs, "requiredInputs": []string{"setting0"},
			"properties": inputs, "required": []string{"setting0", "setting1"}, "stateInputs": object{"properties": inputs},
		}
		functions[token("getThing")] = object{
			"description": examples(i), "inputs": object{"properties": properties(3, nil)},
			"outputs": object{"properties": properties(10, object{"blocks": object{"type": "array", "items": ref(found)}})},
		}
	}
	legacy := object{"compatibility": "tfbridge20"}
	return object{
		"name": "madeup", "types": types, "resources": resources, "functions": functions,
		"language": object{"nodejs": legacy, "python": legacy, "go": object{"generateExtraInputTypes": true}},
	}
}

func properties(count int, others object) object {
	all := object{}
	for i := range count {
		description := fmt.Sprintf("Says how much of part %d is kept, which the service otherwise decides for itself.", i)
		if i%4 == 3 {
			description += ` Needs <span pulumi-lang-python="setting_0" pulumi-lang-go="Setting0">setting0</span>.`
		}
		all[fmt.Sprint("setting", i)] = object{"type": []string{"string", "string", "boolean", "integer"}[i%4], "description": description}
	}
	maps.Copy(all, others)
	return all
}

func examples(n int) string {
	var text strings.Builder
	text.WriteString("Manages a thing.\n\n## Example Usage\n\n<!--Start PulumiCodeChooser -->\n")
	for _, fence := range []string{"typescript", "python", "go", "csharp", "java", "yaml"} {
		fmt.Fprintf(&text, "```%s\n%s```\n", fence, strings.Repeat(fmt.Sprintf("make(\"thing\", %d, setting0)\n", n), 15))
	}
	return text.String() + "<!--End PulumiCodeChooser -->"
}
