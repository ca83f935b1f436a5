package diff

import (
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file judges what only an SDK with a lock has: gaps among parameters, and forwarders.

func hasGap(callable *api.Decl) bool {
	return slices.ContainsFunc(callable.Params, func(param api.Param) bool { return param.IsGap })
}

// ruleForGaps is [judge.ruleForCall] for a function that has a gap in either version. Its arguments may be given by
// name, and so old calls go wrong only if a position now has another parameter.
func (j *judge) ruleForGaps(call *symbolPair) (rule *Rule, text string) {
	after := call.after.Params
	for i, param := range call.before.Params {
		isKept := i < len(after) && (j.isSameParam(param, after[i]) || after[i].IsGap)
		isGone := param.Of != nil && j.elements[param.Of] != nil && !j.elements[param.Of].isPaired()
		if !param.Internal && !isKept && !isGone {
			return ParametersShifted, describeShift(call.before.Params, after, i)
		}
	}
	return nil, ""
}

// forwarders has the declarations of an SDK's forwarders, by their qualified names.
type forwarders map[string]*symbolPair

func (j *judge) forwardersOf(sdk *plan.SDK) forwarders {
	found := forwarders{}
	for file, d := range sdk.ForwarderDecls {
		e := j.elements[targetOf(d)]
		found[d.Qualified()] = &symbolPair{symbolKey: symbolKey{of: e, holder: e, role: d.Role}, before: d, file: file}
	}
	return found
}

// targetOf returns the resource that a forwarder's declaration leads to.
func targetOf(d *api.Decl) *model.Resource {
	if method, isOfMethod := d.Of.(*model.Function); isOfMethod {
		return method.Receiver.Successor
	}
	return d.Of.(*model.Resource).Successor
}

// isForwarded reports whether old code that names a renamed symbol still works, because of a forwarder.
func (j *judge) isForwarded(pair *symbolPair) bool {
	top := pair.before
	for top.Owner != nil {
		top = top.Owner
	}
	forwarder := j.forwarders[top.Qualified()]
	if forwarder == nil || pair.before.Member != nil {
		return false
	}
	if j.referenced == nil {
		j.referenced = j.findReferenced()
	}
	// A class of its own does not fit where a property has the resource as its type.
	return forwarder.before.IsAlias || !j.referenced[forwarder.of.before]
}

// findReferenced returns the resources of the old version that a property or a result has as its type.
func (m *matching) findReferenced() map[model.Element]bool {
	referenced := map[model.Element]bool{}
	note := func(leaf *model.Type) { referenced[leaf.Element()] = leaf.Resource != nil }
	for _, e := range m.properties {
		e.before.(*model.Property).Type.Leaves(note)
	}
	for _, f := range m.before.AllFunctions() {
		if f.Returns != nil {
			f.Returns.Leaves(note)
		}
	}
	return referenced
}

// judgeForwarders reports the former names that are gone, as they are after gen lock --reset.
func (j *judge) judgeForwarders() {
	before := j.forwardersOf(j.oldSDK)
	var lost []*symbolPair
	for _, name := range slices.Sorted(maps.Keys(before)) {
		pair := before[name]
		// A resource that moves back has its former names again. One that is removed has a finding of its own.
		isBack := j.newNames[name] != nil && j.newNames[name].of.owner == pair.of.owner
		if j.forwarders[name] == nil && !isBack && pair.of.isPaired() {
			lost = append(lost, pair)
		}
	}
	for _, symbols := range byElement(lost) {
		var tokens []string
		for _, pair := range symbols {
			if r, isResource := pair.before.Of.(*model.Resource); isResource {
				tokens = append(tokens, Quote(r.FormerToken))
			}
		}
		if len(tokens) > 0 {
			slices.Sort(tokens)
			text := "no longer has the names that it had as " + english.List(slices.Compact(tokens))
			j.report(nameChanged, symbols[0].of, "forwarder", text).show(symbols)
		}
	}
}

// Matching returns the entries that accept one of some changes.
func Matching(entries []Acceptance, changes []Change) []Acceptance {
	return filter(entries, func(entry Acceptance) bool {
		return slices.ContainsFunc(changes, func(c Change) bool { return entry.covers(&c) })
	})
}
