package project

import "encoding/json"

// JSONSchema describes a project file, for editors.
func JSONSchema() string {
	schema := mapping(new(Project).keys()...).schema
	schema["$schema"] = "http://json-schema.org/draft-07/schema#"
	schema["title"] = FileName
	text, _ := json.MarshalIndent(schema, "", "  ") // Maps of strings, booleans and lists always encode.
	return string(text) + "\n"
}
