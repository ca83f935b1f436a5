package impact

import (
	"slices"

	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// catalog is what is worked out once from the schemas, for all stacks.
type catalog struct {
	Upgrade
	// resources has the old version's resources by the types that a state can give them.
	resources map[string]*model.Resource
	// changed has the old declarations that a change is about, unless its rule touches no stack.
	changed map[model.Element]bool
	// causeLanguages has the languages in which each edit is a change, under whichever rule.
	causeLanguages     map[int][]string
	oldNames, newNames map[string]*names
	typeRoutes         map[*model.Type]routes
	outputRoutes       map[*model.Resource]routes
}

func newCatalog(upgrade Upgrade) *catalog {
	c := &catalog{
		Upgrade:        upgrade,
		resources:      map[string]*model.Resource{},
		changed:        map[model.Element]bool{},
		causeLanguages: map[int][]string{},
		oldNames:       namesByLanguage(upgrade.Old),
		newNames:       namesByLanguage(upgrade.New),
		typeRoutes:     map[*model.Type]routes{},
		outputRoutes:   map[*model.Resource]routes{},
	}
	// A state that was last updated with an earlier version may have a resource under one of its aliases.
	for _, r := range upgrade.Old.Package.Resources {
		for _, alias := range r.Aliases {
			c.resources[alias] = r
		}
	}
	for _, r := range upgrade.Old.Package.AllResources() {
		c.resources[typeInState(r)] = r
	}
	for i := range upgrade.Changes.Changes {
		change := &upgrade.Changes.Changes[i]
		if answers[change.Rule.ID] == nil {
			continue
		}
		c.causeLanguages[change.Cause] = append(c.causeLanguages[change.Cause], change.Languages...)
		for _, language := range change.Languages {
			for _, subject := range change.Subjects(language) {
				c.changed[subject.Owner] = true
			}
		}
	}
	return c
}

func typeInState(r *model.Resource) string {
	if r.IsProvider {
		return state.ProviderType(r.Package.Name)
	}
	return r.Token
}

// routes has the shortest path to each changed object type or enum that some properties or a type lead to.
type routes map[model.Element]*step

// routesFrom returns the routes from a type. The path to a type that is at the start is nil.
func (c *catalog) routesFrom(t *model.Type) routes {
	found, isKnown := c.typeRoutes[t]
	if !isKnown {
		found = c.search([]waypoint{{t: t}})
		c.typeRoutes[t] = found
	}
	return found
}

func (c *catalog) routesFromOutputs(r *model.Resource) routes {
	found, isKnown := c.outputRoutes[r]
	if !isKnown {
		found = c.search(waypointsOf(nil, r.Outputs))
		c.outputRoutes[r] = found
	}
	return found
}

type waypoint struct {
	t    *model.Type
	path *step
}

func waypointsOf(path *step, properties []*model.Property) []waypoint {
	waypoints := make([]waypoint, len(properties))
	for i, property := range properties {
		waypoints[i] = waypoint{property.Type, path.toField(property)}
	}
	return waypoints
}

// search goes breadth first, and does not follow references to resources.
func (c *catalog) search(queue []waypoint) routes {
	found := routes{}
	seen := map[model.Element]bool{}
	for len(queue) > 0 {
		at := queue[0]
		queue = queue[1:]
		for _, t := range at.t.Alternatives() {
			named := t.Element()
			if t.Elem != nil {
				queue = append(queue, waypoint{t.Elem, at.path.toEntry(0, anyIndex)})
			}
			if named == nil || seen[named] || t.Kind == model.KindResource {
				continue
			}
			seen[named] = true
			if c.changed[named] {
				found[named] = at.path
			}
			if t.Kind == model.KindObject {
				queue = append(queue, waypointsOf(at.path, t.Object.Properties)...)
			}
		}
	}
	return found
}

// holdsInAll reports whether an edit is a change in each of some languages.
func (c *catalog) holdsInAll(cause int, languages []string) bool {
	isSpared := func(language string) bool { return !slices.Contains(c.causeLanguages[cause], language) }
	return !slices.ContainsFunc(languages, isSpared)
}
