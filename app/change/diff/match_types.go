package diff

import "github.com/sdkgen/sdkgen/internal/core/model"

// pairTypes comes last, since it takes a type to be renamed if a property that had a type that is
// gone now has one that is new, and much like it.
func (m *matching) pairTypes() {
	objects := pairByName(pairByToken(m.before.Objects, m.after.Objects))
	enums := pairByName(pairByToken(m.before.Enums, m.after.Enums))
	single := map[model.Element]bool{}
	note(single, objects, m.pairObject)
	note(single, enums, m.pairEnum)

	for _, d := range m.declarations {
		if before, after := versions[model.Function](&d.element); before != nil && after != nil {
			m.pairRenamed(before.Returns, after.Returns, single)
		}
	}
	// The list grows: the properties of a renamed type may show that others were renamed with it.
	for i := 0; i < len(m.properties) && len(single) > 0; i++ {
		before, after := versions[model.Property](m.properties[i])
		m.pairRenamed(before.Type, after.Type, single)
	}
	declareSingle(single, objects, m.pairObject)
	declareSingle(single, enums, m.pairEnum)
}

// note declares the types that have a partner, and adds the others to single.
func note[T any, P declared[T]](single map[model.Element]bool, p *pairing[T], declare func(before, after *T)) {
	p.each(func(before, after *T) {
		switch {
		case before == nil:
			single[P(after)] = true
		case after == nil:
			single[P(before)] = true
		default:
			declare(before, after)
		}
	})
}

func declareSingle[T any, P declared[T]](single map[model.Element]bool, p *pairing[T], declare func(before, after *T)) {
	p.each(func(before, after *T) {
		if single[present[T, P](before)] || single[present[T, P](after)] {
			declare(before, after)
		}
	})
}

func (m *matching) pairRenamed(before, after *model.Type, single map[model.Element]bool) {
	switch {
	case before == nil || after == nil || before.Kind != after.Kind:
	case before.Elem != nil:
		m.pairRenamed(before.Elem, after.Elem, single)
	case before.Union != nil:
		if len(before.Union.Members) == len(after.Union.Members) {
			for i, member := range before.Union.Members {
				m.pairRenamed(member, after.Union.Members[i], single)
			}
		}
	case single[before.Element()] && single[after.Element()] && resembles(before, after):
		delete(single, before.Element())
		delete(single, after.Element())
		if before.Kind == model.KindEnum {
			m.pairEnum(before.Enum, after.Enum)
		} else {
			m.pairObject(before.Object, after.Object)
		}
	}
}

// resembles reports whether a type has at least half of the fields, or values, that another had.
func resembles(before, after *model.Type) bool {
	if before.Kind == model.KindEnum {
		value := func(member *model.Member) string { return literal(member.Value) }
		return 2*len(newPairing(before.Enum.Members, after.Enum.Members, value).pairs) >= len(before.Enum.Members)
	}
	shared := newPairing(before.Object.Properties, after.Object.Properties, propertyName).pairs
	return 2*len(shared) >= len(before.Object.Properties)
}

func propertyName(p *model.Property) string { return p.Name }
