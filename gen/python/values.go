package python

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// literal spells a string, a number or a boolean.
func literal(value model.Value) string {
	switch value {
	case true:
		return "True"
	case false:
		return "False"
	default:
		return printer.Literal(value)
	}
}

// dictEntry is the entry for one property in a dict that the SDK builds.
type dictEntry struct {
	property *model.Property
	key      string
	// param is the parameter that has the value. If it is "", the value is None.
	param string
	// isConstant is set if the property's constant replaces whatever value the parameter has.
	isConstant bool
}

func (e dictEntry) spellValue() string {
	switch {
	case !e.isConstant:
		return cmp.Or(e.param, "None")
	case e.property.Required:
		return literal(e.property.Const)
	default:
		return "None if " + e.param + " is None else " + literal(e.property.Const)
	}
}

// defaultValue spells the default of a config variable. It reads environment variables as the defaults of inputs do,
// except that a type which a program gets as text stays text.
func defaultValue(variable *model.Property) string {
	if len(variable.Env) == 0 {
		return literal(variable.Default)
	}
	kind := "string"
	if isParsedFromConfig(variable.Type.Primitive()) {
		kind = rules.EnvKind(variable)
	}
	arguments := printer.Quote(kind) + ", [" + printer.QuoteAll(variable.Env) + "]"
	if variable.Default != nil {
		arguments += ", " + literal(variable.Default)
	}
	return "_utilities.from_env(" + arguments + ")"
}
