// Package decode fills Pulumi's PackageSpec from a document in one pass. Unlike a general decoder,
// it goes on after a mistake, and warns of unknown fields and duplicate keys.
package decode

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/schema/internal/document"
)

// maxProblems bounds the memory that a file of nothing but mistakes can take.
const maxProblems = 10_000

type decoder struct {
	doc    *document.Document
	tokens *jsontext.Decoder
	report *diag.Report
	counts map[diag.Severity]int
	// failure is set once nothing more can be read, and makes every read do nothing.
	failure diag.Failure
	// keys holds the keys that have been read in the objects that are still open.
	keys []key
	// nesting counts the types that are written around the current type.
	nesting int
	// texts maps each string literal to its text, so that repeated names and descriptions share their memory.
	texts   map[string]string
	scratch []byte
}

// Spec decodes a schema. It reports each value of the wrong type, and leaves that value empty.
// It returns an error, which is a [diag.Failure], only if the document cannot be read as a schema at all.
func Spec(doc *document.Document, report *diag.Report) (*pulumi.PackageSpec, error) {
	input := strings.NewReader(doc.JSON)
	d := &decoder{
		doc:    doc,
		tokens: jsontext.NewDecoder(input, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)),
		report: report,
		counts: map[diag.Severity]int{},
		texts:  map[string]string{},
	}
	var spec pulumi.PackageSpec
	kind := d.tokens.PeekKind()
	start := d.offset()
	if kind == '{' {
		packageReader()(d, reflect.ValueOf(&spec).Elem())
		d.expectEnd()
	} else {
		d.readLiteral()
	}
	if kind != '{' && d.failure == nil {
		return nil, doc.Refuse(diag.CodeNotASchema, doc.At(start),
			`this is %s, not a schema, which is an object with a "name"`, kindName(kind))
	}
	if other := otherFormat(doc, &spec); other != nil {
		return nil, other
	}
	if d.failure != nil {
		return nil, d.failure
	}
	return &spec, nil
}

// otherFormats are other things that people call a schema, each with a field that gives it away.
var otherFormats = []struct{ pointer, name string }{
	{pointer: "/openapi", name: "an OpenAPI document"},
	{pointer: "/swagger", name: "an OpenAPI (Swagger) document"},
	{pointer: "/provider_schemas", name: "a Terraform provider schema"},
	{pointer: "/apiVersion", name: "a Kubernetes manifest"},
	{pointer: "/$defs", name: "a JSON Schema"},
	{pointer: "/definitions", name: "a JSON Schema"},
	{pointer: "/properties", name: "a JSON Schema"},
}

// otherFormat returns an error that names the document's format, if that is a known format other than a schema.
func otherFormat(doc *document.Document, spec *pulumi.PackageSpec) diag.Failure {
	// A project file has a name too, and in Pulumi YAML it has resources, but their names are not tokens.
	hasTokens := len(spec.Types)+len(spec.Functions) > 0
	for name := range spec.Resources {
		hasTokens = hasTokens || strings.Contains(name, ":")
	}
	if !hasTokens && doc.Has("/runtime") {
		return doc.Refuse(diag.CodeNotASchema, doc.Locate("/runtime"),
			"this is a Pulumi project file, not a package schema")
	}
	if spec.Name != "" {
		return nil
	}
	for _, format := range otherFormats {
		if doc.Has(format.pointer) {
			return doc.Refuse(diag.CodeNotASchema, doc.Locate(format.pointer),
				"this is %s, not a Pulumi package schema", format.name)
		}
	}
	return nil
}

// reportProblem reports a problem with the key or value that was read last, which starts at offset.
func (d *decoder) reportProblem(severity diag.Severity, code string, offset int, format string, args ...any) {
	if d.failure != nil || d.isFull(severity) {
		return
	}
	d.report.Add(diag.Diagnostic{
		Severity: severity,
		Code:     code,
		Position: d.doc.At(offset),
		Pointer:  string(d.tokens.StackPointer()),
		Message:  fmt.Sprintf(format, args...),
	})
	d.counts[severity]++
	if d.isFull(diag.Error) {
		d.failure = slices.Concat(d.report.Diagnostics(),
			d.doc.Refuse(diag.CodeLimit, d.doc.At(offset), "stopped after %d errors", maxProblems))
	}
}

func (d *decoder) isFull(severity diag.Severity) bool { return d.counts[severity] >= maxProblems }

// reportMismatch skips the next value, and reports that it has the wrong type.
func (d *decoder) reportMismatch(want string) {
	kind := d.tokens.PeekKind()
	at := d.offset()
	d.readLiteral()
	d.reportProblem(diag.Error, "wrong-type", at, "%s must be %s, not %s", d.subject(), want, kindName(kind))
}

// subject names the value that was read last.
func (d *decoder) subject() string {
	pointer := d.tokens.StackPointer()
	if parent, _ := d.tokens.StackIndex(d.tokens.StackDepth()); parent == '[' {
		return fmt.Sprintf("each element of %q", pointer.Parent().LastToken())
	}
	return fmt.Sprintf("%q", pointer.LastToken())
}

func kindName(kind jsontext.Kind) string {
	switch kind {
	case '{':
		return "an object"
	case '[':
		return "an array"
	case '"':
		return "a string"
	case '0':
		return "a number"
	case 'n':
		return "null"
	default:
		return "a boolean"
	}
}
