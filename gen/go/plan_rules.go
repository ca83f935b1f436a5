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

// withRules returns a call of a helper that applies an entry of the table to a value.
func withRules(helper, key, value string) string {
	return "internal." + helper + "(" + printer.Quote(key) + ", " + value + ")"
}

// sentArguments returns the expression for what a function or a method sends, given that for its struct.
func (t typer) sentArguments(f *model.Function, args string) string {
	key := t.rules.Call(f)
	// Pulumi's runtime cannot send every struct of the generic variant as it is.
	needsLoosening := t.generic && f.Receiver != nil && len(model.Reach(f.Params())) > 0
	if key == "" && !needsLoosening {
		return args
	}
	return withRules("Arguments", key, args)
}

// rawLiteral spells a value as JSON that can stand in a raw string.
func rawLiteral(value model.Value) string {
	return strings.ReplaceAll(printer.Literal(value), "`", `\u0060`)
}
