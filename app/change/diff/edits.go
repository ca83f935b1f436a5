package diff

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// markEdits finds the few elements that are worth judging.
func (m *matching) markEdits() {
	for _, d := range m.declarations {
		before, after := d.decls()
		d.hasOtherOptions = before != nil && after != nil && !sameSections(before.Language, after.Language)
		d.edited = d.edited || !d.isPaired() || !m.sameDeclaration(d)
	}
	for _, e := range m.properties {
		before, after := versions[model.Property](e)
		if !m.sameProperty(before, after) || e.owner.hasOtherOptions {
			e.markEdited()
		}
	}
}

func (e *element) markEdited() {
	e.edited = true
	e.owner.edited = true
	e.owner.parts = append(e.owner.parts, e)
}

func sameSections(before, after model.Sections) bool {
	return maps.EqualFunc(before, after, func(a, b json.RawMessage) bool {
		return bytes.Equal(a, b) || canonical(a) == canonical(b)
	})
}

// canonical spells JSON with sorted keys and no spaces.
func canonical(raw json.RawMessage) string {
	var value any
	if json.Unmarshal(raw, &value) != nil {
		return string(raw)
	}
	spelled, _ := json.Marshal(value) // What was decoded always encodes.
	return string(spelled)
}

func (m *matching) sameProperty(a, b *model.Property) bool {
	return a.Name == b.Name &&
		a.Docs == b.Docs &&
		a.Required == b.Required &&
		a.KeptOptional == b.KeptOptional &&
		a.Secret == b.Secret &&
		a.ReplaceOnChanges == b.ReplaceOnChanges &&
		a.WillReplaceOnChanges == b.WillReplaceOnChanges &&
		m.sameType(a.Type, b.Type) &&
		sameValue(a.Const, b.Const) &&
		sameDefault(a, b) &&
		sameSections(a.Language, b.Language)
}

func sameDefault(a, b *model.Property) bool {
	return sameValue(a.Default, b.Default) && slices.Equal(a.Env, b.Env)
}

func sameValue(a, b model.Value) bool { return a == b || model.SpellValue(a) == model.SpellValue(b) }

func (m *matching) sameDeclaration(d *declaration) bool {
	before, after := d.decls()
	if before.Token != after.Token || before.Name != after.Name || before.Docs != after.Docs {
		return false
	}
	if before.Overlay != after.Overlay || !slices.Equal(before.OverlayLanguages, after.OverlayLanguages) {
		return false
	}
	if a, b := versions[model.Resource](&d.element); a != nil {
		return a.IsComponent == b.IsComponent && slices.Equal(a.Aliases, b.Aliases)
	}
	if a, b := versions[model.Function](&d.element); a != nil {
		oldInputs, oldResult := inlineDocs(a)
		newInputs, newResult := inlineDocs(b)
		return m.sameResult(a, b) && a.MultiArgument == b.MultiArgument && oldInputs == newInputs &&
			oldResult == newResult
	}
	a, b := versions[model.Enum](&d.element)
	return a == nil || a.Base == b.Base
}

// sameResult compares what two functions return. The properties of a result that is declared in place do not count,
// since they are elements of their own.
func (m *matching) sameResult(a, b *model.Function) bool {
	bothInline := a.InlineResult() != nil && b.InlineResult() != nil
	return a.ReturnsPlain == b.ReturnsPlain && (bothInline || m.sameType(a.Returns, b.Returns))
}

// sameType compares an old and a new type, either of which may be nil. It ignores renaming, and the order of a union.
func (m *matching) sameType(a, b *model.Type) bool {
	switch {
	case a == nil || b == nil:
		return a == b
	case a.IsOutlined() && b.IsOutlined():
		return a.Plain == b.Plain && m.sameNamed(a, b) // The kind of an outlined type is only a guess.
	case a.Kind != b.Kind || a.Plain != b.Plain:
		return false
	case a.Elem != nil:
		return m.sameType(a.Elem, b.Elem)
	case a.Union != nil:
		return m.typeKey(a) == m.typeKey(b)
	default:
		return a.Element() == nil || m.sameNamed(a, b)
	}
}

// typeKey is equal for the types that [matching.sameType] takes to be the same. Matching the members of unions pair
// by pair instead would take time that doubles with each level of nesting.
func (m *matching) typeKey(t *model.Type) string {
	if t == nil {
		return ""
	}
	kind := t.Kind.String()
	var inner string
	switch {
	case t.Elem != nil:
		inner = m.typeKey(t.Elem)
	case t.Union != nil:
		members := make([]string, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = m.typeKey(member)
		}
		slices.Sort(members)
		inner = strings.Join(slices.Compact(members), "|") + "=" + m.typeKey(t.Union.Default)
	case t.IsOutlined():
		kind = "named"
		inner = t.Decl().Token
	case m.elements[t.Element()] != nil:
		// Both versions of a declaration have one element.
		inner = fmt.Sprintf("%p", m.elements[t.Element()])
	case t.Element() != nil:
		inner = t.Decl().Token
	}
	return kind + " " + strconv.FormatBool(t.Plain) + "(" + inner + ")"
}

// sameNamed reports whether two types name one declaration. For the types of other packages, it goes by the token.
// It is false for an object that is declared in place, such as a function's own result.
func (m *matching) sameNamed(a, b *model.Type) bool {
	first := m.elements[a.Element()]
	second := m.elements[b.Element()]
	if first != nil || second != nil {
		return first == second
	}
	return a.Decl().Token == b.Decl().Token && (a.Object == nil || !a.Object.Inline)
}
