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

// structure reads an object into a struct.
type structure struct {
	fields map[string]field
	// advice is for fields that come naturally to someone who knows JSON Schema.
	advice map[string]string
}

var propertyAdvice = map[string]string{
	"required":   `; list the property's name in "required" or "requiredInputs" of its parent`,
	"enum":       `; declare the enum in "types", and refer to it with "$ref"`,
	"properties": `; declare the object in "types", and refer to it with "$ref"`,
	"deprecated": `; did you mean "deprecationMessage"?`,
}

func (r readers) structOf(t reflect.Type) *structure {
	s := &structure{fields: map[string]field{}}
	for _, f := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" {
			s.fields[name] = field{f.Index, r.of(f.Type)}
		}
	}
	if t == reflect.TypeFor[pulumi.PropertySpec]() || t == reflect.TypeFor[pulumi.TypeSpec]() {
		s.advice = propertyAdvice
	}
	return s
}

func (s *structure) read(d *decoder, target reflect.Value) {
	if d.tokens.PeekKind() != '{' {
		d.mismatch("an object")
		return
	}
	d.members(func(k key) {
		f, known := s.fields[k.name]
		if !known {
			f, known = s.stray(d, k)
		}
		if known {
			f.read(d, target.FieldByIndex(f.index))
		} else {
			d.literal()
		}
	})
}

// stray warns of a key that is no field. One that differs only in case is read, as Pulumi reads it.
func (s *structure) stray(d *decoder, k key) (f field, known bool) {
	for name, f := range s.fields {
		if strings.EqualFold(name, k.name) {
			d.problem(diag.Warning, "unknown-field", k.offset, "field %q is read as %q; spell it that way", k.name, name)
			return f, true
		}
	}
	if !isAside(k.name) && !d.isFull(diag.Warning) {
		advice := s.advice[k.name]
		if advice == "" {
			advice = suggest.Hint(k.name, slices.Collect(maps.Keys(s.fields)))
		}
		d.problem(diag.Warning, "unknown-field", k.offset, "unknown field %q is ignored%s", k.name, advice)
	}
	return field{}, false
}

// isAside reports whether a key is, by convention, for editors, readers or YAML anchors.
func isAside(name string) bool {
	return name == "$schema" || name == "$comment" || name == "//" || strings.HasPrefix(name, "x-") || strings.HasPrefix(name, ".")
}
