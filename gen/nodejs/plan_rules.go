package nodejs

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// rulesModule has a dot in its name, so that no resource or function can want it.
const rulesModule = "utilities.rules"

func (p *planner) addRules() {
	p.rules = rules.Plan(p.pkg, rules.Dialect{})
	addSource(p, rulesModule+".ts", 0, func(f *file) *file { return f }, func(w writer, _ *file) {
		p.rules.PrintInto(w.Printer, runtimeText("rules.ts"), func(value model.Value) string { return printer.Literal(value) })
	})
}

// useRules returns the name under which the file imports the rules.
func (f *file) useRules() string {
	return f.use("rules", imported{specifier: relativeImport(f.path, rulesModule)})
}

// applyRules returns the code that applies an entry of the table to some inputs. There is none if key is "".
func (t typer) applyRules(key string) printer.Around {
	if key == "" {
		return printer.Around{}
	}
	return printer.Around{Before: t.file.useRules() + ".apply(" + printer.Quote(key) + ", ", After: ")"}
}

// fromEnv reads a property's default as the table does.
func (t typer) fromEnv(p *model.Property) string {
	arguments := printer.Quote(cmp.Or(rules.EnvKind(p), "string")) + ", [" + printer.QuoteAll(p.Env) + "]"
	if p.Default != nil {
		arguments += ", " + printer.Literal(p.Default)
	}
	return t.file.useRules() + ".fromEnv(" + arguments + ")"
}
