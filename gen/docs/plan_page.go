package docs

import (
	"cmp"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

type pageKind string

const (
	overviewPage  pageKind = "Package"
	modulePage    pageKind = "Module"
	providerPage  pageKind = "Provider"
	resourcePage  pageKind = "Resource"
	componentPage pageKind = "Component"
	functionPage  pageKind = "Function"
	typePage      pageKind = "Type"
	enumPage      pageKind = "Enum"
)

// page is the plan of one page: what it lists, and under which anchors.
type page struct {
	kind pageKind
	name string
	path string
	// parent is the index page that lists this page. It is nil for the overview.
	parent *page
	// of and decl are the page's subject. They are nil for the overview and for a module.
	of   model.Element
	decl *model.Decl
	// anchors hands out the anchors while the site is planned. After that takenAnchors lists them, in less memory.
	anchors      nameSet
	takenAnchors []string

	// inputs also holds the configuration on the overview, and the properties or members on a type's page.
	inputs, outputs, state propertyList
	methods                []*method
	// types are shown in full. linkedTypes only get a link to their own pages.
	types       []*shownType
	linkedTypes []*model.Decl
	// usedBy holds the declarations that refer to the subject, if the subject is a type.
	usedBy []*model.Decl

	// members and submodules are the pages that an index page lists.
	members, submodules []*page
}

// propertyList is a list of properties, or of the members of an enum.
type propertyList struct {
	// anchor is the anchor of the list's heading.
	anchor string
	rows   []row
	// roles say in which of an SDK's declarations to look for the properties, and typeRoles for their types.
	roles, typeRoles []api.Role
	// resultType is set in place of rows for the outputs of a function that does not declare its result inline.
	resultType *model.Type
}

type row struct {
	// of is a *model.Property or a *model.Member.
	of     model.Element
	anchor string
	// sameAs is the anchor of an earlier row with the same name and description, or "".
	sameAs            string
	forcesReplacement bool
}

type method struct {
	of              *model.Function
	anchor          string
	inputs, outputs propertyList
}

// These are the anchors of the sections that are not lists.
const (
	constructorAnchor = "constructor"
	signatureAnchor   = "signature"
	methodsAnchor     = "methods"
	importAnchor      = "import"
	typesAnchor       = "types"
)

func newPage(kind pageKind, name string, of model.Element) *page {
	return &page{kind: kind, name: name, of: of, decl: model.DeclOf(of), anchors: nameSet{}}
}

func newResourcePage(r *model.Resource, pkg *model.Package) *page {
	p := newPage(resourcePage, r.Name, r)
	if r.IsProvider {
		p.kind = providerPage
	} else if r.IsComponent {
		p.kind = componentPage
	}
	p.anchors.claim(constructorAnchor)
	p.inputs = p.planList("inputs", r.Inputs, resourceInputRoles, inputTypeRoles)
	p.outputs = p.planList("outputs", r.Outputs, resourceOutputRoles, outputTypeRoles)
	if r.CanLookUp() {
		p.state = p.planList("lookup", r.StateInputs(), stateRoles, inputTypeRoles)
	}
	p.relateRows()
	for _, f := range r.Methods {
		if !pkg.Selects(&f.Decl) {
			continue
		}
		if p.methods == nil {
			p.anchors.claim(methodsAnchor)
		}
		m := &method{of: f, anchor: p.anchors.claim(anchorFor("method", f.Name))}
		m.inputs, m.outputs = p.planCall(m.anchor+"-", f, inputTypeRoles)
		p.methods = append(p.methods, m)
	}
	return p
}

func newFunctionPage(f *model.Function) *page {
	p := newPage(functionPage, f.Name, f)
	p.anchors.claim(signatureAnchor)
	p.inputs, p.outputs = p.planCall("", f, plainTypeRoles)
	return p
}

func (p *page) planCall(anchorPrefix string, f *model.Function, typeRoles []api.Role) (inputs, outputs propertyList) {
	inputs = p.planList(anchorPrefix+"inputs", f.Params(), parameterRoles, typeRoles)
	if result := f.InlineResult(); result != nil {
		return inputs, p.planList(anchorPrefix+"outputs", result.Properties, resultRoles, outputTypeRoles)
	}
	outputs = p.planList(anchorPrefix+"outputs", nil, nil, outputTypeRoles)
	outputs.resultType = f.Returns
	return inputs, outputs
}

// planList puts the required inputs first, because a reader has to look at them.
func (p *page) planList(anchor string, properties []*model.Property, roles, typeRoles []api.Role) propertyList {
	list := propertyList{anchor: p.anchors.claim(anchor), roles: roles, typeRoles: typeRoles}
	list.rows = make([]row, 0, len(properties))
	for _, isFirstPass := range []bool{true, false} {
		for _, property := range properties {
			isRequiredInput := property.Required && list.listsInputs()
			if isRequiredInput == isFirstPass {
				list.rows = append(list.rows, row{
					of:                property,
					anchor:            p.anchors.claim(anchorFor(list.anchor, property.Name)),
					forcesReplacement: property.ReplaceOnChanges || property.WillReplaceOnChanges,
				})
			}
		}
	}
	return list
}

// listsInputs reports whether a program has to give the list's required properties.
// In a list of outputs, "required" means instead that the property is always set.
func (list *propertyList) listsInputs() bool {
	return list.typeRoles[0] != api.Output || list.roles[0] == api.Config
}

func anchorFor(prefix, name string) string { return prefix + "-" + cmp.Or(prose.Slug(name), "unnamed") }

// relateRows finds the outputs and state inputs that only repeat an earlier row. It also copies "forces replacement"
// from an output to the input of that name: a schema sets the flag on the output, but a program changes the input.
func (p *page) relateRows() {
	rowsByName := map[string][]*row{}
	for _, list := range []*propertyList{&p.inputs, &p.outputs, &p.state} {
		for i := range list.rows {
			r := &list.rows[i]
			for _, earlier := range rowsByName[r.name()] {
				if r.forcesReplacement && list == &p.outputs {
					earlier.forcesReplacement = true
				}
				if r.sameAs == "" && docsOf(earlier.of) == docsOf(r.of) {
					r.sameAs = earlier.anchor
				}
			}
			rowsByName[r.name()] = append(rowsByName[r.name()], r)
		}
	}
}

// subjectLists returns the lists of the page's subject, with all inputs before all outputs.
func (p *page) subjectLists() []*propertyList {
	lists := []*propertyList{&p.inputs}
	for _, m := range p.methods {
		lists = append(lists, &m.inputs)
	}
	lists = append(lists, &p.outputs)
	for _, m := range p.methods {
		lists = append(lists, &m.outputs)
	}
	return append(lists, &p.state)
}

// allLists returns the lists of the page's subject, and of the types that the page shows.
func (p *page) allLists() []*propertyList {
	lists := p.subjectLists()
	for _, t := range p.types {
		lists = append(lists, &t.propertyList)
	}
	return lists
}

// visitLeaves calls visit on each type that the list refers to, looking through collections and unions.
func (list *propertyList) visitLeaves(visit func(*model.Type)) {
	for _, r := range list.rows {
		if property, isProperty := r.of.(*model.Property); isProperty {
			property.Type.Leaves(visit)
		}
	}
	if list.resultType != nil {
		list.resultType.Leaves(visit)
	}
}

func (r row) name() string {
	if property, isProperty := r.of.(*model.Property); isProperty {
		return property.Name
	}
	return r.of.(*model.Member).Spelling()
}

// docsOf returns the description of a property or of an enum's member.
func docsOf(element model.Element) model.Docs {
	if property, isProperty := element.(*model.Property); isProperty {
		return property.Docs
	}
	return element.(*model.Member).Docs
}
