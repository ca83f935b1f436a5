package rules

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// entry has the rules of one subject.
type entry struct {
	key     string
	fields  []field
	classes []string
}

// field has the rules of one property, which apply in this order: those of shape, the default, the constant, secrecy, JSON.
type field struct {
	name string
	// key is the program's name for it, if that is another. renames is set if the SDK has to translate it.
	key     string
	renames bool
	// required is set only in the members of unions, which it helps to tell apart.
	required bool
	shape    *shape
	// env is tried before fallback, and read as envKind.
	env                []string
	envKind            string
	fallback, constant model.Value
	secret             bool
	// json marks a provider's input that is sent as text. whole marks one that can hold other values: if any of those
	// is secret, the input is secret as a whole.
	json, whole bool
}

func (f field) hasRule() bool {
	return f.renames || f.shape != nil || f.env != nil || f.fallback != nil || f.constant != nil ||
		f.secret || f.json || f.whole
}

// shape says where objects are inside a value. A union can have all its parts.
type shape struct {
	// objects are the keys of entries.
	objects []string
	// items is the shape of a list's elements, and values that of a map's.
	items, values *shape
	union         bool
}

func (t *Table) planEntry(s Subject) *entry {
	e := &entry{key: s.key(), fields: t.fieldsOf(s)}
	o, _ := s.Of.(*model.Object)
	for i, p := range s.Properties {
		f := &e.fields[i]
		f.shape, f.required = t.shapeOf([]*model.Type{p.Type}), t.inUnion[o] && p.Required
		if s.isProvider() {
			f.json = t.dialect.IsJSON != nil && t.dialect.IsJSON(p.Type)
			f.whole = holdsValues(p.Type)
		}
	}
	switch {
	case !t.inUnion[o]:
		e.fields = slices.DeleteFunc(e.fields, func(f field) bool { return !f.hasRule() })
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
func (t *Table) fieldsOf(s Subject) []field {
	var keys []string
	if t.dialect.Keys != nil {
		keys = t.dialect.Keys(s)
	}
	o, _ := s.Of.(*model.Object)
	fields := make([]field, len(s.Properties))
	for i, p := range s.Properties {
		f := field{name: p.Name, secret: p.Secret && s.Place != InFunction}
		if keys != nil && keys[i] != p.Name {
			f.key, f.renames = keys[i], t.untyped[o]
		}
		if s.Place != InLookup {
			f.fallback, f.constant = p.Default, p.Const
			if f.envKind = EnvKind(p); f.envKind != "" {
				f.env = p.Env
			}
		}
		fields[i] = f
	}
	return fields
}

// shapeOf returns the shape of a value that has one of the types, or nil if no rule applies inside it.
func (t *Table) shapeOf(types []*model.Type) *shape {
	var items, values []*model.Type
	s, takesMap := &shape{union: len(types) > 1}, false
	for queue := slices.Clone(types); len(queue) > 0; queue = queue[1:] {
		switch of := queue[0]; of.Kind {
		case model.KindUnion:
			s.union, queue = true, append(queue, of.Union.Members...)
		case model.KindArray:
			items = append(items, of.Elem)
		case model.KindMap:
			values, takesMap = append(values, of.Elem), true
		case model.KindAny, model.KindJSON:
			takesMap = true
		case model.KindObject:
			if t.ruled[of.Object] {
				s.objects = append(s.objects, ofType(of.Object).key())
			}
		default:
		}
	}
	if items != nil {
		s.items = t.shapeOf(items)
	}
	if values != nil {
		s.values = t.shapeOf(values)
	}
	if s.objects != nil && s.values == nil && takesMap {
		s.values = &shape{} // a value that fits no object is left as it is
	}
	if s.objects == nil && s.items == nil && s.values == nil {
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
