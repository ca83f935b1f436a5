package diff

import (
	"slices"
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
	// all has every declaration, and declarations those that the subset selects.
	all, declarations []*declaration
	// elements has the elements of both versions as keys.
	elements map[model.Element]*element
	// properties are those that both versions have.
	properties []*element
	// routes and heirs are worked out for the few changes that need them.
	routes func() program.Routes
	heirs  func() map[string][]*model.Decl
}

// match pairs the whole of both versions even if they are cut to a subset, so that a subset has the same pairs.
func match(before, after *model.Package) *matching {
	m := &matching{before: before, after: after, elements: map[model.Element]*element{}}
	m.routes, m.heirs = sync.OnceValue(func() program.Routes { return program.FindRoutes(before) }), sync.OnceValue(m.findHeirs)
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
	pairByName(resources).each(func(before, after *model.Resource) { m.pairResource(resourceKind, before, after) })
	pairByName(pairByToken(before.Functions, after.Functions)).each(func(before, after *model.Function) {
		m.pairFunction(functionKind, before, after)
	})
	m.pairTypes()
	m.markEdits()
	m.all = m.declarations
	m.declarations = slices.DeleteFunc(slices.Clone(m.all), func(d *declaration) bool { return !m.isSelected(d) })
	return m
}

// localToken is a token without its package, whose name is a change of its own.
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

// pairByName finds the declarations whose token changed: in its form alone, or by a move to another module.
func pairByName[T any, P declared[T]](p *pairing[T]) *pairing[T] {
	return p.
		by(func(item *T) string { return model.DeclOf(P(item)).Module + ":" + loosely(model.DeclOf(P(item)).Name) }).
		by(func(item *T) string { return model.DeclOf(P(item)).Name })
}

func pairByAlias(p *pairing[model.Resource]) {
	gone := map[string]bool{}
	for _, r := range p.before {
		gone[r.Token] = true
	}
	p.across(func(r *model.Resource) string { return r.Token }, func(r *model.Resource) string {
		if at := slices.IndexFunc(r.Aliases, func(alias string) bool { return gone[alias] }); at >= 0 {
			return r.Aliases[at]
		}
		return ""
	})
}

// present keeps a nil pointer from becoming an element that is not nil.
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
	for _, decl := range []*model.Decl{model.DeclOf(after), model.DeclOf(before)} {
		if decl != nil {
			d.token = decl.Token
		}
	}
	m.register(&d.element)
	m.declarations = append(m.declarations, d)
	return d
}

// orEmpty lets the parts of a declaration be listed in a version that lacks it.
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
	newPairing(before.Methods, after.Methods, func(f *model.Function) string { return f.Name }).
		by(func(f *model.Function) string { return f.Token }).
		each(func(before, after *model.Function) { m.pairFunction(methodKind, before, after).receiver = d })
}

func (m *matching) pairFunction(k kind, before, after *model.Function) *declaration {
	d := m.declare(k, present(before), present(after))
	before = orEmpty(before)
	after = orEmpty(after)
	m.pairProperties(d, functionInput, before.Params(), after.Params())
	m.pairProperties(d, functionOutput, orEmpty(before.InlineResult()).Properties, orEmpty(after.InlineResult()).Properties)
	return d
}

func (m *matching) pairProperties(d *declaration, at *place, before, after []*model.Property) {
	newPairing(before, after, propertyName).
		by(func(p *model.Property) string { return loosely(p.Name) }).
		each(func(before, after *model.Property) {
			e := &element{before: present(before), after: present(after), owner: d, place: at}
			m.register(e)
			if e.isPaired() {
				m.properties = append(m.properties, e)
			} else {
				e.markEdited()
			}
		})
}

func (m *matching) pairObject(before, after *model.Object) {
	d := m.declare(objectKind, present(before), present(after))
	m.pairProperties(d, fieldPlace(before, after), orEmpty(before).Properties, orEmpty(after).Properties)
}

// pairEnum pairs members by name before it does by value: a program that names one gets its new value.
func (m *matching) pairEnum(before, after *model.Enum) {
	d := m.declare(enumKind, present(before), present(after))
	value := func(member *model.Member) string { return literal(member.Value) }
	both := func(member *model.Member) string { return member.Name + "=" + value(member) }
	newPairing(orEmpty(before).Members, orEmpty(after).Members, both).
		by((*model.Member).Spelling).
		by(value).
		by(func(member *model.Member) string { return memberWords(member.Spelling()) }).
		each(func(before, after *model.Member) {
			e := &element{before: present(before), after: present(after), owner: d}
			m.register(e)
			if !e.isPaired() || before.Docs != after.Docs || both(before) != both(after) {
				e.markEdited()
			}
		})
}

// memberWords is [loosely] for all but numbers, whose punctuation counts: 1.5 is not 15.
func memberWords(spelling string) string {
	if strings.Trim(spelling, "0123456789.-") == "" {
		return ""
	}
	return loosely(spelling)
}
