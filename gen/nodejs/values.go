package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// assignment gives a property, by its name on the wire, the value of an expression.
type assignment struct{ name, value string }

// argument returns what is sent for an input of a function. Under rules, the table fills in the defaults.
func (t typer) argument(p *model.Property, s shape, value string) assignment {
	if t.rules == nil {
		value = t.withDefaults(p, s, value)
	}
	return assignment{p.Name, value}
}

// withDefaults returns an expression that fills in a property's own default, or those inside it.
func (t typer) withDefaults(p *model.Property, s shape, value string) string {
	step, hasAny := p.DefaultStep()
	switch {
	case !hasAny:
		return value
	case step == model.FillDefault:
		return value + " ?? " + t.defaultValue(p)
	}
	t.file.importUtilities()
	fill := "utilities.fill("
	if s == inputShape && (!p.Type.Plain || p.Secret) {
		fill = "utilities.fillInput("
	}
	o := p.Type.Object
	ref := t.object(o, s)
	return fill + value + ", " + ref.Qualifier + "." + t.NamesOf(&o.Decl).table.Public(o, defaultsRole(ref.Role)) + ")"
}

func (t typer) defaultValue(p *model.Property) string {
	if len(p.Env) == 0 {
		return printer.Literal(p.Default)
	}
	if t.run.FixQuirks {
		return t.fromEnv(p)
	}
	t.file.importUtilities()
	fromEnv := "utilities." + envReader(p.Type) + "(" + printer.QuoteAll(p.Env) + ")"
	if p.Default == nil {
		return fromEnv
	}
	// With "||", false and 0 in the environment lose to the default, as in the SDKs that ours replace.
	return "(" + fromEnv + " || " + printer.Literal(p.Default) + ")"
}

func envReader(of *model.Type) string {
	switch of.Primitive() {
	case model.KindBoolean:
		return "getEnvBoolean"
	case model.KindInteger, model.KindNumber:
		return "getEnvNumber"
	default:
		return "getEnv"
	}
}

// packageRef is the argument by which a request names a parameterized package, or "".
func (p *planner) packageRef() string {
	if p.pkg.Parameterization == nil {
		return ""
	}
	return ", utilities.getPackage()"
}
