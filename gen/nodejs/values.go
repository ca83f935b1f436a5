package nodejs

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// literal spells a default, a constant or the value of an enum member.
func literal(value model.Value) string { return printer.Literal(value) }

// defaultValue spells the default of a config variable. It reads environment variables as the defaults of inputs do,
// except that a type which cannot be parsed from text gets the text itself.
func defaultValue(variable *model.Property) string {
	if len(variable.Env) == 0 {
		return literal(variable.Default)
	}
	kind := cmp.Or(rules.EnvKind(variable), "string")
	arguments := printer.Quote(kind) + ", [" + printer.QuoteAll(variable.Env) + "]"
	if variable.Default != nil {
		arguments += ", " + literal(variable.Default)
	}
	return "utilities.fromEnv(" + arguments + ")"
}
