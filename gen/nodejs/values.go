package nodejs

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// defaultValue spells the default of a config variable. It reads environment variables as the defaults of inputs do,
// except that a type which cannot be parsed from text gets the text itself.
func defaultValue(variable *model.Property) string {
	if len(variable.Env) == 0 {
		return printer.Literal(variable.Default)
	}
	kind := cmp.Or(rules.EnvKind(variable), "string")
	arguments := printer.Quote(kind) + ", [" + printer.QuoteAll(variable.Env) + "]"
	if variable.Default != nil {
		arguments += ", " + printer.Literal(variable.Default)
	}
	return "utilities.fromEnv(" + arguments + ")"
}
