package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// judgeCalls judges the order and number of parameters. Their types are those of their inputs.
func (s symbolJudge) judgeCalls(symbols []*symbolPair) {
	e := &symbols[0].of.owner.element
	changed := false
	for _, p := range keep(symbols, func(p *symbolPair) bool { return p.isCallable() && p.isPaired() }) {
		before := s.positional(p.before)
		after := s.positional(p.after)
		moved := s.firstMoved(before, after)
		switch {
		case moved < 0 && s.OptionalParams && !keepsOptional(before, after):
			changed = true
			s.report(parametersChanged, e, "parameters", "can no longer be given no arguments").show([]*symbolPair{p})
		case moved < 0 && (len(after) == len(before) || after[len(before)].Optional && (s.Subtyping || s.OptionalParams)):
		case s.Keywords && s.keepsNames(before, p.after), moved >= 0 && !s.Keywords && sameTypes(before, after):
			s.report(parametersShifted, e, "parameters", describeShift(before, after, moved)).show([]*symbolPair{p})
		default:
			changed = true
			s.report(parametersChanged, e, "parameters", describeParameters(e)+", so old calls do not fit").show([]*symbolPair{p})
		}
	}
	s.broken[e] = s.broken[e] || changed
}

// positional returns the parameters that a program may give by position, less those that are
// accounted for by a break that has been reported.
func (s symbolJudge) positional(callable *api.Decl) []api.Param {
	isBroken := s.broken[s.elements[callable.Of]]
	return slices.DeleteFunc(slices.Clone(callable.Params), func(param api.Param) bool {
		if input := s.inputOf(param); input != nil {
			return param.KeywordOnly || s.broken[input]
		}
		return param.KeywordOnly || param.Internal || isBroken
	})
}

func (s symbolJudge) sameParam(before, after api.Param) bool {
	if before.Of != nil && after.Of != nil {
		return s.elements[before.Of] == s.elements[after.Of]
	}
	return before.Of == nil && after.Of == nil && before.Name == after.Name
}

// firstMoved returns the position of the first parameter that now has another's place, or -1.
func (s symbolJudge) firstMoved(before, after []api.Param) int {
	for i, param := range before {
		if i == len(after) || !s.sameParam(param, after[i]) {
			return i
		}
	}
	return -1
}

// keepsOptional reports whether a call may still leave out what it could, of the parameters that stand for no input.
func keepsOptional(before, after []api.Param) bool {
	return slices.EqualFunc(before, after[:len(before)], func(a, b api.Param) bool { return a.Of != nil || b.Optional || !a.Optional })
}

// keepsNames reports whether each parameter can still be given by name.
func (s symbolJudge) keepsNames(before []api.Param, after *api.Decl) bool {
	inputs := map[*element]bool{}
	others := map[string]bool{}
	for _, param := range after.Params {
		inputs[s.inputOf(param)] = true
		others[param.Name] = true
	}
	return !slices.ContainsFunc(before, func(param api.Param) bool {
		return !others[param.Name] && (param.Of == nil || !inputs[s.inputOf(param)])
	})
}

// sameTypes reports whether a compiler would take the old arguments for the new parameters.
func sameTypes(before, after []api.Param) bool {
	return slices.EqualFunc(before, after, func(a, b api.Param) bool { return api.Same(a.Type, b.Type) && (b.Optional || !a.Optional) })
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
	return "has shifted parameters: an argument given by position for " + quote(before[at].Name) + " now goes to " + quote(after[at].Name)
}
