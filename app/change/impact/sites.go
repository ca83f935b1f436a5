package impact

import (
	"cmp"

	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// doubt is a sentence that says why a finding is only possible. It is "" for a finding that is certain.
type doubt string

const (
	secretDoubt   doubt = "The state does not show what a secret holds."
	unknownDoubt  doubt = "The state does not show what the program gives here."
	unionDoubt    doubt = "The state does not show which member of the union this is."
	pluginDoubt   doubt = "A component's plugin makes this resource, and may deal with the change itself."
	defaultDoubt  doubt = "The state does not show whether this value was given, or filled in as a default."
	spellingDoubt doubt = "The state does not show how the program spells this."
	languageDoubt doubt = "This holds only in some languages; --language says which one the program is in."
	// unsaidDoubt goes without saying: every report ends by saying that a state does not show a program's code.
	unsaidDoubt doubt = "The state does not show whether the program depends on this."
)

// site is a place in an instance's inputs.
type site struct {
	instance *instance
	path     *step
	value    state.Value
	// doubt is set if the state does not show for sure that the program has this place, with this type.
	doubt doubt
	// isOpen marks a value of an enum that is in a union with a type which takes that value too.
	isOpen bool
}

func (in *instance) root() site {
	root := site{instance: in, value: in.Inputs}
	if in.isMadeByPlugin {
		root.doubt = pluginDoubt
	}
	return root
}

// valueDoubt is the doubt of a finding that depends on what the value is, and not only on its being there.
func (s site) valueDoubt() doubt {
	switch {
	case s.doubt != "" || s.value.Kind != state.Unknown:
		return s.doubt
	case s.value.IsSecret:
		return secretDoubt
	default:
		return unknownDoubt
	}
}

// field returns the site of a property of the object that is here, whether or not the object has it.
func (s site) field(property *model.Property) site {
	return site{
		instance: s.instance,
		path:     s.path.toField(property),
		value:    asType(s.value.Field(property.Name), property.Type),
		doubt:    s.valueDoubt(),
	}
}

// asType returns what a provider's setting holds if its type says that it is JSON text.
func asType(v state.Value, t *model.Type) state.Value {
	if v.Decoded == nil {
		return v
	}
	isCollection := v.Decoded.Kind == state.List || v.Decoded.Kind == state.Object
	takesText := t.IsStringLike() || t.CanBe(model.KindString)
	if takesText && (t.Kind != model.KindUnion || !isCollection) {
		return v
	}
	decoded := *v.Decoded
	decoded.IsFilledIn = v.IsFilledIn
	return decoded
}

func (s *survey) walkFields(object site, properties []*model.Property) {
	for _, property := range properties {
		if property.Type.Elem == nil && property.Type.Union == nil && property.Type.Element() == nil {
			continue
		}
		if len(s.routesFrom(property.Type)) > 0 {
			s.walk(object.field(property), property.Type)
		}
	}
}

// walk records the sites of changed types at and below a value. It passes over what the provider filled in.
func (s *survey) walk(at site, t *model.Type) {
	switch {
	case !at.value.IsSet():
	case at.value.Kind == state.Unknown:
		s.walkUnknown(at, t)
	case t.Kind == model.KindUnion:
		s.walkUnion(at, t)
	case !admitsKind(t, at.value.Kind):
	case t.Elem != nil:
		s.walkEntries(at, t)
	default:
		if named := t.Element(); named != nil && s.changed[named] && t.Kind != model.KindResource {
			s.sites[named] = append(s.sites[named], at)
		}
		if t.Kind == model.KindObject {
			s.walkFields(at, t.Object.Properties)
		}
	}
}

// walkUnknown takes a value that cannot be seen to hold every type that it could hold.
func (s *survey) walkUnknown(at site, t *model.Type) {
	for named, route := range s.routesFrom(t) {
		inside := site{instance: at.instance, path: at.path.along(route), value: at.value, doubt: at.valueDoubt()}
		s.sites[named] = append(s.sites[named], inside)
	}
}

func (s *survey) walkEntries(at site, t *model.Type) {
	for index, entry := range at.value.Entries {
		if t.Kind == model.KindMap {
			index = anyIndex
		}
		path := at.path.toEntry(entry.Key, index)
		s.walk(site{instance: at.instance, path: path, value: entry.Value, doubt: at.doubt}, t.Elem)
	}
}

func (s *survey) walkUnion(at site, union *model.Type) {
	members := membersFor(at.value, union)
	if len(members) > 1 && at.value.Entries != nil {
		at.doubt = cmp.Or(at.doubt, unionDoubt)
	}
	at.isOpen = len(members) > 1
	for _, member := range members {
		s.walk(at, member)
	}
}
