package diff

import "github.com/sdkgen/sdkgen/internal/core/model"

// pairTypes pairs the object types and the enums. It has to run after the properties are paired, because they show
// which types were renamed: a property had a type that is gone, and now has a new type that is much like it.
func (m *matching) pairTypes() {
	objects := pairByName(pairByToken(m.before.Objects, m.after.Objects))
	enums := pairByName(pairByToken(m.before.Enums, m.after.Enums))
	unpaired := map[model.Element]bool{}
	declarePaired(objects, unpaired, m.pairObject)
	declarePaired(enums, unpaired, m.pairEnum)

	for _, d := range m.declarations {
		before, after := versions[model.Function](&d.element)
		if before != nil && after != nil {
			m.pairRenamed(before.Returns, after.Returns, unpaired)
		}
	}
	// The list grows, since the properties of a renamed type may show that other types were renamed with it.
	for i := 0; i < len(m.properties) && len(unpaired) > 0; i++ {
		before, after := versions[model.Property](m.properties[i])
		m.pairRenamed(before.Type, after.Type, unpaired)
	}
	declareUnpaired(objects, unpaired, m.pairObject)
	declareUnpaired(enums, unpaired, m.pairEnum)
}

// declarePaired declares the types that have a partner, and adds the others to unpaired.
func declarePaired[T any, P declared[T]](p *pairing[T], unpaired map[model.Element]bool, declare func(a, b *T)) {
	for before, after := range p.all {
		switch {
		case before == nil:
			unpaired[P(after)] = true
		case after == nil:
			unpaired[P(before)] = true
		default:
			declare(before, after)
		}
	}
}

// declareUnpaired declares the types that still have no partner, as added or removed.
func declareUnpaired[T any, P declared[T]](p *pairing[T], unpaired map[model.Element]bool, declare func(a, b *T)) {
	for before, after := range p.all {
		if unpaired[present[T, P](before)] || unpaired[present[T, P](after)] {
			declare(before, after)
		}
	}
}

// pairRenamed pairs the unpaired types that stand at the same spot in the old and the new type of a property.
func (m *matching) pairRenamed(before, after *model.Type, unpaired map[model.Element]bool) {
	switch {
	case before == nil || after == nil || before.Kind != after.Kind:
	case before.Elem != nil:
		m.pairRenamed(before.Elem, after.Elem, unpaired)
	case before.Union != nil:
		if len(before.Union.Members) == len(after.Union.Members) {
			for i, member := range before.Union.Members {
				m.pairRenamed(member, after.Union.Members[i], unpaired)
			}
		}
	case unpaired[before.Element()] && unpaired[after.Element()] && resembles(before, after):
		delete(unpaired, before.Element())
		delete(unpaired, after.Element())
		if before.Kind == model.KindEnum {
			m.pairEnum(before.Enum, after.Enum)
		} else {
			m.pairObject(before.Object, after.Object)
		}
	}
}

// resembles reports whether a new type has at least half of the fields, or of the values, of an old type.
func resembles(before, after *model.Type) bool {
	if before.Kind == model.KindEnum {
		shared := newPairing(before.Enum.Members, after.Enum.Members, memberValue).pairs
		return 2*len(shared) >= len(before.Enum.Members)
	}
	shared := newPairing(before.Object.Properties, after.Object.Properties, propertyName).pairs
	return 2*len(shared) >= len(before.Object.Properties)
}

func propertyName(p *model.Property) string { return p.Name }
