package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// helper returns the name of something in the SDK's runtime package.
func (t typer) helper(name string) string {
	t.file.need(t.runtime)
	return "internal." + name
}

// hasDefaults reports whether a struct with these properties gets a Defaults method.
func (n *names) hasDefaults(properties []*model.Property) bool {
	return !n.options.DisableObjectDefaults && slices.ContainsFunc(properties, func(p *model.Property) bool {
		return p.HasDefault() || p.Type.Object != nil && p.Type.Object.HasDefaults
	})
}

// planDefaults plans the Defaults method of a struct, given the key of its entry in the table.
func (t typer) planDefaults(r *record, key string) {
	t.file.need(t.runtime)
	r.defaultsMethod = addImplied(r.Decl, "defaults", "Defaults", pointerTo(local(r.Decl)))
	r.rulesKey = key
}

// literal spells a value so that its default type is that of the kind.
func literal(kind model.Kind, value model.Value) string {
	if value == nil {
		return "nil"
	}
	text := printer.Literal(value)
	if kind == model.KindNumber && !strings.ContainsAny(text, ".e") {
		return text + ".0"
	}
	return text
}

// read returns the value of a field as the element of an Output, which may differ from it by pointers.
func (t typer) read(field string, typ, element *api.Type) string {
	switch {
	case api.Same(typ, element):
		return field
	case element.Form == api.Pointer:
		return "&" + field
	case typ.Form == api.Pointer:
		return t.helper("Deref") + "(" + field + ")"
	default:
		return t.helper("Convert") + "[" + t.inCode(element) + "](" + field + ")"
	}
}
