package diff

import (
	"strings"
	"sync"

	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// matching says which element of the new version each one of the old version became.
// It does not change once it is made, so the judges of all languages share it.
type matching struct {
	before, after *model.Package
	pkg           *declaration
	// all has every declaration, and declarations has only those that the subset selects.
	all, declarations []*declaration
	// elements maps an element of either version to its pair.
	elements map[model.Element]*element
	// properties are those that both versions have.
	properties []*element
	// routes and heirs are worked out on demand, since few changes need them.
	routes func() program.Routes
	heirs  func() map[string][]*model.Decl
	// likelySuccessors and namesByToken are worked out on demand too.
	likelySuccessors func() map[*element]*element
	namesByToken     func() map[string]string
	// byPointer has the elements under the JSON pointers of their versions. Only references in descriptions need it.
	byPointer func() map[string][]*element
}

// match pairs the declarations of two versions, each round among those that are still unpaired: first by token, then
// resources by alias, then by name, and last the types by the properties that use them.
// It pairs the whole of both versions even if they are cut to a subset, so that a subset has the same pairs.
func match(before, after *model.Package) *matching {
	m := &matching{before: before, after: after, elements: map[model.Element]*element{}}
	m.routes = sync.OnceValue(func() program.Routes { return program.FindRoutes(before) })
	m.heirs = sync.OnceValue(m.findHeirs)
	m.likelySuccessors = sync.OnceValue(m.guessSuccessors)
	m.namesByToken = sync.OnceValue(m.findNamesByToken)
	m.byPointer = sync.OnceValue(m.indexPointers)
	m.pkg = m.declare(packageKind, before, after)
	m.pkg.token = after.Name
	m.pkg.edited = true
	config := m.declare(configKind, nil, nil)
	config.token = after.Name + ":config"
	m.pairProperties(config, configVariable, before.Config, after.Config)

	if before.Provider != nil || after.Provider != nil {
		m.pairResource(providerKind, before.Provider, after.Provider)
	}
	resources := pairByToken(before.Resources, after.Resources)
	pairByAlias(resources)
	for before, after := range pairByName(resources).all {
		m.pairResource(resourceKind, before, after)
	}
	functions := pairByToken(before.Functions, after.Functions)
	for before, after := range pairByName(functions).all {
		m.pairFunction(functionKind, before, after)
	}
	m.pairTypes()
	m.markEdits()
	m.all = m.declarations
	m.declarations = filter(m.all, m.isSelected)
	return m
}

func (m *matching) indexPointers() map[string][]*element {
	index := map[string][]*element{}
	for version, e := range m.elements {
		index[version.Pointer()] = append(index[version.Pointer()], e)
	}
	return index
}

// localToken returns a token without the package's name, since renaming the package is a change of its own.
func localToken(d *model.Decl) string {
	_, local, _ := strings.Cut(d.Token, ":")
	return local
}

// declared is a pointer to a resource, a function, an object type or an enum.
type declared[T any] interface {
	*T
	model.Element
}

func pairByToken[T any, P declared[T]](before, after []*T) *pairing[T] {
	return newPairing(before, after, func(item *T) string { return localToken(model.DeclOf(P(item))) })
}

// pairByName pairs the declarations whose token changed: first in its spelling alone, then by a move to another module.
func pairByName[T any, P declared[T]](p *pairing[T]) *pairing[T] {
	p.by(func(item *T) string {
		decl := model.DeclOf(P(item))
		return decl.Module + ":" + loosely(decl.Name)
	})
	p.by(func(item *T) string { return model.DeclOf(P(item)).Name })
	return p
}

// pairByAlias pairs a resource that is gone with the new resource that has its token as an alias.
func pairByAlias(p *pairing[model.Resource]) {
	gone := map[string]bool{}
	for _, r := range p.before {
		gone[r.Token] = true
	}
	token := func(r *model.Resource) string { return r.Token }
	formerToken := func(r *model.Resource) string {
		for _, alias := range r.Aliases {
			if gone[alias] {
				return alias
			}
		}
		return ""
	}
	p.across(token, formerToken)
}

// present converts a pointer to an element. A plain conversion would turn nil into an interface that is not nil.
func present[T any, P declared[T]](item *T) model.Element {
	if item == nil {
		return nil
	}
	return P(item)
}

func (m *matching) register(e *element) {
	for _, side := range []model.Element{e.before, e.after} {
		if side != nil {
			m.elements[side] = e
		}
	}
}

func (m *matching) declare(k kind, before, after model.Element) *declaration {
	d := &declaration{element: element{before: before, after: after}, kind: k}
	d.owner = d
	d.token = orEmpty(model.DeclOf(d.earliest())).Token
	m.register(&d.element)
	m.declarations = append(m.declarations, d)
	return d
}

// orEmpty returns a zero value in place of nil, so that callers can treat a missing version as an empty one.
func orEmpty[T any](item *T) *T {
	if item == nil {
		return new(T)
	}
	return item
}

func (m *matching) pairResource(k kind, before, after *model.Resource) {
	d := m.declare(k, present(before), present(after))
	before = orEmpty(before)
	after = orEmpty(after)
	m.pairProperties(d, resourceInput, before.Inputs, after.Inputs)
	m.pairProperties(d, resourceOutput, before.Outputs, after.Outputs)
	m.pairProperties(d, stateInput, before.StateInputs(), after.StateInputs())
	methods := newPairing(before.Methods, after.Methods, func(f *model.Function) string { return f.Name })
	methods.by(func(f *model.Function) string { return f.Token })
	for before, after := range methods.all {
		method := m.pairFunction(methodKind, before, after)
		method.receiver = d
	}
}

func (m *matching) pairFunction(k kind, before, after *model.Function) *declaration {
	d := m.declare(k, present(before), present(after))
	before = orEmpty(before)
	after = orEmpty(after)
	m.pairProperties(d, functionInput, before.Params(), after.Params())
	oldResult := orEmpty(before.InlineResult())
	newResult := orEmpty(after.InlineResult())
	m.pairProperties(d, functionOutput, oldResult.Properties, newResult.Properties)
	return d
}

func (m *matching) pairProperties(d *declaration, at *place, before, after []*model.Property) {
	properties := newPairing(before, after, propertyName)
	properties.by(func(p *model.Property) string { return loosely(p.Name) })
	for before, after := range properties.all {
		e := &element{before: present(before), after: present(after), owner: d, place: at}
		m.register(e)
		if e.isPaired() {
			m.properties = append(m.properties, e)
		} else {
			e.markEdited()
		}
	}
}

func (m *matching) pairObject(before, after *model.Object) {
	d := m.declare(objectKind, present(before), present(after))
	m.pairProperties(d, fieldPlace(before, after), orEmpty(before).Properties, orEmpty(after).Properties)
}

// pairEnum pairs members by name before it pairs them by value, since programs refer to a member by its name.
func (m *matching) pairEnum(before, after *model.Enum) {
	d := m.declare(enumKind, present(before), present(after))
	nameAndValue := func(member *model.Member) string { return member.Name + "=" + memberValue(member) }
	members := newPairing(orEmpty(before).Members, orEmpty(after).Members, nameAndValue)
	members.by((*model.Member).Spelling)
	members.by(memberValue)
	members.by(looseSpelling)
	for before, after := range members.all {
		e := &element{before: present(before), after: present(after), owner: d}
		m.register(e)
		if !e.isPaired() || before.Docs != after.Docs || nameAndValue(before) != nameAndValue(after) {
			e.markEdited()
		}
	}
}

// looseSpelling is [loosely] for a member's name. It is "" for a number, whose punctuation counts: 1.5 is not 15.
func looseSpelling(member *model.Member) string {
	if strings.Trim(member.Spelling(), "0123456789.-") == "" {
		return ""
	}
	return loosely(member.Spelling())
}
