package rules

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// entry has the rules of one subject.
type entry struct {
	key    string
	of     model.Element
	fields []Rule
	// classes are set only for a member of a union. They come from [Dialect.Classes].
	classes []string
}

// Rule says what is done to one property, in this order: the rules of Shape, the default, the constant, secrecy, JSON.
type Rule struct {
	Name     string
	property *model.Property
	// key is the program's name for the property, if that differs from Name. renames is set if the SDK translates it.
	key     string
	renames bool
	// required is set only in the members of unions, which it helps to tell apart.
	required bool
	Shape    *Shape
	// Env has the environment variables that are tried before Default. Their text is read as EnvKind.
	Env            []string
	EnvKind        string
	Default, Const model.Value
	Secret         bool
	// JSON marks a provider's input that is sent as text.
	JSON bool
	// Whole marks a provider's input that can hold other values. If any of those is secret, the whole input is.
	Whole bool
}

func (r Rule) doesSomething() bool {
	return r.renames || r.Shape != nil || r.SuppliesValue() || r.Secret || r.JSON || r.Whole
}

// Shape says where objects are inside a value. The shape of a union can have several of its parts.
// For "Dog | array<Cat>", Union is set, Objects has Dog, and Items is a shape whose Objects has Cat.
type Shape struct {
	// Objects are the types that the value itself can have. Each has an entry.
	Objects []*model.Object
	// Items is the shape of a list's elements, and Values is the shape of a map's values.
	Items, Values *Shape
	Union         bool
}

// Rules returns a rule for each property of a subject, in their order, even where there is nothing to do.
// A back end that ships no table spells these as code.
func (t *Table) Rules(subject Subject) []Rule {
	keys := t.keysOf(subject)
	rules := make([]Rule, len(subject.Properties))
	for i := range rules {
		rules[i] = t.rule(subject, keys, i)
	}
	return rules
}

func (t *Table) planEntry(subject Subject) entry {
	planned := entry{key: subject.key(), of: subject.Of}
	o, _ := subject.Of.(*model.Object)
	// Only a member of a union lists all its properties, since those tell it from the other members.
	listsAll := t.inUnion[o]
	keys := t.keysOf(subject)
	for i := range subject.Properties {
		rule := t.rule(subject, keys, i)
		if listsAll || rule.doesSomething() {
			planned.fields = append(planned.fields, rule)
		}
	}
	if listsAll && t.dialect.Classes != nil {
		planned.classes = t.dialect.Classes(o)
	}
	return planned
}

// nestingKinds are the kinds of value that can have other values inside them.
var nestingKinds = []model.Kind{model.KindArray, model.KindMap, model.KindObject, model.KindAny, model.KindJSON}

// keysOf returns the program's name for each property of a subject, or nil if those are the names on the wire.
func (t *Table) keysOf(subject Subject) []string {
	if t.dialect.Keys == nil {
		return nil
	}
	return t.dialect.Keys(subject)
}

// rule returns the rule of the property at an index. keys are the subject's.
func (t *Table) rule(subject Subject, keys []string, index int) Rule {
	property := subject.Properties[index]
	o, _ := subject.Of.(*model.Object)
	rule := t.ownRule(subject, keys, index)
	rule.required = property.Required && t.inUnion[o]
	inner := property.Type.Innermost()
	if inner.Kind == model.KindUnion || inner.Kind == model.KindObject && t.hasEntry[inner.Object] {
		rule.Shape = t.shapeOf([]*model.Type{property.Type})
	}
	if subject.isProvider() {
		rule.JSON = t.dialect.IsJSON != nil && t.dialect.IsJSON(property.Type)
		rule.Whole = property.Type.CanBe(nestingKinds...)
	}
	return rule
}

// ownRule returns the parts of [Table.rule] that do not depend on other entries.
func (t *Table) ownRule(subject Subject, keys []string, index int) Rule {
	property := subject.Properties[index]
	rule := Rule{Name: property.Name, property: property, Secret: property.Secret && subject.Place != InFunction}
	if keys != nil && keys[index] != property.Name {
		o, _ := subject.Of.(*model.Object)
		rule.key = keys[index]
		rule.renames = t.untyped[o]
	}
	if subject.Place != InLookup {
		rule.Default = property.Default
		rule.Const = property.Const
		rule.EnvKind = EnvKind(property)
	}
	if rule.EnvKind != "" {
		rule.Env = property.Env
	}
	return rule
}

// hasOwnRule reports whether something is done to a property of a subject, apart from what is done inside it.
func (t *Table) hasOwnRule(subject Subject) bool {
	keys := t.keysOf(subject)
	for i := range subject.Properties {
		if t.ownRule(subject, keys, i).doesSomething() {
			return true
		}
	}
	return false
}

// shapeOf returns the shape of a value that has one of the types, or nil if no rule applies inside it.
func (t *Table) shapeOf(types []*model.Type) *Shape {
	var itemTypes, valueTypes []*model.Type
	var takesMap bool
	shape := &Shape{Union: len(types) > 1}
	for queue := slices.Clone(types); len(queue) > 0; queue = queue[1:] {
		switch of := queue[0]; of.Kind {
		case model.KindUnion:
			shape.Union = true
			queue = append(queue, of.Union.Members...)
		case model.KindArray:
			itemTypes = append(itemTypes, of.Elem)
		case model.KindMap:
			valueTypes = append(valueTypes, of.Elem)
			takesMap = true
		case model.KindAny, model.KindJSON:
			takesMap = true
		case model.KindObject:
			if t.hasEntry[of.Object] {
				shape.Objects = append(shape.Objects, of.Object)
			}
		}
	}
	if itemTypes != nil {
		shape.Items = t.shapeOf(itemTypes)
	}
	if valueTypes != nil {
		shape.Values = t.shapeOf(valueTypes)
	}
	if shape.Objects != nil && shape.Values == nil && takesMap {
		shape.Values = &Shape{} // A value that fits none of the objects is a map, and is left as it is.
	}
	if shape.Objects == nil && shape.Items == nil && shape.Values == nil {
		return nil
	}
	return shape
}

// EnvKind returns what the environment variables of a property are read as: "string", "integer", "number", "boolean",
// or "strings" for a list with semicolons. It is "" if there are no variables, or if no text can have the type.
func EnvKind(property *model.Property) string {
	switch kind := property.Type.Primitive(); {
	case len(property.Env) == 0:
		return ""
	case kind == model.KindArray && property.Type.Elem.Kind == model.KindString:
		return "strings"
	case kind == model.KindUnion || property.Type.IsAny():
		return guessKind(property).String()
	case kind == model.KindString || kind == model.KindInteger || kind == model.KindNumber || kind == model.KindBoolean:
		return kind.String()
	default:
		return ""
	}
}

// guessKind is for a property that can have several kinds. It goes by an enum in the union, or else by the default.
func guessKind(property *model.Property) model.Kind {
	if enum := property.Type.EnumInUnion(); enum != nil {
		return enum.Base
	}
	return model.KindOf(property.Default)
}
