package rules

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Role is in the mark of each line of an entry. No declaration has this role.
const Role api.Role = "rules"

// Print prints the table as an object with a line for each property. The code in around, such as the name of a
// variable, goes on the first and the last line. The table is JSON, unless literal spells values in another way.
// An entry looks like this, where "objects" has the keys of other entries:
//
//	"resource pets:index:Kennel": {"fields": [
//	    {"name": "dogs", "shape": {"items": {"objects": ["type pets:index:Dog"]}}},
//	    {"name": "size", "default": 10}
//	]}
func (t *Table) Print(p *printer.Printer, around printer.Around, literal func(model.Value) string) {
	p.BeginTopic(printer.Wire)
	defer p.EndTopic()
	p.Open(around.Before, "{")
	for i, entry := range t.entries {
		head := objectLiteral{literal: literal}
		head.addStrings("classes", entry.classes)
		head.add("fields", "[")
		p.Begin(api.KeyOf(entry.of, Role))
		p.Open(literal(entry.key), ": {", strings.Join(head.members, ", "))
		for j, rule := range entry.fields {
			key := api.Key{Of: entry.of, Member: rule.property, Role: Role}
			p.LineOf(key, rule.spell(literal), commaUnlessLast(j, len(entry.fields)))
		}
		p.Close("]}", commaUnlessLast(i, len(t.entries)))
		p.End()
	}
	p.Close("}", around.After)
}

func commaUnlessLast(index, count int) string {
	if index == count-1 {
		return ""
	}
	return ","
}

func (r Rule) spell(literal func(model.Value) string) string {
	object := objectLiteral{literal: literal}
	object.add("name", literal(r.Name))
	object.addIf(r.key != "", "key", r.key)
	object.addIf(r.required, "required", true)
	object.addShape("shape", r.Shape)
	object.addStrings("env", r.Env)
	object.addIf(r.Env != nil, "envKind", r.EnvKind)
	object.addIf(r.Default != nil, "default", r.Default)
	object.addIf(r.Const != nil, "const", r.Const)
	object.addIf(r.Secret, "secret", true)
	object.addIf(r.JSON, "json", true)
	object.addIf(r.Whole, "whole", true)
	return object.String()
}

// objectLiteral builds an object on one line. It leaves out empty lists and nil shapes, to keep the table small.
type objectLiteral struct {
	literal func(model.Value) string
	members []string
}

func (o *objectLiteral) String() string { return "{" + strings.Join(o.members, ", ") + "}" }

func (o *objectLiteral) add(key, code string) { o.members = append(o.members, `"`+key+`": `+code) }

func (o *objectLiteral) addIf(wanted bool, key string, value model.Value) {
	if wanted {
		o.add(key, o.literal(value))
	}
}

func (o *objectLiteral) addStrings(key string, texts []string) {
	if len(texts) == 0 {
		return
	}
	literals := make([]string, len(texts))
	for i, text := range texts {
		literals[i] = o.literal(text)
	}
	o.add(key, "["+strings.Join(literals, ", ")+"]")
}

func (o *objectLiteral) addShape(key string, shape *Shape) {
	if shape == nil {
		return
	}
	entryKeys := make([]string, len(shape.Objects))
	for i, object := range shape.Objects {
		entryKeys[i] = PropertiesOf(object).key()
	}
	inner := objectLiteral{literal: o.literal}
	inner.addIf(shape.Union, "union", true)
	inner.addStrings("objects", entryKeys)
	inner.addShape("items", shape.Items)
	inner.addShape("values", shape.Values)
	o.add(key, inner.String())
}
