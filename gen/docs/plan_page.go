package docs

import (
	"cmp"
	"iter"
	"slices"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// page is the plan of one page: what it lists, under which anchors.
type page struct {
	kind pageKind
	name string
	path string
	// module is the page above this one.
	module *page
	// of and decl are nil for the overview and for a module.
	of      model.Element
	decl    *model.Decl
	anchors names

	// inputs are also the config of the overview, and the fields or members of a type.
	inputs, outputs, state list
	methods                []*method
	// types are shown in full, and moreTypes are left to their own pages.
	types     []*shownType
	moreTypes []namedType
	// usedBy are the declarations that name a type.
	usedBy []*model.Decl

	members, submodules []*page
}

// list is the properties of one thing, or the members of an enum.
type list struct {
	// anchor is that of its heading, if it has one.
	anchor string
	rows   []row
	// roles say which form of a property to show, and typeRoles which form of the types that it has.
	roles, typeRoles []api.Role
	// returns is the result of a function, if that is not the rows.
	returns *model.Type
}

type row struct {
	// of is a *model.Property or a *model.Member.
	of     model.Element
	anchor string
	// sameAs is the anchor of an earlier row with the same name and description, or "".
	sameAs   string
	replaces bool
}

type method struct {
	of              *model.Function
	anchor          string
	inputs, outputs list
}

// The anchors of the sections that every page of a kind has.
const (
	constructorAnchor = "constructor"
	signatureAnchor   = "signature"
	methodsAnchor     = "methods"
	typesAnchor       = "types"
)

func newResourcePage(r *model.Resource, pkg *model.Package) *page {
	p := &page{kind: resourcePage, name: r.Name, of: r, decl: &r.Decl}
	if r.IsProvider {
		p.kind = providerPage
		p.name = "Provider"
	} else if r.IsComponent {
		p.kind = componentPage
	}
	p.anchors.claim(constructorAnchor)
	p.inputs = p.planList("inputs", r.Inputs, resourceInputRoles, inputTypeRoles)
	p.outputs = p.planList("outputs", r.Outputs, resourceOutputRoles, outputTypeRoles)
	if r.CanLookUp() {
		var known []*model.Property
		if r.State != nil {
			known = r.State.Properties
		}
		p.state = p.planList("lookup", known, stateRoles, inputTypeRoles)
	}
	p.relateRows()
	for _, f := range r.Methods {
		if pkg.Selects(&f.Decl) {
			p.planMethod(f)
		}
	}
	return p
}

func (p *page) planMethod(f *model.Function) {
	if p.methods == nil {
		p.anchors.claim(methodsAnchor)
	}
	m := &method{of: f, anchor: p.claimAnchor("method", f.Name)}
	m.inputs, m.outputs = p.planCall(m.anchor+"-", f, inputTypeRoles)
	p.methods = append(p.methods, m)
}

func newFunctionPage(f *model.Function) *page {
	p := &page{kind: functionPage, name: f.Name, of: f, decl: &f.Decl}
	p.anchors.claim(signatureAnchor)
	p.inputs, p.outputs = p.planCall("", f, plainTypeRoles)
	return p
}

func (p *page) planCall(prefix string, f *model.Function, typeRoles []api.Role) (inputs, outputs list) {
	inputs = p.planList(prefix+"inputs", f.Params(), parameterRoles, typeRoles)
	if result := f.InlineResult(); result != nil {
		return inputs, p.planList(prefix+"outputs", result.Properties, resultRoles, outputTypeRoles)
	}
	outputs = p.planList(prefix+"outputs", nil, nil, outputTypeRoles)
	outputs.returns = f.Returns
	return inputs, outputs
}

func (p *page) planConfig(variables []*model.Property) {
	if len(variables) > 0 {
		p.inputs = p.planList("configuration", variables, configRoles, outputTypeRoles)
	}
}

// planList puts the required inputs first, as they are what a reader has to look at.
func (p *page) planList(anchor string, properties []*model.Property, roles, typeRoles []api.Role) list {
	l := list{anchor: p.anchors.claim(anchor), roles: roles, typeRoles: typeRoles, rows: make([]row, 0, len(properties))}
	isFirst := func(property *model.Property) bool { return property.Required && l.takesInput() }
	for _, first := range []bool{true, false} {
		for _, property := range properties {
			if isFirst(property) == first {
				l.rows = append(l.rows, row{
					of: property, anchor: p.claimAnchor(l.anchor, property.Name),
					replaces: property.ReplaceOnChanges || property.WillReplaceOnChanges,
				})
			}
		}
	}
	return l
}

// takesInput reports whether "required" means that a program must give the property.
// Otherwise it means that the property is always set.
func (l *list) takesInput() bool {
	return l.typeRoles[0] != api.Output || l.roles[0] == api.Config
}

func (p *page) claimAnchor(prefix, name string) string {
	return p.anchors.claim(prefix + "-" + cmp.Or(prose.Slug(name), "unnamed"))
}

// relateRows finds the outputs and the state that only repeat an earlier row. A schema says on an
// output that a change replaces the resource, but it is the input that a program changes.
func (p *page) relateRows() {
	earlier := map[string][]*row{}
	for _, l := range []*list{&p.inputs, &p.outputs, &p.state} {
		for i := range l.rows {
			r := &l.rows[i]
			for _, other := range earlier[r.name()] {
				other.replaces = other.replaces || r.replaces && l == &p.outputs
				if r.sameAs == "" && other.docs() == r.docs() {
					r.sameAs = other.anchor
				}
			}
			earlier[r.name()] = append(earlier[r.name()], r)
		}
	}
}

// ownLists yields the lists of the page's subject.
func (p *page) ownLists() iter.Seq[*list] {
	lists := []*list{&p.inputs}
	for _, m := range p.methods {
		lists = append(lists, &m.inputs)
	}
	lists = append(lists, &p.outputs)
	for _, m := range p.methods {
		lists = append(lists, &m.outputs)
	}
	return slices.Values(append(lists, &p.state))
}

// lists yields those of the types on the page too.
func (p *page) lists() iter.Seq[*list] {
	lists := slices.Collect(p.ownLists())
	for _, t := range p.types {
		lists = append(lists, &t.list)
	}
	return slices.Values(lists)
}

// leaves calls visit on the types that the list names.
func (l *list) leaves(visit func(*model.Type)) {
	for _, r := range l.rows {
		if property, isProperty := r.of.(*model.Property); isProperty {
			property.Type.Leaves(visit)
		}
	}
	if l.returns != nil {
		l.returns.Leaves(visit)
	}
}

func (r row) name() string {
	if property, isProperty := r.of.(*model.Property); isProperty {
		return property.Name
	}
	return r.of.(*model.Member).Spelling()
}

func (r row) docs() model.Docs {
	if property, isProperty := r.of.(*model.Property); isProperty {
		return property.Docs
	}
	return r.of.(*model.Member).Docs
}
