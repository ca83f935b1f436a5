package decode

import (
	"reflect"
	"strings"
	"sync"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// A reader reads the next value into target.
type reader func(d *decoder, target reflect.Value)

// packageReader is made once from Pulumi's structs and their tags, so they stay the only
// definition of the format.
var packageReader = sync.OnceValue(func() reader { return readers{}.of(reflect.TypeFor[pulumi.PackageSpec]()) })

type readers map[reflect.Type]reader

// of returns the reader for a type. As in any JSON decoder, null leaves the target as it is.
func (r readers) of(t reflect.Type) reader {
	if r[t] == nil {
		var read reader
		// Types refer to themselves, so the entry is there before what it calls.
		r[t] = func(d *decoder, target reflect.Value) {
			if d.tokens.PeekKind() == 'n' {
				d.literal()
			} else {
				read(d, target)
			}
		}
		read = r.special(t)
		if read == nil {
			read = r.byKind(t)
		}
	}
	return r[t]
}

func (r readers) byKind(t reflect.Type) reader {
	switch t.Kind() {
	case reflect.String:
		return readString
	case reflect.Bool:
		return readBool
	case reflect.Pointer:
		return pointerTo(t, r.of(t.Elem()))
	case reflect.Slice:
		return sliceOf(r.of(t.Elem()))
	case reflect.Map:
		return mapOf(t, r.of(t.Elem()))
	case reflect.Struct:
		return r.structOf(t).read
	default:
		return readConstant
	}
}

func readString(d *decoder, target reflect.Value) {
	switch kind := d.tokens.PeekKind(); {
	case kind == '"':
		target.SetString(d.text())
	case d.doc.FromYAML && kind != '{' && kind != '[':
		at := d.offset()
		target.SetString(d.doc.Spelling(at, d.literal()))
	default:
		d.mismatch("a string")
	}
}

// yamlBooleans are those of YAML 1.1, which Pulumi takes where a field is a boolean.
var yamlBooleans = map[string]bool{"y": true, "yes": true, "on": true, "n": false, "no": false, "off": false}

func readBool(d *decoder, target reflect.Value) {
	kind := d.tokens.PeekKind()
	if kind == 't' || kind == 'f' {
		target.SetBool(d.literal() == "true")
		return
	}
	if kind == '"' && d.doc.FromYAML {
		word, _, _ := strings.Cut(d.doc.JSON[d.offset()+1:], `"`)
		if value, known := yamlBooleans[strings.ToLower(word)]; known {
			d.literal()
			target.SetBool(value)
			return
		}
	}
	d.mismatch("true or false")
}

func pointerTo(t reflect.Type, read reader) reader {
	return func(d *decoder, target reflect.Value) {
		if target.IsNil() {
			target.Set(reflect.New(t.Elem()))
		}
		read(d, target.Elem())
	}
}

func sliceOf(read reader) reader {
	return func(d *decoder, target reflect.Value) {
		if d.tokens.PeekKind() != '[' {
			d.mismatch("an array")
			return
		}
		target.SetZero()
		d.elements(func() {
			length := target.Len()
			target.Grow(1)
			target.SetLen(length + 1)
			read(d, target.Index(length))
		})
	}
}

func mapOf(t reflect.Type, read reader) reader {
	isRaw := t.Elem() == reflect.TypeFor[pulumi.RawMessage]()
	return func(d *decoder, target reflect.Value) {
		if target.IsNil() {
			target.Set(reflect.MakeMap(t))
		}
		if d.tokens.PeekKind() != '{' {
			d.mismatch("an object")
			return
		}
		name := reflect.New(t.Key()).Elem()
		value := reflect.New(t.Elem()).Elem()
		d.members(func(k key) {
			name.SetString(k.name)
			value.SetZero()
			// A language section that is null is as good as none, and would not encode again.
			read(d, value)
			if !isRaw || !value.IsZero() {
				target.SetMapIndex(name, value)
			}
		})
	}
}
