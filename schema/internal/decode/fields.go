package decode

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

type field struct {
	index []int
	read  reader
}

// structReader reads an object into a struct.
type structReader struct {
	fields map[string]field
	// advice holds hints for unknown fields that someone who knows JSON Schema is likely to write.
	advice map[string]string
}

var propertyAdvice = map[string]string{
	"required":   `; list the property's name in "required" or "requiredInputs" of its parent`,
	"enum":       `; declare the enum in "types", and refer to it with "$ref"`,
	"properties": `; declare the object in "types", and refer to it with "$ref"`,
	"deprecated": `; did you mean "deprecationMessage"?`,
}

func (r readerCache) structOf(t reflect.Type) *structReader {
	s := &structReader{fields: map[string]field{}}
	for _, f := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" {
			s.fields[name] = field{index: f.Index, read: r.of(f.Type)}
		}
	}
	if t == reflect.TypeFor[pulumi.PropertySpec]() || t == reflect.TypeFor[pulumi.TypeSpec]() {
		s.advice = propertyAdvice
	}
	return s
}

func (s *structReader) read(d *decoder, target reflect.Value) {
	if d.tokens.PeekKind() != '{' {
		d.reportMismatch("an object")
		return
	}
	d.readMembers(func(k key) {
		f, known := s.fields[k.name]
		if !known {
			f, known = s.reportUnknown(d, k)
		}
		if known {
			f.read(d, target.FieldByIndex(f.index))
		} else {
			d.readLiteral()
		}
	})
}

// reportUnknown warns of a key that is not a field.
// If the key differs from a field only in case, it returns that field, because Pulumi reads such a key too.
func (s *structReader) reportUnknown(d *decoder, k key) (f field, known bool) {
	for name, f := range s.fields {
		if strings.EqualFold(name, k.name) {
			d.reportProblem(diag.Warning, "unknown-field", k.offset,
				"field %q is read as %q; spell it that way", k.name, name)
			return f, true
		}
	}
	if !isAnnotation(k.name) && !d.isFull(diag.Warning) {
		advice := s.advice[k.name]
		if advice == "" {
			names := slices.Collect(maps.Keys(s.fields))
			advice = suggest.Hint(k.name, names)
		}
		d.reportProblem(diag.Warning, "unknown-field", k.offset, "unknown field %q is ignored%s", k.name, advice)
	}
	return field{}, false
}

// isAnnotation reports whether a key is, by convention, meant for editors, for readers or for YAML anchors.
func isAnnotation(name string) bool {
	return name == "$schema" || name == "$comment" || name == "//" ||
		strings.HasPrefix(name, "x-") || strings.HasPrefix(name, ".")
}
