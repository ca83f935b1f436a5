package nodejs

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// registration is what the constructor of a resource, and a lookup, send to the engine.
type registration struct {
	required []string
	// created and found are the properties to send for a new resource, and for a lookup.
	created, found           []assignment
	createdRules, foundRules printer.Around
	// superTail is the arguments of super() from the options on.
	superTail string
}

// planRegistration plans what the constructor sends to the engine.
func (t typer) planRegistration(r *resource) {
	for _, input := range r.of.Inputs {
		if input.Required {
			r.required = append(r.required, input.Name)
		}
		r.created = append(r.created, assignment{input.Name, propertyOf("args?", input.Name)})
	}
	for _, known := range r.of.StateInputs() {
		r.found = append(r.found, assignment{known.Name, propertyOf("state?", known.Name)})
	}
	r.createdRules = applyRules(t.rules.Resource(r.of))
	r.foundRules = applyRules(t.rules.Lookup(r.of))
	r.superTail = "utilities.options(opts" + schemaOptions(r.of) + ")"
	if r.of.IsComponent {
		r.superTail += ", /* remote */ true" + r.packageRef
	} else if r.packageRef != "" {
		r.superTail += ", /* dependency */ false" + r.packageRef
	}
}

var optionNames = map[model.OptionKind]string{
	model.Aliases: "aliases", model.SecretOutputs: "additionalSecretOutputs", model.ReplaceOnChanges: "replaceOnChanges",
}

// schemaOptions returns the options that the schema adds to a caller's, as a further argument.
func schemaOptions(r *model.Resource) string {
	var options []string
	for _, option := range r.Options() {
		values := printer.QuoteAll(option.Values)
		if option.Kind == model.Aliases {
			values = printer.QuoteEach("{ type: ", option.Values, " }")
		}
		options = append(options, optionNames[option.Kind]+": ["+values+"]")
	}
	if len(options) == 0 {
		return ""
	}
	return ", { " + strings.Join(options, ", ") + " }"
}

// planMoves finds the properties that the runtime would set in place of another member of the class.
func (r *resource) planMoves() {
	settled := naming.Set{}
	members := naming.Set{}
	for _, output := range r.outputs {
		wire := output.Property().Name
		settled[wire] = true
		members[output.Name] = true
		if output.Name != wire {
			r.moves = append(r.moves, printer.QuoteAll([]string{wire, output.Name}))
		}
	}
	for _, m := range r.methods {
		members[m.Name] = true
	}
	all := append(inheritedBy(r.of), members)
	for _, input := range slices.Concat(r.of.Inputs, r.of.StateInputs()) {
		if !settled[input.Name] && slices.ContainsFunc(all, func(set naming.Set) bool { return set[input.Name] }) {
			settled[input.Name] = true
			r.moves = append(r.moves, printer.Quote(input.Name))
		}
	}
}
