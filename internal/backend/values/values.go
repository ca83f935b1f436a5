// Package values fits defaults and constants to their types, for languages whose integers have 32 bits.
package values

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// TypeOf returns the type of a property. An integer becomes a number if its default or constant needs more bits.
func TypeOf(p *model.Property) *model.Type {
	if p.Type.Kind == model.KindInteger && (isWide(p.Default) || isWide(p.Const)) {
		return &model.Type{Kind: model.KindNumber, Plain: p.Type.Plain}
	}
	return p.Type
}

// EnumBase returns the base of an enum. An integer becomes a number if the value of a member needs more bits.
func EnumBase(e *model.Enum) model.Kind {
	hasWideValue := func(member *model.Member) bool { return isWide(member.Value) }
	if e.Base == model.KindInteger && slices.ContainsFunc(e.Members, hasWideValue) {
		return model.KindNumber
	}
	return e.Base
}

// KindOf returns the kind of a value. An integer that needs more than 32 bits counts as a number.
func KindOf(value model.Value) model.Kind {
	if isWide(value) {
		return model.KindNumber
	}
	return model.KindOf(value)
}

func isWide(value model.Value) bool {
	integer, _ := value.(int64)
	return integer != int64(int32(integer))
}

// Literal spells a value of a kind. A whole number gets a decimal point if the kind is a number.
func Literal(kind model.Kind, value model.Value) string {
	if kind == model.KindNumber {
		return printer.Double(value)
	}
	return printer.Literal(value)
}

// Member returns the first member of an enum that has the given value, or nil.
func Member(e *model.Enum, value model.Value) *model.Member {
	for _, member := range e.Members {
		if printer.Literal(member.Value) == printer.Literal(value) {
			return member
		}
	}
	return nil
}

// Alternative returns the first member of a union that can hold the given value, or nil.
func Alternative(union *model.Type, value model.Value) *model.Type {
	for _, member := range union.Union.Members {
		if Has(member, value) {
			return member
		}
	}
	return nil
}

// Has reports whether a type can hold a value.
func Has(of *model.Type, value model.Value) bool {
	kind := KindOf(value)
	switch of.Kind {
	case model.KindUnion:
		return Alternative(of, value) != nil
	case model.KindEnum:
		return Member(of.Enum, value) != nil
	default:
		return of.IsAny() || of.Kind == kind || of.Kind == model.KindNumber && kind == model.KindInteger
	}
}

// Check refuses a default or a constant that its property's type cannot hold, such as a value that an enum lacks.
// It also warns of each integer that becomes a number. number and integer are the language's names for those types.
func Check(properties []*model.Property, number, integer string, report *diag.Report) {
	for _, p := range properties {
		if TypeOf(p) != p.Type {
			report.Warnf("too-large", p.Pointer(), "%s is %s, since its default or constant is too large for %s",
				p.Label(), number, integer)
		}
		for _, value := range []model.Value{p.Default, p.Const} {
			if value != nil && !Has(TypeOf(p), value) {
				report.Errorf("invalid-value", p.Pointer(), "%s cannot be %s, since its type %s has no such value",
					p.Label(), printer.Literal(value), p.Type)
			}
		}
	}
}
