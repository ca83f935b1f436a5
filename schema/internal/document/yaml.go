package document

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// A mark says that the JSON from an offset on was written at a line and column of the YAML.
type mark struct{ offset, line, column int32 }

func (d *Document) convertYAML() error {
	root, err := d.parseYAML()
	if err != nil {
		return err
	}
	if err := d.checkAliases(root); err != nil {
		return err
	}
	d.spellings = map[int]string{}
	w := jsonWriter{doc: d, json: make([]byte, 0, len(d.source))}
	w.value(root)
	d.JSON = string(w.json)
	return diag.Err(w.failure)
}

// parseYAML returns the one document in the file.
func (d *Document) parseYAML() (*yaml.Node, error) {
	var root *yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(d.source))
	for {
		var next yaml.Node
		err := decoder.Decode(&next)
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, d.Refuse(diag.CodeNotASchema, d.inSource(0), "the file is empty but for comments")
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, d.yamlError(err)
		case len(next.Content) == 0 || next.Content[0].ShortTag() == "!!null":
			continue // An empty document does not count.
		case root != nil:
			return nil, d.Refuse(diag.CodeSyntax, d.ofNode(&next),
				"a second YAML document starts here; a schema is a single one")
		default:
			root = next.Content[0]
		}
	}
}

func (d *Document) yamlError(err error) error {
	at := d.inSource(0)
	message := err.Error()
	if cause, ok := errors.AsType[*yaml.LoadError](err); ok {
		message = cause.Message
		if cause.Mark.Line > 0 {
			at = d.position(cause.Mark.Line, max(1, cause.Mark.Column))
		} else {
			at = d.inSource(cause.Mark.Index)
		}
		if cause.ContextMsg != "" && cause.ContextMark.Line != at.Line {
			message += fmt.Sprintf(", %s from line %d", cause.ContextMsg, cause.ContextMark.Line)
		}
	}
	mayBeText := strings.Contains(message, "cannot start any token") ||
		strings.Contains(message, "mapping values are not allowed")
	if strings.HasPrefix(d.Quote(at).After, "\t") {
		message = "a tab cannot indent a line; use spaces"
	} else if mayBeText {
		message += "; if this is text, put it in quotes"
	}
	return d.SyntaxError(at, "invalid YAML: "+message)
}

func (d *Document) ofNode(n *yaml.Node) diag.Position { return d.position(n.Line, n.Column) }

// jsonWriter writes YAML as JSON, with aliases and merges expanded.
type jsonWriter struct {
	doc     *Document
	json    []byte
	failure diag.Failure
}

func (w *jsonWriter) mark(n *yaml.Node) {
	m := mark{offset: int32(len(w.json)), line: int32(n.Line), column: int32(n.Column)}
	w.doc.marks = append(w.doc.marks, m)
}

// fail keeps the first problem only, since an alias would repeat it.
func (w *jsonWriter) fail(n *yaml.Node, format string, args ...any) {
	if w.failure == nil {
		w.failure = w.doc.Refuse(diag.CodeSyntax, w.doc.ofNode(n), format, args...)
	}
}

func (w *jsonWriter) value(n *yaml.Node) {
	w.mark(n)
	n = resolved(n)
	switch n.Kind {
	case yaml.MappingNode:
		w.json = append(w.json, '{')
		w.members(n, map[string]*yaml.Node{})
		w.json = append(w.json, '}')
	case yaml.SequenceNode:
		w.json = append(w.json, '[')
		for _, element := range n.Content {
			w.separate()
			w.value(element)
		}
		w.json = append(w.json, ']')
	default:
		w.scalar(n)
	}
}

func (w *jsonWriter) separate() {
	if last := w.json[len(w.json)-1]; last != '{' && last != '[' {
		w.json = append(w.json, ',')
	}
}

// members writes a mapping's own keys, followed by the new keys that "<<" merges in. The map givenBy says which
// mapping gave each key so far. A key that one mapping has twice is written twice, so that the decoder can warn.
func (w *jsonWriter) members(mapping *yaml.Node, givenBy map[string]*yaml.Node) {
	var merges []*yaml.Node
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		key := resolved(mapping.Content[i])
		value := mapping.Content[i+1]
		switch {
		case key.Kind != yaml.ScalarNode:
			w.fail(key, "a key must be text; put it in quotes")
		case key.ShortTag() == "!!merge" && resolved(value).Kind == yaml.SequenceNode:
			merges = append(merges, resolved(value).Content...)
		case key.ShortTag() == "!!merge":
			merges = append(merges, value)
		case givenBy[key.Value] == nil || givenBy[key.Value] == mapping:
			givenBy[key.Value] = mapping
			w.separate()
			w.mark(key)
			w.text(key.Value)
			w.json = append(w.json, ':')
			w.value(value)
		}
	}
	for _, merge := range merges {
		// The copy makes a mapping that is merged twice count as two.
		if merged := *resolved(merge); merged.Kind == yaml.MappingNode {
			w.members(&merged, givenBy)
		} else {
			w.fail(merge, `"<<" must merge a mapping, or a list of them`)
		}
	}
}

func (w *jsonWriter) scalar(n *yaml.Node) {
	switch n.ShortTag() {
	case "!!null":
		w.json = append(w.json, "null"...)
	case "!!bool":
		isTrue := strings.EqualFold(n.Value, "true")
		w.literal(n, strconv.FormatBool(isTrue))
	case "!!int", "!!float":
		w.literal(n, w.number(n))
	default:
		w.text(n.Value)
	}
}

func (w *jsonWriter) literal(n *yaml.Node, literal string) {
	if literal != n.Value {
		w.doc.spellings[len(w.json)] = n.Value
	}
	w.json = append(w.json, literal...)
}

// Spelling returns the boolean or the number at an offset as the YAML spells it.
// It is for a field that takes text. For instance, an enum's member may be named True.
func (d *Document) Spelling(offset int, literal string) string {
	return cmp.Or(d.spellings[offset], literal)
}

func (w *jsonWriter) number(n *yaml.Node) string {
	literal := jsontext.Value(n.Value)
	if literal.Kind() != '0' || !literal.IsValid() {
		var number float64
		err := n.Decode(&number)
		literal = strconv.AppendFloat(nil, number, 'f', -1, 64)
		if err != nil || !literal.IsValid() {
			w.fail(n, "%s is not a number that a schema can hold; if it is text, put it in quotes", n.Value)
		}
	}
	return string(literal)
}

func (w *jsonWriter) text(text string) {
	w.json, _ = jsontext.AppendQuote(w.json, text) // This fails only on text that is not UTF-8.
}

func resolved(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}
