package python

import (
	"path"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// rulesFile is reached by way of _utilities, which loads it on first use and has a name that nothing can hide.
const rulesFile = "_input_rules"

func (p *planner) addRules() {
	p.rules = rules.Plan(p.pkg, rules.Dialect{Keys: p.keysOf, Classes: p.classesOf, IsJSON: isJSON})
	p.sdk.Add(plan.File{Path: path.Join(p.root, rulesFile+".py"), Print: func(out *printer.Printer) {
		p.newWriter(out).Raw(runtimeText(rulesFile+".py") + "\n\n")
		p.rules.Print(out, printer.Around{Before: "_TABLE: dict[str, _Entry] = "}, literal)
	}})
}

// isJSON follows Pulumi's Python SDKs, which unlike its others send a union of a string and an enum as JSON too.
func isJSON(of *model.Type) bool { return of.Primitive() != model.KindString }

// keysOf has none for a function or a method, whose own arguments are sent by their names on the wire.
func (p *planner) keysOf(s rules.Subject) []string {
	role := map[rules.Place]api.Role{rules.InResource: api.Args, rules.InLookup: api.State, rules.InType: roleFields}[s.Place]
	if role == "" {
		return nil
	}
	return p.NamesOf(model.DeclOf(s.Of)).table.Get(s.Of, role).Members
}

func (p *planner) classesOf(o *model.Object) []string {
	var classes []string
	for _, s := range []shape{inputShape, plainShape, outputShape} {
		classes = append(classes, p.NamesOf(&o.Decl).table.Get(o, s).Local)
	}
	slices.Sort(classes)
	return slices.Compact(classes)
}

// applyRules returns the code that applies an entry of the table to a dict. There is none if key is "".
func applyRules(key string) printer.Around {
	if key == "" {
		return printer.Around{}
	}
	return printer.Around{Before: "_utilities.apply_rules(" + printer.Quote(key) + ", ", After: ")"}
}

// applyTypedRules is for a dict that goes into an input class, and so keeps its keys.
func applyTypedRules(key string) printer.Around {
	around := applyRules(key)
	if key != "" {
		around.After = ", typed=True)"
	}
	return around
}

// valueDict is a dict of the values of some properties, by their Python names.
type valueDict struct {
	entries    []assignment
	hasDefault bool
	// defaults is the call that fills in those that are None.
	defaults printer.Around
}

func (d *valueDict) add(p *model.Property, name, value string) {
	d.entries = append(d.entries, assignment{name, value})
	d.hasDefault = d.hasDefault || p.HasDefault()
}

// useDefaults takes the defaults from an entry of the table. A dict that has none does not load the table.
func (d *valueDict) useDefaults(key string) {
	if d.hasDefault && key != "" {
		d.defaults = printer.Around{Before: "_utilities.with_defaults(" + printer.Quote(key) + ", ", After: ")"}
	}
}
