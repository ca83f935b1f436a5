package decode

import (
	"encoding/base64"
	"reflect"
	"strconv"

	"github.com/blang/semver"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// maxNesting is how many types can be written one inside the other.
const maxNesting = 64

// special returns the reader of a type whose Go form does not mirror its JSON, and otherwise nil.
func (r readers) special(t reflect.Type) reader {
	switch t {
	case reflect.TypeFor[pulumi.RawMessage]():
		return func(d *decoder, target reflect.Value) { target.SetBytes([]byte(d.anything())) }
	case reflect.TypeFor[[]byte]():
		return parsed("base64", base64.StdEncoding.DecodeString)
	case reflect.TypeFor[semver.Version]():
		return parsed("a version such as 1.2.3", semver.ParseTolerant)
	case reflect.TypeFor[pulumi.AliasSpec]():
		return aliasReader(r.structOf(t))
	case reflect.TypeFor[pulumi.TypeSpec]():
		return nestedTypeReader(r.structOf(t))
	case reflect.TypeFor[pulumi.FunctionSpec]():
		function := r.structOf(t)
		returnType, _ := t.FieldByName("ReturnType")
		function.fields["outputs"] = field{returnType.Index, outputsReader(r.of(reflect.TypeFor[outputs]()))}
		return function.read
	default:
		return nil
	}
}

// parsed returns the reader of a string that stands for something else.
func parsed[T any](want string, parse func(string) (T, error)) reader {
	return func(d *decoder, target reflect.Value) {
		if d.tokens.PeekKind() != '"' {
			d.mismatch("a string")
			return
		}
		at := d.offset()
		if value, err := parse(d.text()); err != nil {
			d.problem(diag.Error, "wrong-type", at, "%s must be %s", d.subject(), want)
		} else {
			target.Set(reflect.ValueOf(value))
		}
	}
}

// readConstant reads a default, a constant or the value of an enum's member.
func readConstant(d *decoder, target reflect.Value) {
	switch at := d.offset(); d.tokens.PeekKind() {
	case '"':
		target.Set(reflect.ValueOf(d.text()))
	case 't', 'f':
		target.Set(reflect.ValueOf(d.literal() == "true"))
	case '0':
		if number, err := strconv.ParseFloat(d.literal(), 64); err != nil {
			d.problem(diag.Error, "invalid-value", at, "%s is too large for a 64-bit floating-point number", d.subject())
		} else {
			target.Set(reflect.ValueOf(number))
		}
	default:
		d.mismatch("a string, a number or a boolean")
	}
}

// aliasReader takes a bare token too.
func aliasReader(alias *structure) reader {
	return func(d *decoder, target reflect.Value) {
		if d.tokens.PeekKind() == '"' {
			target.Set(reflect.ValueOf(pulumi.AliasSpec{Type: d.text()}))
		} else {
			alias.read(d, target)
		}
	}
}

func nestedTypeReader(typeSpec *structure) reader {
	return func(d *decoder, target reflect.Value) {
		if d.nesting == maxNesting {
			d.failure = d.doc.Refuse(diag.CodeLimit, d.doc.At(d.offset()),
				`types are nested past the limit of %d levels; declare an inner one in "types"`, maxNesting)
			return
		}
		d.nesting++
		typeSpec.read(d, target)
		d.nesting--
	}
}

// outputs is what a function returns: an object if it has "properties", and otherwise any type.
type outputs struct {
	pulumi.TypeSpec
	Description               string                         `json:"description"`
	Properties                map[string]pulumi.PropertySpec `json:"properties"`
	Required                  []string                       `json:"required"`
	Language                  map[string]pulumi.RawMessage   `json:"language"`
	IsOverlay                 bool                           `json:"isOverlay"`
	OverlaySupportedLanguages []string                       `json:"overlaySupportedLanguages"`
}

func outputsReader(read reader) reader {
	return func(d *decoder, target reflect.Value) {
		var o outputs
		read(d, reflect.ValueOf(&o).Elem())
		switch {
		case reflect.ValueOf(o).IsZero():
			target.SetZero()
		case o.Properties != nil:
			object := pulumi.ObjectTypeSpec{
				Type: o.Type, Description: o.Description, Properties: o.Properties, Required: o.Required, Language: o.Language,
				IsOverlay: o.IsOverlay, OverlaySupportedLanguages: o.OverlaySupportedLanguages,
			}
			target.Set(reflect.ValueOf(&pulumi.ReturnTypeSpec{ObjectTypeSpec: &object, ObjectTypeSpecIsPlain: o.Plain}))
		default:
			target.Set(reflect.ValueOf(&pulumi.ReturnTypeSpec{TypeSpec: &o.TypeSpec}))
		}
	}
}
