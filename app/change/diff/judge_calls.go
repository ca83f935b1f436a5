package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// judgeCalls judges the order and the number of parameters. Their types are judged with their inputs.
func (j *judge) judgeCalls(symbols []*symbolPair) {
	e := &symbols[0].of.owner.element
	isBroken := false
	for _, call := range symbols {
		if !call.isCallable() || !call.isPaired() {
			continue
		}
		rule, text := j.ruleForCall(call)
		if rule != nil {
			j.report(rule, e, "parameters", text).show([]*symbolPair{call})
		}
		isBroken = isBroken || rule == parametersChanged
	}
	j.broken[e] = j.broken[e] || isBroken
}

// ruleForCall returns nil if old calls still work. It returns ParametersShifted if only the calls that give arguments
// by position go wrong, as when two strings swap places, and otherwise parametersChanged.
func (j *judge) ruleForCall(call *symbolPair) (rule *Rule, text string) {
	if hasGap(call.before) || hasGap(call.after) {
		return j.ruleForGaps(call)
	}
	before := j.positional(call.before)
	after := j.positional(call.after)
	moved := j.firstMoved(before, after)
	if moved < 0 {
		if j.losesAnyDefault(before, after) {
			return parametersChanged, "can no longer be given no arguments"
		}
		if len(after) == len(before) || j.CanOmit(after[len(before)]) {
			return nil, ""
		}
	}
	stillCompiles := moved >= 0 && sameTypes(before, after)
	if j.TakesNames(call.before) {
		stillCompiles = j.keepsNames(before, call.after)
	}
	if stillCompiles {
		return ParametersShifted, describeShift(before, after, moved)
	}
	return parametersChanged, describeParameters(&call.of.owner.element) + ", so old calls do not fit"
}

// positional returns the parameters that a program may give by position.
// It leaves out the parameters for which a break has been reported already.
func (j *judge) positional(callable *api.Decl) []api.Param {
	isBroken := j.broken[j.elements[callable.Of]]
	return filter(callable.Params, func(param api.Param) bool {
		if input := j.inputOf(param); input != nil {
			return !param.KeywordOnly && !j.broken[input]
		}
		return !param.KeywordOnly && !param.Internal && !isBroken
	})
}

func (j *judge) isSameParam(before, after api.Param) bool {
	if before.Of != nil && after.Of != nil {
		return j.elements[before.Of] == j.elements[after.Of]
	}
	return before.Of == nil && after.Of == nil && before.Name == after.Name
}

// firstMoved returns the first position that no longer has the same parameter, or -1.
func (j *judge) firstMoved(before, after []api.Param) int {
	for i, param := range before {
		if i == len(after) || !j.isSameParam(param, after[i]) {
			return i
		}
	}
	return -1
}

// losesAnyDefault reports whether a call must now give a parameter that stands for no input.
// The new list must not be the shorter one.
func (j *judge) losesAnyDefault(before, after []api.Param) bool {
	for i, param := range before {
		if j.LosesDefault(param, after[i]) {
			return true
		}
	}
	return false
}

// keepsNames reports whether each old parameter can still be given by name.
func (j *judge) keepsNames(before []api.Param, after *api.Decl) bool {
	inputs := map[*element]bool{}
	names := map[string]bool{}
	for _, param := range after.Params {
		inputs[j.inputOf(param)] = true
		names[param.Name] = true
	}
	return !slices.ContainsFunc(before, func(param api.Param) bool {
		return !names[param.Name] && (param.Of == nil || !inputs[j.inputOf(param)])
	})
}

// sameTypes reports whether a compiler would take the old arguments for the new parameters.
func sameTypes(before, after []api.Param) bool {
	return slices.EqualFunc(before, after, func(a, b api.Param) bool {
		return api.Same(a.Type, b.Type) && (b.Optional || !a.Optional)
	})
}

// describeParameters says why a declaration takes other parameters, in words that hold for every language.
func describeParameters(e *element) string {
	before, after := versions[model.Function](e)
	switch {
	case before == nil:
		return "has other parameters for a lookup"
	case len(before.Params()) == 0 && len(after.Params()) > 0:
		return "gained its first input"
	case before.MultiArgument || after.MultiArgument:
		return "changed its `multiArgumentInputs`"
	default:
		return "takes other parameters"
	}
}

func describeShift(before, after []api.Param, at int) string {
	if at < 0 || at >= len(after) {
		return "takes fewer arguments by position"
	}
	return "has shifted parameters: an argument given by position for " + Quote(before[at].Name) +
		" now goes to " + Quote(after[at].Name)
}
