package rules

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// PrintInto prints an interpreter with the table in place of its last "{}". The table is JSON, with a
// line for each property, but for any literals that the language spells otherwise.
func (t *Table) PrintInto(p *printer.Printer, interpreter string, literal func(model.Value) string) {
	at := strings.LastIndex(interpreter, "{}")
	p.Raw(interpreter[:at])
	p.Open("{")
	for i, e := range t.entries {
		head := object{literal: literal}
		head.addStrings("classes", e.classes)
		head.add("fields", "[")
		p.Open(literal(e.key), ": {", strings.Join(head.members, ", "))
		for j, f := range e.fields {
			p.Line(f.spell(literal), comma(j, len(e.fields)))
		}
		p.Close("]}", comma(i, len(t.entries)))
	}
	p.Dedent()
	p.Raw(interpreter[at+1:])
}

func comma(at, count int) string {
	if at == count-1 {
		return ""
	}
	return ","
}

func (f Rule) spell(literal func(model.Value) string) string {
	o := object{literal: literal}
	o.addValue("name", f.Name)
	o.addIf(f.key != "", "key", f.key)
	o.addIf(f.required, "required", true)
	o.addShape("shape", f.Shape)
	o.addStrings("env", f.Env)
	o.addIf(f.Env != nil, "envKind", f.EnvKind)
	o.addIf(f.Default != nil, "default", f.Default)
	o.addIf(f.Const != nil, "const", f.Const)
	o.addIf(f.Secret, "secret", true)
	o.addIf(f.JSON, "json", true)
	o.addIf(f.Whole, "whole", true)
	return o.String()
}

// object is an object literal on one line. What is empty is left out.
type object struct {
	literal func(model.Value) string
	members []string
}

func (o *object) String() string { return "{" + strings.Join(o.members, ", ") + "}" }

func (o *object) add(key, text string) { o.members = append(o.members, `"`+key+`": `+text) }

func (o *object) addValue(key string, value model.Value) { o.add(key, o.literal(value)) }

func (o *object) addIf(wanted bool, key string, value model.Value) {
	if wanted {
		o.addValue(key, value)
	}
}

func (o *object) addStrings(key string, texts []string) {
	if len(texts) == 0 {
		return
	}
	literals := make([]string, len(texts))
	for i, text := range texts {
		literals[i] = o.literal(text)
	}
	o.add(key, "["+strings.Join(literals, ", ")+"]")
}

func (o *object) addShape(key string, s *Shape) {
	if s == nil {
		return
	}
	inner := object{literal: o.literal}
	inner.addIf(s.Union, "union", true)
	keys := make([]string, len(s.Objects))
	for i, member := range s.Objects {
		keys[i] = ofType(member).key()
	}
	inner.addStrings("objects", keys)
	inner.addShape("items", s.Items)
	inner.addShape("values", s.Values)
	o.add(key, inner.String())
}
