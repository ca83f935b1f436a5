package project

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

// reader collects a project file's mistakes. It goes on after each, so that one run finds them all.
type reader struct {
	file     string
	problems diag.Failure
}

func parse(file string, content []byte) (*Project, error) {
	r := &reader{file: file}
	p := &Project{File: file, Readmes: map[string]string{}, Runtimes: map[string]string{}, Switches: map[string]bool{}}
	root := r.document(content)
	if root == nil {
		return nil, r.problems
	}
	if r.checkVersion(root) {
		r.mapping(root, p.keys())
	}
	if p.Schema != "" {
		p.Out = cmp.Or(p.Out, r.resolve(DefaultOut))
		p.DocsOut = cmp.Or(p.DocsOut, r.resolve(DefaultDocsOut))
	}
	diag.Sort(r.problems)
	return p, diag.Err(r.problems)
}

// document returns the root of the file's only document, or nil if it is not valid YAML. Empty documents do not count.
func (r *reader) document(content []byte) *yaml.Node {
	var root *yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return cmp.Or(root, &yaml.Node{Kind: yaml.MappingNode, Line: 1, Column: 1})
		case err != nil:
			r.fail(syntaxError(err))
			return nil
		case len(document.Content) == 0 || document.Content[0].Tag == "!!null":
		case root == nil:
			root = document.Content[0]
		default:
			r.fail(document.Content[0],
				`this is a second document, and a project file has one; remove the "---" above it`)
		}
	}
}

// syntaxError returns where the parser stopped, and why.
func syntaxError(err error) (at *yaml.Node, message string) {
	at = &yaml.Node{Line: 1, Column: 1}
	message = err.Error()
	if cause, ok := errors.AsType[*yaml.LoadError](err); ok {
		at.Line = max(1, cause.Mark.Line)
		at.Column = max(1, cause.Mark.Column)
		message = cause.Message
	}
	return at, "this is not valid YAML: " + diff.Printable(message)
}

// checkVersion reports whether to read on. A file of another version would only give misleading errors about its keys.
func (r *reader) checkVersion(root *yaml.Node) bool {
	if root.Kind != yaml.MappingNode {
		return true
	}
	for pair := range slices.Chunk(root.Content, 2) {
		if pair[0].Value != "formatVersion" {
			continue
		}
		version := followAlias(pair[1])
		if version.Value != formatVersion {
			message := "this gen reads formatVersion " + formatVersion + ", not " + quote(version.Value)
			r.fail(version, message+"; update gen")
		}
		return version.Value == formatVersion
	}
	r.fail(root, `"formatVersion" is missing; start the file with "formatVersion: `+formatVersion+`"`)
	return false
}

// mapping reads the keys of a mapping. A key whose value is null counts as not given.
func (r *reader) mapping(node *yaml.Node, keys []key) {
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.name
	}
	if node.Kind != yaml.MappingNode {
		r.fail(node, "expected a mapping with the keys "+english.List(names))
		return
	}
	given := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		name := pair[0].Value
		value := followAlias(pair[1])
		at := slices.Index(names, name)
		switch {
		case at < 0:
			r.failAmong(pair[0], "unknown key "+quote(name), names)
		case given[name]:
			r.fail(pair[0], quote(name)+" is given twice; keep one")
		case value.Tag != "!!null":
			given[name] = true
			keys[at].read(r, name, value)
		}
	}
	for _, k := range keys {
		if k.required && !given[k.name] {
			r.fail(node, `this entry needs a "`+k.name+`"`)
		}
	}
}

func followAlias(node *yaml.Node) *yaml.Node { return cmp.Or(node.Alias, node) }

func (r *reader) locate(at *yaml.Node) diag.Position {
	return diag.Position{File: r.file, Line: at.Line, Column: at.Column}
}

func (r *reader) fail(at *yaml.Node, message string) {
	problem := diag.Diagnostic{Severity: diag.Error, Code: "invalid-config", Position: r.locate(at), Message: message}
	r.problems = append(r.problems, problem)
}

// failAmong is fail with a hint: the nearest of the choices, or else all of them if they are few.
func (r *reader) failAmong(at *yaml.Node, message string, choices []string) {
	const few = 6
	hint := suggest.Hint(at.Value, choices)
	if hint == "" && len(choices) <= few {
		hint = "; there are " + english.List(choices)
	}
	r.fail(at, message+hint)
}

func quote(text string) string { return "`" + diff.Printable(text) + "`" }
