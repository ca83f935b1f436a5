package model

import (
	"fmt"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// Enum is a named set of constants.
type Enum struct {
	Decl
	// Base is KindString, KindInteger, KindNumber or KindBoolean.
	Base Kind
	// Members keep the order of the schema.
	Members []*Member
	// Use says where the enum occurs in its own package, directly or nested.
	Use Use
}

// Label implements [Element].
func (e *Enum) Label() string { return "enum " + e.Token }

// Type returns a type that names the enum.
func (e *Enum) Type() *Type { return &Type{Kind: KindEnum, Enum: e} }

// Values returns the set of the members' values, as [SpellValue] spells them.
func (e *Enum) Values() map[string]bool {
	values := make(map[string]bool, len(e.Members))
	for _, member := range e.Members {
		values[SpellValue(member.Value)] = true
	}
	return values
}

// Member is one constant of an enum.
type Member struct {
	Docs
	Enum  *Enum
	Index int
	// Name is "" unless the schema gives one.
	Name  string
	Value Value
	// IsReleased is set if the project's lock records the member.
	IsReleased bool
}

// Pointer implements [Element].
func (m *Member) Pointer() string { return diag.Pointer(m.Enum.Path, "enum", strconv.Itoa(m.Index)) }

// Label implements [Element].
func (m *Member) Label() string { return fmt.Sprintf("member %q of %s", m.Spelling(), m.Enum.Token) }

// Spelling is the text from which a language makes the member's name.
func (m *Member) Spelling() string {
	if m.Name != "" {
		return m.Name
	}
	return fmt.Sprint(m.Value)
}
