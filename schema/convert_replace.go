package schema

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// maxReplaceSteps bounds the search for the paths of all a package's resources. Types that all hold each other have
// more routes between them than any SDK could list.
const maxReplaceSteps = 200_000

// replaceSearch finds the paths that the binder's ReplaceOnChanges gives, which are the ones that
// Pulumi's SDKs send. That one tries every route through the types; this only those towards a mark.
type replaceSearch struct {
	marked  map[*model.Object]bool
	onRoute map[routeKey]bool
	paths   []string
	steps   int
}

// routeKey is what a path does not pass twice, which is where a recursive type is cut short.
type routeKey struct {
	spelling string
	required bool
}

func (c *converter) addReplacePaths() {
	search := replaceSearch{marked: c.objectsThatReachAMark(), onRoute: map[routeKey]bool{}}
	for _, r := range c.pkg.AllResources() {
		search.paths = nil
		search.visit(nil, r.Outputs)
		r.ReplacePaths = search.paths
		if search.steps > maxReplaceSteps {
			c.report.Errorf("too-many-paths", r.Path,
				`with %s, the routes to properties marked "replaceOnChanges" have more than %d steps; mark properties nearer to the resources instead`,
				r.Label(), maxReplaceSteps)
			return
		}
	}
}

func (s *replaceSearch) visit(route []string, properties []*model.Property) {
	for _, p := range properties {
		held := heldObject(p.Type)
		if !p.ReplaceOnChanges && !s.marked[held] {
			continue
		}
		s.steps++
		if s.steps > maxReplaceSteps {
			return
		}
		step := p.Name + eachElement[p.Type.Kind]
		if p.ReplaceOnChanges {
			s.paths = append(s.paths, strings.Join(append(route, step), "."))
		} else if key := (routeKey{p.Type.String(), p.Required}); !s.onRoute[key] {
			s.onRoute[key] = true
			s.visit(append(route, step), held.Properties)
			delete(s.onRoute, key)
		}
	}
}

var eachElement = map[model.Kind]string{model.KindArray: "[*]", model.KindMap: ".*"}

func (c *converter) objectsThatReachAMark() map[*model.Object]bool {
	holders := map[*model.Object][]*model.Object{}
	var seeds []*model.Object
	for _, o := range c.objects {
		if slices.ContainsFunc(o.Properties, func(p *model.Property) bool { return p.ReplaceOnChanges }) {
			seeds = append(seeds, o)
		}
		for _, p := range o.Properties {
			if held := heldObject(p.Type); held != nil {
				holders[held] = append(holders[held], o)
			}
		}
	}
	return model.Spread(seeds, holders)
}

// heldObject returns the object type inside any arrays and maps, or nil.
func heldObject(t *model.Type) *model.Object {
	for t.Elem != nil {
		t = t.Elem
	}
	return t.Object
}
