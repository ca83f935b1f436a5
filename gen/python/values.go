package python

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// assignment gives a key of a dict, or a variable, the value of an expression.
type assignment struct{ name, value string }

// withDefault returns an expression that fills in a property's default for a variable that is None.
func (t typer) withDefault(p *model.Property, variable string) string {
	if !p.HasDefault() || t.run.FixQuirks && p.Default == nil && rules.EnvKind(p) == "" {
		return variable
	}
	return t.defaultValue(p) + " if " + variable + " is None else " + variable
}

func (t typer) defaultValue(p *model.Property) string {
	if len(p.Env) == 0 {
		return literal(p.Default)
	}
	if t.run.FixQuirks {
		return fromEnv(p, cmp.Or(rules.EnvKind(p), "string"))
	}
	read := "_utilities.get_env" + readerSuffixes[p.Type.Primitive()] + "(" + printer.QuoteAll(p.Env) + ")"
	if p.Default == nil {
		return read
	}
	// With "or", false and 0 in the environment lose to the default, as in the SDKs that ours replace.
	return "(" + read + " or " + literal(p.Default) + ")"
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
