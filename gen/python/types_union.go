package python

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// union leaves the pulumi.Input off each member if isWrapped says that the whole union is inside one.
func (t typer) union(of *model.Union, f form, isWrapped bool) *api.Type {
	members := make([]*api.Type, len(of.Members))
	for i, member := range of.Members {
		switch {
		case !isWrapped || f.shape != inputShape:
			members[i] = t.typeOf(member, f, false)
		case member.Kind == model.KindUnion:
			members[i] = t.union(member.Union, f, false)
		default:
			members[i] = t.bare(member, f)
		}
	}
	return api.UnionOf(syntax.Distinct(members)...)
}

// outputUnion returns the type that the runtime reads a union as. A union with an enum is read as the enum's base type.
// A union whose members the runtime cannot read is the "type" beside its "oneOf", or else Any.
func (t typer) outputUnion(of *model.Type) *api.Type {
	if enum := of.EnumInUnion(); enum != nil {
		return t.word(primitives[enum.Base])
	}
	if readsMembers(of, t.runtime) {
		return t.union(of.Union, form{shape: outputShape}, false)
	}
	return t.bare(cmp.Or(of.Union.Default, &model.Type{}), form{shape: outputShape})
}

// readsMembers reports whether the runtime can read an output as the members of a union.
// An older runtime raises on a dict whose annotation is a union.
func readsMembers(of *model.Type, runtime plan.Runtime) bool {
	return isDecidable(of.Union) && (!of.CanBe(model.KindObject, model.KindMap) || runtime.Has(dictInUnionSince))
}

// isMisannotated reports whether an output has a union that is annotated as a primitive, as in Pulumi's SDKs,
// though it can be a list or a dict. The runtime would raise on such a value.
func isMisannotated(of *model.Type, runtime plan.Runtime) bool {
	of = of.Innermost()
	if of.Kind != model.KindUnion || !of.CanBe(model.KindObject, model.KindMap, model.KindArray) {
		return false
	}
	hasPrimitiveDefault := of.Union.Default != nil && primitives[of.Union.Default.Kind] != ""
	return of.EnumInUnion() != nil || hasPrimitiveDefault && !readsMembers(of, runtime)
}

// isDecidable reports whether a value on the wire can fit only one member of a union. The runtime
// then builds that member's class from it. Any other output is left as it came.
// For example, "string | Cat" is decidable, but "Cat | Dog" is not if neither type requires a property.
func isDecidable(union *model.Union) bool {
	d := decider{}
	isTagged := taggedMembers(union.Members)
	var earlier, earlierUntagged []*model.Type
	for _, member := range union.Members {
		if member.Kind == model.KindUnion && !isDecidable(member.Union) {
			return false
		}
		rivals := earlier
		if isTagged[member] {
			rivals = earlierUntagged
		} else {
			earlierUntagged = append(earlierUntagged, member)
		}
		overlaps := func(rival *model.Type) bool { return !d.disjoint(allOf(member), allOf(rival)) }
		if slices.ContainsFunc(rivals, overlaps) {
			return false
		}
		earlier = append(earlier, member)
	}
	return true
}

// taggedMembers returns the objects that require a property which no other object has, or a constant which no other
// object can have. Such members need not be compared with each other, which would take quadratic time.
func taggedMembers(members []*model.Type) map[*model.Type]bool {
	type tag struct{ name, constant string }
	tagOf := func(p *model.Property) tag {
		if p.Const == nil || p.Type.Kind != model.KindString {
			return tag{name: p.Name}
		}
		return tag{name: p.Name, constant: literal(p.Const)}
	}
	objects := slices.DeleteFunc(slices.Clone(members), func(t *model.Type) bool { return t.Kind != model.KindObject })
	nameCounts := map[string]int{}
	tagCounts := map[tag]int{}
	for _, member := range objects {
		for _, p := range member.Object.Properties {
			nameCounts[p.Name]++
			tagCounts[tagOf(p)]++
		}
	}
	isUniqueTag := func(p *model.Property) bool {
		hasUniqueConstant := tagCounts[tagOf(p)] == 1 && tagCounts[tag{name: p.Name}] == 0
		return p.IsAlwaysSet() && (nameCounts[p.Name] == 1 || hasUniqueConstant)
	}
	isTagged := map[*model.Type]bool{}
	for _, member := range objects {
		isTagged[member] = slices.ContainsFunc(member.Object.Properties, isUniqueTag)
	}
	return isTagged
}

// decider remembers whether each pair of objects is disjoint. A pair that it is still comparing counts as overlapping.
type decider map[[2]*model.Object]bool

// valueSet is the values of a type, or only the constant if that is not nil.
type valueSet struct {
	*model.Type
	constant model.Value
}

func allOf(of *model.Type) valueSet { return valueSet{Type: of} }

func valuesOf(p *model.Property) valueSet { return valueSet{Type: p.Type, constant: p.Const} }

// disjoint reports whether no value is in both sets.
func (d decider) disjoint(a, b valueSet) bool {
	switch {
	case a.IsAny() || b.IsAny():
		return false
	case a.Kind == model.KindUnion:
		overlaps := func(member *model.Type) bool { return !d.disjoint(allOf(member), b) }
		return !slices.ContainsFunc(a.Union.Members, overlaps)
	case b.Kind == model.KindUnion, a.Kind == model.KindMap && b.Kind == model.KindObject:
		return d.disjoint(b, a)
	case a.Kind == model.KindObject && b.Kind == model.KindObject:
		return d.disjointObjects(a.Object, b.Object)
	case a.Kind == model.KindObject && b.Kind == model.KindMap:
		return slices.ContainsFunc(a.Object.Properties, func(p *model.Property) bool {
			return p.IsAlwaysSet() && d.disjoint(valuesOf(p), allOf(b.Elem))
		})
	case a.Kind == model.KindResource && b.Kind == model.KindResource:
		return a.Resource != b.Resource
	default:
		return wireKind(a.Type) != wireKind(b.Type) || disjointLiterals(a.literals(), b.literals())
	}
}

func (d decider) disjointObjects(a, b *model.Object) bool {
	pair := [2]*model.Object{a, b}
	if _, met := d[pair]; !met {
		d[pair] = false
		d[pair] = d.rulesOut(a, b) || d.rulesOut(b, a)
	}
	return d[pair]
}

// rulesOut reports whether a requires a property that b lacks, or for which b allows only other values.
func (d decider) rulesOut(a, b *model.Object) bool {
	byName := func(a, b *model.Property) int { return cmp.Compare(a.Name, b.Name) }
	return slices.ContainsFunc(a.Properties, func(p *model.Property) bool {
		if !p.IsAlwaysSet() {
			return false
		}
		at, isDeclared := slices.BinarySearchFunc(b.Properties, p, byName)
		return !isDeclared || d.disjoint(valuesOf(p), valuesOf(b.Properties[at]))
	})
}

// wireKind returns the kind of a type on the wire, which has no integers.
func wireKind(of *model.Type) model.Kind {
	if of.Primitive() == model.KindInteger {
		return model.KindNumber
	}
	return of.Primitive()
}

// literals returns the few values that a constant or an enum allows. It is empty for any other type.
func (v valueSet) literals() map[string]bool {
	if v.constant != nil {
		return map[string]bool{literal(v.constant): true}
	}
	literals := map[string]bool{}
	if v.Kind == model.KindEnum {
		for _, member := range v.Enum.Members {
			literals[literal(member.Value)] = true
		}
	}
	return literals
}

func disjointLiterals(a, b map[string]bool) bool {
	for value := range a {
		if b[value] {
			return false
		}
	}
	return len(a) > 0 && len(b) > 0
}

// firstListInUnion returns the first property of a class in which a union can be a list, or nil.
func firstListInUnion(pkg *model.Package) model.Element {
	var lists [][]*model.Property
	for _, resource := range pkg.AllResources() {
		lists = append(lists, resource.Inputs, resource.StateInputs(), resource.Outputs)
	}
	for _, o := range pkg.Objects {
		lists = append(lists, o.Properties)
	}
	for _, function := range pkg.AllFunctions() {
		if function.Reply != nil {
			lists = append(lists, function.Reply.Properties)
		}
	}
	for _, properties := range lists {
		for _, property := range properties {
			if hasListInUnion(property.Type) {
				return property
			}
		}
	}
	return nil
}

func hasListInUnion(of *model.Type) bool {
	of = of.Innermost()
	return of.Kind == model.KindUnion && slices.ContainsFunc(of.Union.Members, func(member *model.Type) bool {
		return member.Kind == model.KindArray || member.IsAny() || hasListInUnion(member)
	})
}
