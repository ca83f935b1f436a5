package model

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Value is a constant from the schema: a string, a bool, an int64 or a float64. Nil means none.
type Value any

// SpellValue spells a value for messages and comparisons. An integer and a number that are equal are spelled alike.
func SpellValue(value Value) string {
	switch value := value.(type) {
	case string:
		return strconv.Quote(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	default:
		return fmt.Sprint(value)
	}
}

// KindOf returns the kind of a value. No value counts as a string.
func KindOf(value Value) Kind {
	switch value.(type) {
	case bool:
		return KindBoolean
	case int64:
		return KindInteger
	case float64:
		return KindNumber
	default:
		return KindString
	}
}

// Property is an input, an output, a field of an object type or a config variable.
type Property struct {
	Docs
	// Name is the name on the wire.
	Name    string
	Type    *Type
	Const   Value
	Default Value
	// Env lists the environment variables that are tried, in order, before Default.
	Env      []string
	Language Sections
	// Parent is the JSON pointer of the map that holds the property.
	Parent string
	// Index is its position among the properties of its owner.
	Index int

	// DeclaredPlain is the schema's "plain", which may be set even on an output, where it means nothing.
	// Use Type.Plain to learn whether an input takes Outputs.
	DeclaredPlain        bool
	Required             bool
	Secret               bool
	ReplaceOnChanges     bool
	WillReplaceOnChanges bool

	// IsReleased is set if the project's lock records the property.
	IsReleased bool
	// KeptOptional marks a required property that programs have read as optional. Where it is read, it keeps that type.
	KeptOptional bool
}

// Pointer implements [Element].
func (p *Property) Pointer() string { return diag.Pointer(p.Parent, p.Name) }

// Label implements [Element].
func (p *Property) Label() string { return fmt.Sprintf("property %q", p.Name) }

// HasDefault reports whether a missing value is filled in, from the schema or the environment.
func (p *Property) HasDefault() bool { return p.Default != nil || len(p.Env) > 0 }

// AnyRequired reports whether one of the properties is required, even if it has a default or a constant.
func AnyRequired(properties []*Property) bool {
	return slices.ContainsFunc(properties, func(p *Property) bool { return p.Required })
}
