package impact

import (
	"iter"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file finds where a stack uses a subject, or may use it.

// declared yields the instances of a resource that a program or a plugin declares.
func (s *survey) declared(resource model.Element) iter.Seq[*instance] {
	schema, _ := resource.(*model.Resource)
	return func(yield func(*instance) bool) {
		for _, in := range s.instancesOf[schema] {
			if !in.IsDefaultProvider && !yield(in) {
				return
			}
		}
	}
}

// inputs yields the site of a property in each object that could have it, whether or not the object does.
func (q *inquiry) inputs(yield func(site) bool) {
	property, isProperty := q.element().(*model.Property)
	if !isProperty || !q.IsWritten {
		return
	}
	for _, object := range q.holders() {
		if !yield(object.field(property)) {
			return
		}
	}
}

// given yields the sites of [inquiry.inputs] at which the program gives a value, or may.
func (q *inquiry) given(yield func(site) bool) {
	for at := range q.inputs {
		if at.value.IsSet() && !yield(at) {
			return
		}
	}
}

// holders returns the sites of the objects that a property belongs to.
func (q *inquiry) holders() []site {
	if q.Slot == diff.FieldSlot {
		return q.sites[q.Owner]
	}
	resource, _ := q.Owner.(*model.Resource)
	if q.Slot == diff.ConfigSlot {
		resource = q.Old.Package.Provider
	}
	var roots []site
	for _, in := range q.instancesOf[resource] {
		isHolder := q.Slot == diff.InputSlot && !in.IsExternal ||
			q.Slot == diff.LookupSlot && in.IsExternal ||
			q.Slot == diff.ConfigSlot && in.IsDefaultProvider
		if isHolder {
			roots = append(roots, in.root())
		}
	}
	return roots
}

// mayBeRead reports each output through which the program could reach the subject.
func (q *inquiry) mayBeRead(o outcome) {
	property, isProperty := q.Before.(*model.Property)
	if q.Before == nil || isProperty && !q.IsRead {
		return
	}
	if q.Slot == diff.OutputSlot {
		for in := range q.declared(q.Owner) {
			q.reportOutput(in, pathTo(property), o)
		}
	}
	if model.UseOf(q.Owner).Has(model.InResourceOutputs) {
		q.mayBeReadInside(property, o)
	}
}

// mayBeReadInside is for a subject that is a type or a part of one. The property is nil unless it is a field.
func (q *inquiry) mayBeReadInside(property *model.Property, o outcome) {
	for _, resource := range q.usedResources {
		path, isReached := q.routesFromOutputs(resource)[q.Owner]
		if !isReached {
			continue
		}
		if property != nil {
			path = path.toField(property)
		}
		for in := range q.declared(resource) {
			q.reportOutput(in, path, o)
		}
	}
}

// mayBeCalled reports a subject that the program could reach in a way that leaves no trace: through a function,
// a method or the config, or by naming a type that nothing in the schema uses.
func (q *inquiry) mayBeCalled(o outcome) {
	function, isOfFunction := q.Owner.(*model.Function)
	switch {
	case isOfFunction && function.Receiver != nil:
		for in := range q.declared(function.Receiver) {
			q.reportWhole(in.Resource, o)
		}
	case isOfFunction, q.isTraceless():
		q.reportWhole(nil, o)
	}
}

func (q *inquiry) isTraceless() bool {
	const forReading = model.InFunctionResult | model.InConfig
	use := model.UseOf(q.Owner)
	switch q.Owner.(type) {
	case *model.Object, *model.Enum:
		isWritten := q.IsWritten || q.Slot == diff.NoSlot
		isRead := q.IsRead || q.Slot == diff.NoSlot
		return use == 0 || isWritten && use.Has(model.InFunctionInputs) || isRead && use.Has(forReading)
	default:
		return q.Slot == diff.ConfigSlot && q.IsRead
	}
}

// firstSites returns each instance's first site of a type, for findings that are the same wherever the type is.
func (q *inquiry) firstSites() []site {
	var sites []site
	for _, at := range q.sites[q.Owner] {
		isRepeat := len(sites) > 0 && sites[len(sites)-1].instance == at.instance
		if !isRepeat && !at.instance.IsDefaultProvider {
			sites = append(sites, at)
		}
	}
	return sites
}
