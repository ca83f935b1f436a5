package schema

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// maxReplaceSteps limits the search for the "replaceOnChanges" paths of a whole package.
// Types that all refer to each other have more routes between them than any SDK could list.
const maxReplaceSteps = 200_000

// replaceSearch finds the paths from a resource to the properties marked "replaceOnChanges", such as rules[*].port.
// They are the same as those of the binder's ReplaceOnChanges, because Pulumi's SDKs send those paths.
// The binder tries every route through the types. This search follows only routes that lead to a marked property.
type replaceSearch struct {
	leadsToMark map[*model.Object]bool
	onRoute     map[routeKey]bool
	paths       []string
	steps       int
}

// routeKey identifies a step that a path takes at most once. This is what cuts a recursive type short.
// The binder goes by the spelling of a property's type, in which an optional type differs from a required one.
type routeKey struct {
	spelling string
	required bool
}

func (c *converter) addReplacePaths() {
	search := replaceSearch{leadsToMark: c.objectsThatReachAMark(), onRoute: map[routeKey]bool{}}
	for _, r := range c.pkg.AllResources() {
		search.paths = nil
		search.visit(nil, r.Outputs)
		r.ReplacePaths = search.paths
		if search.steps > maxReplaceSteps {
			c.report.Errorf("too-many-paths", r.Path,
				`with %s, the routes to properties marked "replaceOnChanges" have more than %d steps; `+
					"mark properties nearer to the resources instead", r.Label(), maxReplaceSteps)
			return
		}
	}
}

func (s *replaceSearch) visit(route []string, properties []*model.Property) {
	for _, p := range properties {
		held := p.Type.Innermost().Object
		if !p.ReplaceOnChanges && !s.leadsToMark[held] {
			continue
		}
		s.steps++
		if s.steps > maxReplaceSteps {
			return
		}
		step := p.Name + wildcards[p.Type.Kind]
		key := routeKey{spelling: p.Type.String(), required: p.Required}
		if p.ReplaceOnChanges {
			path := strings.Join(append(route, step), ".")
			s.paths = append(s.paths, path)
		} else if !s.onRoute[key] {
			s.onRoute[key] = true
			s.visit(append(route, step), held.Properties)
			delete(s.onRoute, key)
		}
	}
}

// wildcards stand in a path for every element of a collection.
var wildcards = map[model.Kind]string{model.KindArray: "[*]", model.KindMap: ".*"}

func (c *converter) objectsThatReachAMark() map[*model.Object]bool {
	holders := map[*model.Object][]*model.Object{}
	var marked []*model.Object
	for _, o := range c.objects {
		for _, p := range o.Properties {
			if p.ReplaceOnChanges {
				marked = append(marked, o)
			}
			if held := p.Type.Innermost().Object; held != nil {
				holders[held] = append(holders[held], o)
			}
		}
	}
	return model.Spread(marked, holders)
}
