package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// assignment sets a field if a condition holds, or always if there is none.
type assignment struct{ condition, target, value string }

// helper returns the name of something in the SDK's runtime package.
func (t typer) helper(name string) string {
	t.file.need(t.runtime)
	return "internal." + name
}

// pulumix returns the name of a function in the package of that name.
func (t typer) pulumix(name string) string {
	t.file.need(importPulumix)
	return "pulumix." + name
}

// hasDefaults reports whether a struct with these properties gets a Defaults method.
func (n *names) hasDefaults(properties []*model.Property) bool {
	return !n.options.DisableObjectDefaults && slices.ContainsFunc(properties, func(p *model.Property) bool {
		return p.HasDefault() || p.Type.Object != nil && p.Type.Object.HasDefaults
	})
}

// holdsDefaults reports whether a field is an object with a Defaults method.
func (t typer) holdsDefaults(f *field) bool {
	o := f.spelling.of.Object
	return o != nil && o.HasDefaults && !t.options.DisableObjectDefaults && !t.NamesOf(&o.Decl).options.DisableObjectDefaults
}

// planDefaults plans the Defaults method of a struct. Objects inside Inputs are left as they are.
func (t typer) planDefaults(r *record) {
	r.defaultsMethod = addImplied(r.Decl, "defaults", "Defaults", pointerTo(local(r.Decl)))
	for i := range r.fields {
		f := &r.fields[i]
		if f.of.HasDefault() {
			r.defaults = append(r.defaults, t.fillDefault(f, "v."+f.Name)...)
		} else if !f.wrapped && t.holdsDefaults(f) {
			r.defaults = append(r.defaults, t.fillObject(f, "v."+f.Name))
		}
	}
}

// fillObject fills in the defaults inside a field.
func (t typer) fillObject(f *field, target string) assignment {
	switch {
	case !f.wrapped && isNilable(f.Type):
		return assignment{"", target, target + ".Defaults()"}
	case !f.wrapped:
		return assignment{"", target, "*" + target + ".Defaults()"}
	case t.generic:
		return assignment{target + " != nil", target, t.pulumix("Apply") + "(" + target + ", (" + t.inCode(f.Type.Elem()) + ").Defaults)"}
	}
	l := t.leafOf(f.spelling.of)
	suffix, _ := l.formFor(l.Type, f.Optional, inputSide)
	output, fill := l.form(suffix, "Output"), "(*"+t.inCode(l.name())+").Defaults"
	if suffix == valueForm {
		fill = t.helper("ByValue") + "(" + fill + ")"
	}
	return assignment{target + " != nil", target, t.rewrap(f, target, func(input string) string {
		return input + ".To" + output.Name + "().ApplyT(" + fill + ").(" + t.inCode(output) + ")"
	})}
}

// makeSecret marks the value of an input as secret.
func (t typer) makeSecret(f *field, target string) assignment {
	a := assignment{condition: target + " != nil", target: target}
	switch {
	case !f.wrapped:
		a.value = "pulumi.ToSecret(" + target + ")"
	case t.generic:
		a.value = t.helper("Secret") + "(" + target + ")"
	default:
		a.value = t.rewrap(f, target, func(input string) string {
			return "pulumi.ToSecret(" + input + ").(" + t.inCode(pointee(f.Type)) + ")"
		})
	}
	return a
}

// rewrap returns the new value of a classic input, given how to make one Input of another.
func (t typer) rewrap(f *field, target string, change func(input string) string) string {
	if f.Type.Form != api.Pointer {
		return change(target)
	}
	return t.helper("Ptr") + "[" + t.inCode(f.Type.Elem()) + "](" + change("(*"+target+")") + ")"
}

// fillDefault gives a field that is not set its default, if Go has a way to spell that.
func (t typer) fillDefault(f *field, target string) []assignment {
	kind, fits := valueKind(f.spelling.of, f.of.Default)
	if !fits {
		return nil
	}
	unset := target + " == nil"
	if !f.wrapped && !isNilable(f.Type) {
		if t.run.FixQuirks {
			return nil // it cannot be left out, so its zero is a value
		}
		unset = t.helper("IsZero") + "(" + target + ")"
	}
	if len(f.of.Env) == 0 {
		return []assignment{{unset, target, t.wrap(f, kind, literal(kind, f.of.Default))}}
	}
	return []assignment{{"d, ok := " + t.readEnv(f.of, kind) + "; ok && " + unset, target, t.wrap(f, kind, "d")}}
}

// fillConstant sets a field to its constant, whatever it held.
func (t typer) fillConstant(f *field, target string) []assignment {
	kind, fits := valueKind(f.spelling.of, f.of.Const)
	if !fits {
		return nil
	}
	return []assignment{{"", target, t.wrap(f, kind, literal(kind, f.of.Const))}}
}

// valueKind returns the kind of value to put in a field. KindArray means a list of strings.
func valueKind(t *model.Type, value model.Value) (kind model.Kind, fits bool) {
	kind = kindOf(t)
	if t.Kind == model.KindEnum {
		kind = t.Enum.Base
	}
	given := model.KindOf(value)
	switch {
	case kind == model.KindAny:
		return given, true
	case kind == model.KindArray:
		return kind, value == nil && t.Elem.Kind == model.KindString && (!t.Plain || t.Elem.Plain)
	case value == nil:
		return kind, builtins[kind].scalar
	default:
		return kind, kind == given || kind == model.KindNumber && given == model.KindInteger
	}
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

var envParsers = map[model.Kind]string{
	model.KindBoolean: "ParseEnvBool", model.KindInteger: "ParseEnvInt", model.KindNumber: "ParseEnvFloat",
	model.KindArray: "ParseEnvStrings",
}

// readEnv returns a type assertion on the value from the environment, or else the default.
func (t typer) readEnv(p *model.Property, kind model.Kind) string {
	parser, typ := "nil", builtins[kind].plain
	if name := envParsers[kind]; name != "" {
		parser = t.helper(name)
	}
	if kind == model.KindArray {
		typ = api.Wrap(api.List, stringType)
	}
	if t.run.FixQuirks {
		return t.fromEnv(p, kind) + ".(" + t.inCode(typ) + ")"
	}
	arguments := literal(kind, p.Default) + ", " + parser + ", " + printer.QuoteAll(p.Env)
	return t.helper("GetEnvOrDefault") + "(" + arguments + ").(" + t.inCode(typ) + ")"
}

// wrap turns a value of a kind into one of a field's type.
func (t typer) wrap(f *field, kind model.Kind, value string) string {
	isEnum := f.spelling.of.Kind == model.KindEnum
	if isEnum {
		value = t.inCode(pointee(f.spelling.plain)) + "(" + value + ")"
	}
	switch {
	case f.wrapped && t.generic && f.Type.Elem().Form == api.Pointer:
		return t.pulumix("Ptr") + "[" + t.inCode(f.Type.Elem().Elem()) + "](" + value + ")"
	case f.wrapped && t.generic:
		return t.pulumix("Val") + "[" + t.inCode(f.Type.Elem()) + "](" + value + ")"
	case f.Type.Form == api.Pointer:
		return t.helper("Ptr") + "[" + t.inCode(f.Type.Elem()) + "](" + value + ")"
	case !f.wrapped || isEnum:
		return value
	case kind == model.KindArray:
		return "pulumi.ToStringArray(" + value + ")"
	case f.Optional && builtins[kindOf(f.spelling.of)].scalar:
		return "pulumi." + builtins[kind].stem + "Ptr(" + value + ")"
	default:
		return "pulumi." + builtins[kind].stem + "(" + value + ")"
	}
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
