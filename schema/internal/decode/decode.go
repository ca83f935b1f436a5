// Package decode fills Pulumi's PackageSpec from a document in one pass. Unlike a general decoder it
// goes on after a mistake, and notices what it has no place for.
package decode

import (
	"fmt"
	"maps"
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
	// keys are those met so far in the objects that are open.
	keys    []key
	nesting int
	// texts holds each string once, by its literal, since names and descriptions repeat.
	texts   map[string]string
	scratch []byte
}

// Spec reports each value of the wrong type and leaves it empty. Its error, a [diag.Failure], is for
// a document that cannot be read as a schema at all.
func Spec(doc *document.Document, report *diag.Report) (*pulumi.PackageSpec, error) {
	d := &decoder{
		doc: doc, report: report, counts: map[diag.Severity]int{}, texts: map[string]string{},
		tokens: jsontext.NewDecoder(strings.NewReader(doc.JSON), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)),
	}
	var spec pulumi.PackageSpec
	if kind, at := d.tokens.PeekKind(), d.offset(); kind == '{' {
		packageReader()(d, reflect.ValueOf(&spec).Elem())
		d.expectEnd()
	} else if d.literal(); d.failure == nil {
		return nil, doc.Refuse(diag.CodeNotASchema, doc.At(at),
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

// otherFormat recognises the other things that people call a schema.
func otherFormat(doc *document.Document, spec *pulumi.PackageSpec) diag.Failure {
	// A project has a name too, and in Pulumi YAML it has resources. Their names are no tokens.
	hasTokens := len(spec.Types)+len(spec.Functions) > 0 ||
		slices.ContainsFunc(slices.Collect(maps.Keys(spec.Resources)), func(name string) bool { return strings.Contains(name, ":") })
	if !hasTokens && doc.Has("/runtime") {
		return doc.Refuse(diag.CodeNotASchema, doc.Locate("/runtime"), "this is a Pulumi project file, not a package schema")
	}
	if spec.Name != "" {
		return nil
	}
	for _, format := range []struct{ pointer, name string }{
		{"/openapi", "an OpenAPI document"}, {"/swagger", "an OpenAPI (Swagger) document"},
		{"/provider_schemas", "a Terraform provider schema"}, {"/apiVersion", "a Kubernetes manifest"},
		{"/$defs", "a JSON Schema"}, {"/definitions", "a JSON Schema"}, {"/properties", "a JSON Schema"},
	} {
		if doc.Has(format.pointer) {
			return doc.Refuse(diag.CodeNotASchema, doc.Locate(format.pointer),
				"this is %s, not a Pulumi package schema", format.name)
		}
	}
	return nil
}

// problem reports on the key or value that was read last, which starts at offset.
func (d *decoder) problem(severity diag.Severity, code string, offset int, format string, args ...any) {
	if d.failure != nil || d.isFull(severity) {
		return
	}
	d.report.Add(diag.Diagnostic{
		Severity: severity, Code: code, Position: d.doc.At(offset), Pointer: string(d.tokens.StackPointer()),
		Message: fmt.Sprintf(format, args...),
	})
	d.counts[severity]++
	if d.isFull(diag.Error) {
		d.failure = slices.Concat(d.report.Diagnostics(),
			d.doc.Refuse(diag.CodeLimit, d.doc.At(offset), "stopped after %d errors", maxProblems))
	}
}

func (d *decoder) isFull(severity diag.Severity) bool { return d.counts[severity] >= maxProblems }

// mismatch reads past a value that is not what the format has in its place.
func (d *decoder) mismatch(want string) {
	kind := d.tokens.PeekKind()
	at := d.offset()
	d.literal()
	d.problem(diag.Error, "wrong-type", at, "%s must be %s, not %s", d.subject(), want, kindName(kind))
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
