package setup

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// inputChange is an input that our SDKs send or mark, and that some of Pulumi's do not.
type inputChange struct {
	resource *model.Resource
	// path leads from the resource's inputs, as in rules[*].port.
	path     string
	omission plan.Omission
	// canReplace is set if the schema says that the change can replace the resource, or what a provider made.
	canReplace bool
}

// inputSearch goes through the inputs of one resource. Types may hold themselves,
// so it enters an object type only once for each value of [within].
type inputSearch struct {
	resource *model.Resource
	// marksOwnSecrets is set for a provider that marks secrets itself, so that marking them changes nothing.
	marksOwnSecrets bool
	seen            map[visit]bool
	found           []inputChange
}

type visit struct {
	object *model.Object
	within
}

// within is what the properties on the way to a value say of it.
type within struct {
	isSecret, isInCollection bool
	// forcesReplacement says that the provider replaces on a change, and replacesOnChanges that the engine does.
	forcesReplacement, replacesOnChanges bool
}

func findInputChanges(pkg *model.Package, isBridged bool) []inputChange {
	var changes []inputChange
	for _, resource := range pkg.AllResources() {
		if !pkg.Emits(&resource.Decl) {
			continue
		}
		search := &inputSearch{resource: resource, marksOwnSecrets: isBridged, seen: map[visit]bool{}}
		for _, input := range resource.Inputs {
			search.input(input)
		}
		changes = append(changes, search.found...)
	}
	return changes
}

func (s *inputSearch) input(input *model.Property) {
	outer := within{replacesOnChanges: slices.Contains(s.resource.ReplacePaths, input.Name)}
	inner := outer.enter(input)
	kind := input.Type.Primitive()
	switch {
	case !input.Secret:
	case input.Type.Plain:
		s.add(input.Name, plan.PlainSecret, inner)
	case kind == model.KindBoolean || kind == model.KindInteger || kind == model.KindNumber:
		s.add(input.Name, plan.FalsySecret, inner)
	}
	if input.Secret && !input.Type.Plain && !input.HasDefault() && input.Const == nil {
		s.add(input.Name, plan.Secret, inner)
	}
	s.value(input.Name, input.Type, inner)
}

func (w within) enter(property *model.Property) within {
	w.isSecret = w.isSecret || property.Secret
	w.forcesReplacement = w.forcesReplacement || property.WillReplaceOnChanges
	w.replacesOnChanges = w.replacesOnChanges || property.ReplaceOnChanges
	return w
}

func (s *inputSearch) value(path string, of *model.Type, w within) {
	switch of.Kind {
	case model.KindArray, model.KindMap:
		w.isInCollection = true
		s.value(path+"[*]", of.Elem, w)
	case model.KindUnion:
		w.isInCollection = true
		for _, member := range of.Union.Members {
			s.value(path, member, w)
		}
	case model.KindObject:
		if s.seen[visit{of.Object, w}] {
			return
		}
		s.seen[visit{of.Object, w}] = true
		for _, property := range of.Object.Properties {
			s.property(path+"."+property.Name, property, w)
		}
	default:
	}
}

func (s *inputSearch) property(path string, property *model.Property, outer within) {
	inner := outer.enter(property)
	if property.Secret && !outer.isSecret {
		s.add(path, plan.NestedSecret, inner)
	}
	switch {
	case property.Const != nil && !property.Required:
		s.add(path, plan.NestedConstant, inner)
	case property.HasDefault() && outer.isInCollection:
		s.add(path, plan.CollectedDefault, inner)
	case property.HasDefault():
		s.add(path, plan.NestedDefault, inner)
	}
	s.value(path, property.Type, inner)
}

// add records a change once. One that only marks a value as secret leaves the value as it was, so it does not count
// as a reason for the provider to replace the resource. The engine may still do so.
func (s *inputSearch) add(path string, omission plan.Omission, w within) {
	canReplace := s.resource.IsProvider || w.replacesOnChanges
	if omission.IsMark() {
		canReplace = canReplace && !s.marksOwnSecrets
	} else {
		canReplace = canReplace || w.forcesReplacement
	}
	change := inputChange{resource: s.resource, path: path, omission: omission, canReplace: canReplace}
	if !slices.Contains(s.found, change) {
		s.found = append(s.found, change)
	}
}
