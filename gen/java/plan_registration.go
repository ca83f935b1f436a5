package java

import "github.com/sdkgen/sdkgen/internal/core/api"

// registration is what the constructors of a resource send to the engine.
type registration struct {
	argsType, optionsType *api.Type
	// inputRules and stateRules are keys in the table of rules, or "" if no rule applies.
	inputRules, stateRules string
}

func (r *resource) planRegistration() {
	r.registration = registration{
		argsType:    r.refer(r.table.Get(r.of, api.Args)),
		optionsType: customOptionsType,
		inputRules:  r.rules.Resource(r.of),
		stateRules:  r.rules.Lookup(r.of),
	}
	if r.of.IsComponent {
		r.optionsType = componentOptionsType
	}
	r.need(r.argsType, objectsType, r.utilities, codegenType)
}
