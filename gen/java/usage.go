package java

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// shape is a form that a type takes, and the role of its class.
type shape = api.Role

const (
	// inputShape takes an Output for each property that the schema does not call "plain".
	inputShape = api.Input
	// plainShape is what the plain form of a function takes, and what a config variable gives.
	plainShape  = api.PlainInput
	outputShape = api.Output
)

var shapes = []shape{outputShape, inputShape, plainShape}

// form is one class of an object type or an enum. An enum has only the role [api.Enum].
type form struct {
	of    model.Element
	shape shape
}

type moduleMember struct{ module, name string }

// usage says which classes the types of a package get.
type usage struct {
	pkg   *model.Package
	twins twins
	// ranks has each class with the rank of its claim to a name, and emitted those that a subset needs.
	ranks   map[form]int
	emitted map[form]int
	// forConfig has the types whose plain class only the configuration needs. That class is one to read.
	forConfig map[model.Element]bool
	// declared has the name of every object type.
	declared map[moduleMember]bool
}

func findUsage(pkg *model.Package, twins twins) *usage {
	u := &usage{pkg: pkg, twins: twins, forConfig: map[model.Element]bool{}, declared: map[moduleMember]bool{}}
	for _, o := range pkg.Objects {
		u.declared[moduleMember{o.Module, typeName(o.Name)}] = true
	}
	u.ranks = u.walk(func(d *model.Decl) bool { return !d.Overlay })
	u.emitted = u.walk(pkg.Emits)
	return u
}

// marker finds the classes that some declarations need.
type marker struct {
	*usage
	found map[form]int
	rank  int
}

// walk starts with what Pulumi's SDKs have, so that a class has the best rank of all its uses.
func (u *usage) walk(isWanted func(*model.Decl) bool) map[form]int {
	m := &marker{u, map[form]int{}, rankDeclared}
	resources := slices.DeleteFunc(slices.Clone(u.pkg.AllResources()), func(r *model.Resource) bool { return !isWanted(&r.Decl) })
	functions := slices.DeleteFunc(slices.Clone(u.pkg.Functions), func(f *model.Function) bool { return !isWanted(&f.Decl) })
	for _, r := range resources {
		m.properties(r.Inputs, inputShape)
		m.properties(r.StateInputs(), inputShape)
		m.properties(r.Outputs, outputShape)
	}
	for _, f := range functions {
		m.properties(f.Params(), inputShape)
		m.properties(f.Params(), plainShape)
		if result := f.InlineResult(); result != nil {
			m.properties(result.Properties, outputShape)
		}
	}
	m.config()
	m.rank = rankAdded
	for _, r := range resources {
		functions = append(functions, slices.DeleteFunc(slices.Clone(r.Methods), func(f *model.Function) bool { return !isWanted(&f.Decl) })...)
	}
	for _, f := range functions {
		m.properties(f.Params(), inputShape)
		if f.Returns != nil {
			f.Returns.Leaves(func(leaf *model.Type) { m.mark(leaf.Element(), outputShape) })
		}
	}
	m.unused(isWanted)
	return m.found
}

func (m *marker) config() {
	for _, variable := range m.pkg.Config {
		variable.Type.Leaves(func(leaf *model.Type) {
			kept := m.twins.kept(leaf.Element())
			// The walk of the whole package, which is the first, decides this for any subset.
			if _, isInput := m.found[form{kept, plainShape}]; m.ranks == nil && leaf.Object != nil && !isInput {
				m.forConfig[kept] = true
			}
			m.mark(kept, plainShape)
		})
	}
}

// unused marks the types that are there for other packages, or for overlays.
func (m *marker) unused(isWanted func(*model.Decl) bool) {
	m.rank = rankUnused
	for _, o := range m.pkg.Objects {
		if o.Use == 0 && isWanted(&o.Decl) {
			for _, s := range shapes {
				m.mark(o, s)
			}
		}
	}
	for _, e := range m.pkg.Enums {
		if isWanted(&e.Decl) {
			m.mark(e, api.Enum)
		}
	}
}

func (m *marker) properties(properties []*model.Property, s shape) {
	for _, p := range properties {
		p.Type.Leaves(func(leaf *model.Type) { m.mark(leaf.Element(), s) })
	}
}

func (m *marker) mark(of model.Element, s shape) {
	switch of := m.twins.kept(of).(type) {
	case *model.Enum:
		m.found[form{of, api.Enum}] = rankDeclared
	case *model.Object:
		if _, isMarked := m.found[form{of, s}]; !isMarked && m.pkg.Owns(&of.Decl) {
			m.found[form{of, s}] = m.rank
			m.properties(of.Properties, m.inside(of, s))
		}
	}
}

// inside returns the shape of the properties in one of a type's classes.
func (u *usage) inside(o *model.Object, s shape) shape {
	if s == plainShape && u.forConfig[o] {
		return outputShape
	}
	return s
}

func (u *usage) emits(of model.Element, s shape) bool {
	_, isEmitted := u.emitted[form{of, s}]
	return isEmitted
}
