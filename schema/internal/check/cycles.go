package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// link is a required property of an object type, whose own type is an object type.
type link struct{ token, property string }

func (l link) pointer() string { return diag.Pointer("/types", l.token, "properties", l.property) }

// cycleSearch visits each type once. It replaces the binder's search, which starts again from every type
// and tries every route.
type cycleSearch struct {
	*checker
	route []link
	// depth is a type's index in route while it is being visited.
	depth map[string]int
	done  map[string]bool
}

// checkRequiredCycles finds object types that require themselves, so that no value of them can be written.
func (c *checker) checkRequiredCycles() {
	search := cycleSearch{checker: c, depth: map[string]int{}, done: map[string]bool{}}
	for _, token := range slices.Sorted(maps.Keys(c.spec.Types)) {
		search.visit(token)
	}
}

func (s *cycleSearch) visit(token string) {
	if s.done[token] {
		return
	}
	if start, onRoute := s.depth[token]; onRoute {
		// Only the first cycle that returns to a type is reported.
		s.report(s.route[start:])
		s.done[token] = true
		return
	}
	s.depth[token] = len(s.route)
	if named := s.spec.Types[token]; named.Type == "object" {
		for _, name := range named.Required {
			to := s.targets[named.Properties[name].Ref]
			if to != nil && to.from == nil && to.section == "types" {
				s.route = append(s.route, link{token: token, property: name})
				s.visit(to.token)
				s.route = s.route[:len(s.route)-1]
			}
		}
	}
	s.done[token] = true
}

const maxLinksShown = 5

func (s *cycleSearch) report(cycle []link) {
	var steps []string
	for _, l := range cycle[1:min(len(cycle), maxLinksShown)] {
		position := s.Locate(l.pointer())
		steps = append(steps, fmt.Sprintf("%s, which requires %q (%s) of type ", l.token, l.property, position))
	}
	if len(cycle) > maxLinksShown {
		steps = append(steps, cycle[maxLinksShown].token+", and so on back to ")
	}
	first := cycle[0]
	s.errorf("required-cycle", first.pointer(),
		"no value of %s can be written: it requires %q of type %s%[1]s; make a property in this cycle optional",
		first.token, first.property, strings.Join(steps, ""))
}
