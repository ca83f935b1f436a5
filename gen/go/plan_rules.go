package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// structsOf returns the name of the struct that an object type's Inputs resolve to.
func (p *planner) structsOf(o *model.Object) []string {
	return []string{p.NamesOf(&o.Decl).main(o).Public}
}

// applyRules returns what is sent for a pointer to a struct of Inputs, given the key of its entry in the table, or "".
func applyRules(key, pointer string) string {
	if key == "" {
		return pointer
	}
	return "internal.ApplyRules[pulumi.Input](" + printer.Quote(key) + ", " + pointer + ")"
}

// applyCallRules is [applyRules] for the struct of a function, which may be of plain values.
func applyCallRules(key, args string, isPointer bool) string {
	if !isPointer {
		args = "&" + args
	}
	return "internal.ApplyRules[any](" + printer.Quote(key) + ", " + args + ")"
}

// fromEnv reads a property's default as the table does. KindArray means a list of strings.
func (t typer) fromEnv(p *model.Property, kind model.Kind) string {
	name := kind.String()
	if kind == model.KindArray {
		name = "strings"
	}
	return t.helper("FromEnv") + `("` + name + `", []string{` + printer.QuoteAll(p.Env) + "}, " + literal(kind, p.Default) + ")"
}

// rawLiteral spells a value as JSON that can stand in a raw string.
func rawLiteral(value model.Value) string {
	return strings.ReplaceAll(printer.Literal(value), "`", `\u0060`)
}
