package impact

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// step is the end of a path into a resource's inputs or outputs. The empty path is nil.
type step struct {
	parent *step
	// property is nil for an entry of a list or a map, which has an index instead.
	property *model.Property
	index    int
	key      state.Key
}

// anyIndex stands for a key of a map, and for any element of a list whose contents are not known.
const anyIndex = -1

func (s *step) toField(property *model.Property) *step {
	return &step{parent: s, property: property, key: state.KeyOf(property.Name)}
}

func (s *step) toEntry(key state.Key, index int) *step {
	return &step{parent: s, index: index, key: key}
}

// along returns the path that goes on by a route.
func (s *step) along(route *step) *step {
	if route == nil {
		return s
	}
	last := *route
	last.parent = s.along(route.parent)
	return &last
}

// holder returns the last property on the path, or nil.
func (s *step) holder() *model.Property {
	for s != nil && s.property == nil {
		s = s.parent
	}
	if s == nil {
		return nil
	}
	return s.property
}

func (s *step) keys() []state.Key {
	var keys []state.Key
	for ; s != nil; s = s.parent {
		keys = append(keys, s.key)
	}
	slices.Reverse(keys)
	return keys
}

// spell writes the path as Pulumi writes property paths, with each property under the name that nameOf gives it.
func (s *step) spell(nameOf func(model.Element) string) string {
	if s == nil {
		return ""
	}
	start := s.parent.spell(nameOf)
	switch {
	case s.property == nil && s.index == anyIndex:
		return start + "[*]"
	case s.property == nil:
		return start + "[" + strconv.Itoa(s.index) + "]"
	}
	name := nameOf(s.property)
	switch {
	case strings.ContainsAny(name, `.[]"`):
		return start + "[" + strconv.Quote(name) + "]"
	case start == "":
		return name
	default:
		return start + "." + name
	}
}

// pathTo returns the path of one of a resource's own properties.
func pathTo(property *model.Property) *step { return (*step).toField(nil, property) }
