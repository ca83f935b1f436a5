package report

import (
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/impact"
)

// jsonStacks is what a report gains with stacks. docs/stacks.md has the format.
type jsonStacks struct {
	Verdict  string      `json:"verdict"`
	NotShown string      `json:"notShown"`
	Stacks   []jsonStack `json:"stacks"`
}

type jsonStack struct {
	Name      string         `json:"name"`
	File      string         `json:"file"`
	Languages []string       `json:"languages"`
	Versions  []string       `json:"versions"`
	Resources []jsonResource `json:"resources"`
}

type jsonResource struct {
	URN       string `json:"urn"`
	Effect    string `json:"effect"`
	Certain   bool   `json:"certain"`
	Protected bool   `json:"protected"`
	Component string `json:"component,omitempty"`
}

type jsonAffect struct {
	Stack   string `json:"stack"`
	URN     string `json:"urn"`
	Source  string `json:"source"`
	Path    string `json:"path"`
	Certain bool   `json:"certain"`
}

func newJSONStacks(r *Report) *jsonStacks {
	if r.Stacks == nil {
		return nil
	}
	all := &jsonStacks{Verdict: r.stackVerdict(r.Stacks.Stacks, diff.Printable), NotShown: stackLimits}
	for _, stack := range r.Stacks.Stacks {
		view := jsonStack{
			Name:      stack.Name,
			File:      stack.File,
			Languages: stack.Languages,
			Versions:  append([]string{}, versionsOf(stack, r.Stacks.Package)...),
			Resources: []jsonResource{},
		}
		for _, group := range slices.Concat(stack.Certain, stack.Possible) {
			if group[0].Resource != nil {
				view.Resources = append(view.Resources, newJSONResource(&group[0]))
			}
		}
		all.Stacks = append(all.Stacks, view)
	}
	return all
}

func newJSONResource(worst *impact.Finding) jsonResource {
	resource := jsonResource{
		URN:       worst.Resource.URN,
		Effect:    worst.Effect.String(),
		Certain:   worst.IsCertain,
		Protected: worst.Resource.IsProtected,
	}
	if component := worst.Resource.Component(); component != nil {
		resource.Component = component.URN
	}
	return resource
}

// addAffects gives each change its list, which is empty if the change touches nothing, and absent without stacks.
func addAffects(changes []jsonChange, r *Report) {
	if r.Stacks == nil {
		return
	}
	views := map[string]*jsonChange{}
	for i := range changes {
		changes[i].Affects = []jsonAffect{}
		views[changes[i].ID] = &changes[i]
	}
	for _, stack := range r.Stacks.Stacks {
		for _, group := range slices.Concat(stack.Certain, stack.Possible) {
			for i := range group {
				f := &group[i]
				affect := jsonAffect{Stack: stack.Name, Source: f.Source.String(), Path: f.Path, Certain: f.IsCertain}
				if f.Resource != nil {
					affect.URN = f.Resource.URN
				}
				views[f.Change.ID].Affects = append(views[f.Change.ID].Affects, affect)
			}
		}
	}
}
