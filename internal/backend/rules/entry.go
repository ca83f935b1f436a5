package rules

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// entry has the rules of one subject.
type entry struct {
	key     string
	of      model.Element
	fields  []Rule
	classes []string
}

// Rule says what is done to one property, in this order: the rules of Shape, the default, the constant, secrecy, JSON.
type Rule struct {
	Name     string
	property *model.Property
	// key is the program's name for it, if that is another. renames is set if the SDK has to translate it.
	key     string
	renames bool
	// required is set only in the members of unions, which it helps to tell apart.
	required bool
	Shape    *Shape
	// Env is tried before Default, and read as EnvKind.
	Env            []string
	EnvKind        string
	Default, Const model.Value
	Secret         bool
	// JSON marks a provider's input that is sent as text. Whole marks one that can hold other values: if any of those
	// is secret, the input is secret as a whole.
	JSON, Whole bool
}

func (f Rule) hasRule() bool {
	return f.renames || f.Shape != nil || f.Env != nil || f.Default != nil || f.Const != nil ||
		f.Secret || f.JSON || f.Whole
}

// Shape says where objects are inside a value. A union can have all its parts.
type Shape struct {
	// Objects each have an entry.
	Objects []*model.Object
	// Items is the shape of a list's elements, and Values that of a map's.
	Items, Values *Shape
	Union         bool
}

// Rules returns a rule for each property of a subject, in their order, even where there is nothing to do.
// It is for a back end that spells the rules as code, and ships no table.
func (t *Table) Rules(s Subject) []Rule {
	all := t.fieldsOf(s)
	o, _ := s.Of.(*model.Object)
	for i, p := range s.Properties {
		f := &all[i]
		f.Shape = t.shapeOf([]*model.Type{p.Type})
		f.required = t.inUnion[o] && p.Required
		if s.isProvider() {
			f.JSON = t.dialect.IsJSON != nil && t.dialect.IsJSON(p.Type)
			f.Whole = holdsValues(p.Type)
		}
	}
	return all
}

func (t *Table) planEntry(s Subject) *entry {
	e := &entry{key: s.key(), of: s.Of, fields: t.Rules(s)}
	o, _ := s.Of.(*model.Object)
	switch {
	case !t.inUnion[o]:
		e.fields = slices.DeleteFunc(e.fields, func(f Rule) bool { return !f.hasRule() })
	case t.dialect.Classes != nil:
		e.classes = t.dialect.Classes(o)
	}
	return e
}

// holdsValues reports whether a value of the type can have other values inside it.
func holdsValues(of *model.Type) bool {
	switch of.Kind {
	case model.KindUnion:
		return slices.ContainsFunc(of.Union.Members, holdsValues)
	case model.KindArray, model.KindMap, model.KindObject, model.KindAny, model.KindJSON:
		return true
	default:
		return false
	}
}

// fieldsOf returns the rules that do not depend on other entries.
func (t *Table) fieldsOf(s Subject) []Rule {
	var keys []string
	if t.dialect.Keys != nil {
		keys = t.dialect.Keys(s)
	}
	o, _ := s.Of.(*model.Object)
	fields := make([]Rule, len(s.Properties))
	for i, p := range s.Properties {
		f := Rule{Name: p.Name, property: p, Secret: p.Secret && s.Place != InFunction}
		if keys != nil && keys[i] != p.Name {
			f.key = keys[i]
			f.renames = t.untyped[o]
		}
		if s.Place != InLookup {
			f.Default = p.Default
			f.Const = p.Const
			f.EnvKind = EnvKind(p)
			if f.EnvKind != "" {
				f.Env = p.Env
			}
		}
		fields[i] = f
	}
	return fields
}

// shapeOf returns the shape of a value that has one of the types, or nil if no rule applies inside it.
func (t *Table) shapeOf(types []*model.Type) *Shape {
	var items, values []*model.Type
	s := &Shape{Union: len(types) > 1}
	takesMap := false
	for queue := slices.Clone(types); len(queue) > 0; queue = queue[1:] {
		switch of := queue[0]; of.Kind {
		case model.KindUnion:
			s.Union = true
			queue = append(queue, of.Union.Members...)
		case model.KindArray:
			items = append(items, of.Elem)
		case model.KindMap:
			values = append(values, of.Elem)
			takesMap = true
		case model.KindAny, model.KindJSON:
			takesMap = true
		case model.KindObject:
			if t.ruled[of.Object] {
				s.Objects = append(s.Objects, of.Object)
			}
		default:
		}
	}
	if items != nil {
		s.Items = t.shapeOf(items)
	}
	if values != nil {
		s.Values = t.shapeOf(values)
	}
	if s.Objects != nil && s.Values == nil && takesMap {
		s.Values = &Shape{} // a value that fits no object is left as it is
	}
	if s.Objects == nil && s.Items == nil && s.Values == nil {
		return nil
	}
	return s
}

// EnvKind returns what the environment variables of a property are read as: "string", "integer", "number",
// "boolean" or "strings", a list with semicolons. It is "" if there are none, or if no text is of the property's type.
func EnvKind(p *model.Property) string {
	switch kind := p.Type.Primitive(); {
	case len(p.Env) == 0:
		return ""
	case kind == model.KindArray && p.Type.Elem.Kind == model.KindString:
		return "strings"
	case kind == model.KindUnion || p.Type.IsAny():
		return looseKind(p).String()
	case kind == model.KindString || kind == model.KindInteger || kind == model.KindNumber || kind == model.KindBoolean:
		return kind.String()
	default:
		return ""
	}
}

// looseKind goes by a union's enum, or else by the default.
func looseKind(p *model.Property) model.Kind {
	if p.Type.Kind == model.KindUnion {
		for _, member := range p.Type.Union.Members {
			if member.Kind == model.KindEnum {
				return member.Enum.Base
			}
		}
	}
	return model.KindOf(p.Default)
}
