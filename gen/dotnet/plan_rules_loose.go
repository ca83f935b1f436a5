package dotnet

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file is for loose objects, which are objects that no class of the SDK applies the rules to. One kind is a type
// of another package, whose class may come from any generator, or be missing. The other is a member of a union that
// C# spells as object, for which a program may give a dictionary. Most SDKs have neither.

// looseObjects is what an SDK needs for its loose objects.
type looseObjects struct {
	// changed has the object types with a default, a constant or a secret, at any depth.
	changed map[*model.Object]bool
	// methods names the method that describes each type that can be loose.
	methods map[*model.Object]string
	// first is the first input that has a type with a method, or nil.
	first *model.Property
}

// looseType is the method that describes the rules of a type whose objects can be loose.
type looseType struct {
	of     *model.Object
	method string
	// classes are the full names of the classes that a program can give for the type.
	classes []string
	rules   []rules.Rule
}

// subjects returns each set of properties that programs give together, once for all its classes.
func (p *planner) subjects() []rules.Subject {
	var all []rules.Subject
	for _, r := range plan.Emitted(p.pkg, p.pkg.AllResources()) {
		all = append(all, rules.InputsOf(r), rules.StateOf(r))
	}
	for _, f := range plan.Emitted(p.pkg, p.pkg.AllFunctions()) {
		all = append(all, rules.ParamsOf(f))
	}
	for _, o := range plan.Emitted(p.pkg, p.pkg.Objects) {
		if p.usage.emitted.Has(o, inputShape) || p.usage.emitted.Has(o, plainShape) {
			all = append(all, rules.PropertiesOf(o))
		}
	}
	return all
}

// findLooseObjects settles which object types need a description in the SDK.
func (p *planner) findLooseObjects(subjects []rules.Subject) {
	p.loose = looseObjects{changed: p.rules.ChangedObjects(subjects), methods: map[*model.Object]string{}}
	taken := newPrivateNames(objectTypesName, looseObjectsName, utilitiesName)
	maps.Copy(taken, objectMembers)
	for _, subject := range subjects {
		for i, property := range subject.Properties {
			if p.hasLooseObjects(property.Type) {
				p.nameLooseMethods(p.rules.Rules(subject)[i].Shape, taken)
			}
			if p.loose.first == nil && len(p.loose.methods) > 0 {
				p.loose.first = property
			}
		}
	}
}

// nameLooseMethods names a method for each object type that a shape leads to. The shape may be nil.
func (p *planner) nameLooseMethods(shape *rules.Shape, taken privateNames) {
	if shape == nil {
		return
	}
	for _, o := range shape.Objects {
		if p.loose.methods[o] != "" {
			continue
		}
		wanted := shorten(typeName(o.Name))
		p.loose.methods[o] = taken.take(wanted)
		for _, rule := range p.rules.Rules(rules.PropertiesOf(o)) {
			p.nameLooseMethods(rule.Shape, taken)
		}
	}
	p.nameLooseMethods(shape.Items, taken)
	p.nameLooseMethods(shape.Values, taken)
}

// hasLooseObjects reports whether a value of a type can have a loose object with rules, outside the SDK's classes.
func (p *planner) hasLooseObjects(t *model.Type) bool {
	switch t.Kind {
	case model.KindArray, model.KindMap:
		return p.hasLooseObjects(t.Elem)
	case model.KindObject:
		return p.loose.changed[t.Object] && !p.pkg.Owns(&t.Object.Decl)
	case model.KindUnion:
		hasRules := func(leaf *model.Type) bool { return p.loose.changed[leaf.Object] }
		if !t.HasLeaf(hasRules) {
			return false
		}
		return p.valueType(t, inputShape) == anyType || slices.ContainsFunc(t.Union.Members, p.hasLooseObjects)
	default:
		return false
	}
}

func (p *planner) planLooseTypes() []looseType {
	var all []looseType
	for o, method := range p.loose.methods {
		described := looseType{of: o, method: method, rules: p.rules.Rules(rules.PropertiesOf(o))}
		for _, s := range []shape{inputShape, stateShape, plainShape} {
			if class := p.objectClass(o, s); class != nil {
				described.classes = append(described.classes, unescaped(p.refer(class).Package+"."+class.Public))
			}
		}
		described.classes = slices.Compact(described.classes)
		all = append(all, described)
	}
	slices.SortFunc(all, func(a, b looseType) int { return strings.Compare(a.method, b.method) })
	return all
}
