package decode

import (
	"reflect"
	"strings"
	"sync"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// A reader reads the next value into target.
type reader func(d *decoder, target reflect.Value)

// packageReader is built once from Pulumi's structs and their tags, so that they stay the format's only definition.
var packageReader = sync.OnceValue(func() reader { return readerCache{}.of(reflect.TypeFor[pulumi.PackageSpec]()) })

type readerCache map[reflect.Type]reader

// of returns the reader for a type. As in any JSON decoder, null leaves the target as it is.
func (r readerCache) of(t reflect.Type) reader {
	if r[t] == nil {
		var read reader
		// Types can refer to themselves, so the cache gets its entry before the reader that the entry calls is built.
		r[t] = func(d *decoder, target reflect.Value) {
			if d.tokens.PeekKind() == 'n' {
				d.readLiteral()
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

func (r readerCache) byKind(t reflect.Type) reader {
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
	kind := d.tokens.PeekKind()
	switch {
	case kind == '"':
		target.SetString(d.readText())
	case d.doc.FromYAML && kind != '{' && kind != '[':
		at := d.offset()
		literal := d.readLiteral()
		target.SetString(d.doc.Spelling(at, literal))
	default:
		d.reportMismatch("a string")
	}
}

// yamlBooleans are the extra booleans of YAML 1.1, which Pulumi accepts in a boolean field.
var yamlBooleans = map[string]bool{"y": true, "yes": true, "on": true, "n": false, "no": false, "off": false}

func readBool(d *decoder, target reflect.Value) {
	kind := d.tokens.PeekKind()
	if kind == 't' || kind == 'f' {
		target.SetBool(d.readLiteral() == "true")
		return
	}
	if kind == '"' && d.doc.FromYAML {
		word, _, _ := strings.Cut(d.doc.JSON[d.offset()+1:], `"`)
		if value, known := yamlBooleans[strings.ToLower(word)]; known {
			d.readLiteral()
			target.SetBool(value)
			return
		}
	}
	d.reportMismatch("true or false")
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
			d.reportMismatch("an array")
			return
		}
		target.SetZero()
		d.readElements(func() {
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
			d.reportMismatch("an object")
			return
		}
		name := reflect.New(t.Key()).Elem()
		value := reflect.New(t.Elem()).Elem()
		d.readMembers(func(k key) {
			name.SetString(k.name)
			value.SetZero()
			read(d, value)
			// A language section that is null is dropped. It means nothing, and could not be encoded again.
			if !isRaw || !value.IsZero() {
				target.SetMapIndex(name, value)
			}
		})
	}
}
