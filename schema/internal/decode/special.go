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
func (r readerCache) special(t reflect.Type) reader {
	switch t {
	case reflect.TypeFor[pulumi.RawMessage]():
		return func(d *decoder, target reflect.Value) { target.SetBytes([]byte(d.readAnything())) }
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
		readOutputs := r.of(reflect.TypeFor[outputs]())
		function.fields["outputs"] = field{index: returnType.Index, read: outputsReader(readOutputs)}
		return function.read
	default:
		return nil
	}
}

// parsed returns the reader of a value that JSON holds as a string. The description want is for messages.
func parsed[T any](want string, parse func(string) (T, error)) reader {
	return func(d *decoder, target reflect.Value) {
		if d.tokens.PeekKind() != '"' {
			d.reportMismatch("a string")
			return
		}
		at := d.offset()
		value, err := parse(d.readText())
		if err != nil {
			d.reportProblem(diag.Error, "wrong-type", at, "%s must be %s", d.subject(), want)
		} else {
			target.Set(reflect.ValueOf(value))
		}
	}
}

// readConstant reads a default, a constant or the value of an enum's member.
func readConstant(d *decoder, target reflect.Value) {
	at := d.offset()
	switch d.tokens.PeekKind() {
	case '"':
		target.Set(reflect.ValueOf(d.readText()))
	case 't', 'f':
		target.Set(reflect.ValueOf(d.readLiteral() == "true"))
	case '0':
		number, err := strconv.ParseFloat(d.readLiteral(), 64)
		if err != nil {
			d.reportProblem(diag.Error, "invalid-value", at,
				"%s is too large for a 64-bit floating-point number", d.subject())
		} else {
			target.Set(reflect.ValueOf(number))
		}
	default:
		d.reportMismatch("a string, a number or a boolean")
	}
}

// aliasReader returns the reader of an alias, which can be an object or just a token.
func aliasReader(alias *structReader) reader {
	return func(d *decoder, target reflect.Value) {
		if d.tokens.PeekKind() == '"' {
			spec := pulumi.AliasSpec{Type: d.readText()}
			target.Set(reflect.ValueOf(spec))
		} else {
			alias.read(d, target)
		}
	}
}

func nestedTypeReader(typeSpec *structReader) reader {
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
				Type:                      o.Type,
				Description:               o.Description,
				Properties:                o.Properties,
				Required:                  o.Required,
				Language:                  o.Language,
				IsOverlay:                 o.IsOverlay,
				OverlaySupportedLanguages: o.OverlaySupportedLanguages,
			}
			target.Set(reflect.ValueOf(&pulumi.ReturnTypeSpec{ObjectTypeSpec: &object, ObjectTypeSpecIsPlain: o.Plain}))
		default:
			target.Set(reflect.ValueOf(&pulumi.ReturnTypeSpec{TypeSpec: &o.TypeSpec}))
		}
	}
}
