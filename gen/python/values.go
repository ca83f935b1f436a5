package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// assignment gives a key of a dict, or a variable, the value of an expression.
type assignment struct{ name, value string }

// withDefault returns an expression that fills in a property's default for a variable that is None.
func withDefault(p *model.Property, variable string) string {
	if !p.HasDefault() {
		return variable
	}
	return defaultValue(p) + " if " + variable + " is None else " + variable
}

func defaultValue(p *model.Property) string {
	if len(p.Env) == 0 {
		return literal(p.Default)
	}
	fromEnv := "_utilities.get_env" + readerSuffixes[p.Type.Primitive()] + "(" + printer.QuoteAll(p.Env) + ")"
	if p.Default == nil {
		return fromEnv
	}
	// With "or", false and 0 in the environment lose to the default, as in the SDKs that ours replace.
	return "(" + fromEnv + " or " + literal(p.Default) + ")"
}

// readerSuffixes end the names of the functions that parse the environment or the configuration.
var readerSuffixes = map[model.Kind]string{model.KindBoolean: "_bool", model.KindInteger: "_int", model.KindNumber: "_float"}

// packageRef is the argument by which a request names a parameterized package, or "".
func (p *planner) packageRef() string {
	if p.pkg.Parameterization == nil {
		return ""
	}
	return ", package_ref=_utilities.get_package()"
}
