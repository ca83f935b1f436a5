package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// rulesFile has a second dot in its name, so that no resource or function can want it.
// Other files reach it by way of utilities.ts, which loads it on first use.
const rulesFile = "utilities.rules.ts"

func (p *planner) addRules() {
	isJSON := func(of *model.Type) bool { return !of.IsStringLike() }
	p.rules = rules.Plan(p.pkg, rules.Dialect{IsJSON: isJSON})

	literal := func(value model.Value) string { return printer.Literal(value) }
	addSource(p, rulesFile, 0, func(f *file) *file { return f }, func(w writer, _ *file) {
		w.Raw(runtimeText(rulesFile))
		w.Blank()
		p.rules.Print(w.Printer, printer.Around{Before: "const table: Record<string, { fields: Field[] }> = ", After: ";"}, literal)
	})
}

// applyRules returns the code that applies an entry of the table to some inputs. There is none if key is "".
func applyRules(key string) printer.Around {
	if key == "" {
		return printer.Around{}
	}
	return printer.Around{Before: "utilities.applyRules(" + printer.Quote(key) + ", ", After: ")"}
}
