package python

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// union leaves the pulumi.Input off each member if there is one around the whole.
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

// outputUnion returns what the runtime makes of a union. A relaxed enum is read as its base type.
func (t typer) outputUnion(of *model.Union) *api.Type {
	for _, member := range of.Members {
		if member.Kind == model.KindEnum {
			return t.word(primitives[member.Enum.Base])
		}
	}
	if isDecidable(of) {
		return t.union(of, form{shape: outputShape}, false)
	}
	return t.bare(cmp.Or(of.Default, &model.Type{}), form{shape: outputShape})
}

// isMisannotated reports whether an output has a union that is annotated as a primitive, as in Pulumi's SDKs,
// though it can be a list or a dict. The runtime would raise on those.
func isMisannotated(of *model.Type) bool {
	for of.Elem != nil {
		of = of.Elem
	}
	if of.Kind != model.KindUnion || !slices.ContainsFunc(of.Union.Members, isCompound) {
		return false
	}
	hasEnum := slices.ContainsFunc(of.Union.Members, func(member *model.Type) bool { return member.Kind == model.KindEnum })
	return hasEnum || of.Union.Default != nil && primitives[of.Union.Default.Kind] != "" && !isDecidable(of.Union)
}

func isCompound(of *model.Type) bool {
	return of.Elem != nil || of.Kind == model.KindObject || of.Kind == model.KindUnion && slices.ContainsFunc(of.Union.Members, isCompound)
}

// isDecidable reports whether a value on the wire can fit only one member of a union. The runtime
// then builds that member's class from it. Any other output is left as it came.
func isDecidable(union *model.Union) bool {
	d := decider{}
	told := toldApart(union.Members)
	var earlier, earlierOthers []*model.Type
	for _, member := range union.Members {
		if member.Kind == model.KindUnion && !isDecidable(member.Union) {
			return false
		}
		rivals := earlier
		if told[member] {
			rivals = earlierOthers
		} else {
			earlierOthers = append(earlierOthers, member)
		}
		if slices.ContainsFunc(rivals, func(other *model.Type) bool { return !d.disjoint(allOf(member), allOf(other)) }) {
			return false
		}
		earlier = append(earlier, member)
	}
	return true
}

// toldApart returns members that need not be compared with each other, which would take quadratic time.
// Each requires a property that no other object has, or with a constant that no other can have.
func toldApart(members []*model.Type) map[*model.Type]bool {
	type tag struct{ name, constant string }
	tagOf := func(p *model.Property) tag {
		if p.Const == nil || p.Type.Kind != model.KindString {
			return tag{name: p.Name}
		}
		return tag{p.Name, literal(p.Const)}
	}
	objects := slices.DeleteFunc(slices.Clone(members), func(t *model.Type) bool { return t.Kind != model.KindObject })
	names := map[string]int{}
	tags := map[tag]int{}
	for _, member := range objects {
		for _, p := range member.Object.Properties {
			names[p.Name]++
			tags[tagOf(p)]++
		}
	}
	told := map[*model.Type]bool{}
	for _, member := range objects {
		told[member] = slices.ContainsFunc(member.Object.Properties, func(p *model.Property) bool {
			return p.Required && (names[p.Name] == 1 || tags[tagOf(p)] == 1 && tags[tag{name: p.Name}] == 0)
		})
	}
	return told
}

// decider remembers its verdict on each pair of objects. A pair that it is still comparing counts as overlapping.
type decider map[[2]*model.Object]bool

// values is a type, narrowed to a constant if that is not nil.
type values struct {
	*model.Type
	constant model.Value
}

func allOf(of *model.Type) values { return values{Type: of} }

func valuesOf(p *model.Property) values { return values{p.Type, p.Const} }

// disjoint reports whether no value is in both.
func (d decider) disjoint(a, b values) bool {
	switch {
	case a.IsAny() || b.IsAny():
		return false
	case a.Kind == model.KindUnion:
		return !slices.ContainsFunc(a.Union.Members, func(member *model.Type) bool { return !d.disjoint(allOf(member), b) })
	case b.Kind == model.KindUnion, a.Kind == model.KindMap && b.Kind == model.KindObject:
		return d.disjoint(b, a)
	case a.Kind == model.KindObject && b.Kind == model.KindObject:
		return d.disjointObjects(a.Object, b.Object)
	case a.Kind == model.KindObject && b.Kind == model.KindMap:
		return slices.ContainsFunc(a.Object.Properties, func(p *model.Property) bool {
			return p.Required && d.disjoint(valuesOf(p), allOf(b.Elem))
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

// rulesOut reports whether a requires a property that b lacks, or gives other values.
func (d decider) rulesOut(a, b *model.Object) bool {
	byName := func(a, b *model.Property) int { return cmp.Compare(a.Name, b.Name) }
	return slices.ContainsFunc(a.Properties, func(p *model.Property) bool {
		if !p.Required {
			return false
		}
		at, isDeclared := slices.BinarySearchFunc(b.Properties, p, byName)
		return !isDeclared || d.disjoint(valuesOf(p), valuesOf(b.Properties[at]))
	})
}

func wireKind(of *model.Type) model.Kind {
	if of.Primitive() == model.KindInteger {
		return model.KindNumber
	}
	return of.Primitive()
}

// literals returns the few values that a constant or an enum allows, sorted, and nil for any other type.
func (v values) literals() []string {
	if v.constant != nil {
		return []string{literal(v.constant)}
	}
	var literals []string
	if v.Kind == model.KindEnum {
		for _, member := range v.Enum.Members {
			literals = append(literals, literal(member.Value))
		}
	}
	slices.Sort(literals)
	return literals
}

func disjointLiterals(a, b []string) bool {
	return a != nil && b != nil && !slices.ContainsFunc(a, func(value string) bool {
		_, found := slices.BinarySearch(b, value)
		return found
	})
}

// mayHaveListInUnion reports whether a class of an SDK may have a property in which a union can be a list.
// It assumes so for a package that refers to others, since the SDK's classes can then hold their classes.
func mayHaveListInUnion(pkg *model.Package) bool {
	found := len(pkg.Referenced) > 0
	search := func(properties []*model.Property) {
		for _, property := range properties {
			found = found || hasListInUnion(property.Type)
		}
	}
	for _, resource := range pkg.AllResources() {
		search(resource.Inputs)
		search(resource.StateInputs())
		search(resource.Outputs)
	}
	for _, o := range pkg.Objects {
		search(o.Properties)
	}
	for _, function := range pkg.AllFunctions() {
		if function.Reply != nil {
			search(function.Reply.Properties)
		}
	}
	return found
}

func hasListInUnion(of *model.Type) bool {
	for of.Elem != nil {
		of = of.Elem
	}
	return of.Kind == model.KindUnion && slices.ContainsFunc(of.Union.Members, func(member *model.Type) bool {
		return member.Kind == model.KindArray || member.IsAny() || hasListInUnion(member)
	})
}
