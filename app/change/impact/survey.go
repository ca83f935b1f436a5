package impact

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/state"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// instance is a resource of a stack that is of the package.
type instance struct {
	*state.Resource
	// schema is the old version of its resource.
	schema *model.Resource
	// isMadeByPlugin is set if a remote component made it, with code that does not go through the program's SDK.
	isMadeByPlugin bool
}

// survey is the work on one stack.
type survey struct {
	*catalog
	stack     *state.Stack
	languages []string
	// isLanguageUnknown is set if the program is in just one of the languages, and nothing says which.
	isLanguageUnknown bool
	usesPackage       bool
	// usedResources are the resources that have instances, in the order of the state.
	usedResources []*model.Resource
	instancesOf   map[*model.Resource][]*instance
	children      map[*state.Resource][]*state.Resource
	// sites has each value of the inputs that has a changed object type or enum, by that type.
	sites map[model.Element][]site
	// findings has a list for each of the stack's resources, and a last one for the program as a whole.
	findings [][]Finding
}

func newSurvey(shared *catalog, stack *state.Stack) *survey {
	s := &survey{
		catalog:     shared,
		stack:       stack,
		languages:   shared.Changes.Languages,
		instancesOf: map[*model.Resource][]*instance{},
		children:    map[*state.Resource][]*state.Resource{},
		sites:       map[model.Element][]site{},
		findings:    make([][]Finding, len(stack.Resources)+1),
	}
	if !shared.IsLanguageGiven && stack.Language != "" {
		s.languages = []string{stack.Language}
	}
	s.isLanguageUnknown = !shared.IsLanguageGiven && stack.Language == ""
	// An extension has no provider of its own, so a call to one of its functions leaves only the base's provider.
	var baseProvider string
	if base := shared.Old.Package.Parameterization; base != nil && base.Extension {
		baseProvider = state.ProviderType(base.BaseName)
	}
	for _, r := range stack.Resources {
		if r.Parent != nil {
			s.children[r.Parent] = append(s.children[r.Parent], r)
		}
		schema := shared.resources[r.Type]
		s.usesPackage = s.usesPackage || schema != nil || r.Type == baseProvider
		if schema != nil {
			s.add(&instance{Resource: r, schema: schema, isMadeByPlugin: s.isMadeByPlugin(r)})
		}
	}
	return s
}

func (s *survey) add(in *instance) {
	if s.instancesOf[in.schema] == nil {
		s.usedResources = append(s.usedResources, in.schema)
	}
	s.instancesOf[in.schema] = append(s.instancesOf[in.schema], in)
	root := in.root()
	switch {
	case in.IsExternal:
		s.walkFields(root, in.schema.StateInputs())
	case in.IsDefaultProvider:
		s.walkFields(root, slices.Concat(s.Old.Package.Config, in.schema.Inputs))
	default:
		s.walkFields(root, in.schema.Inputs)
	}
}

// isMadeByPlugin knows a remote component by its being in the schema, or by its having a provider.
func (s *survey) isMadeByPlugin(r *state.Resource) bool {
	if r.IsInProgram {
		return false
	}
	for component := r.Component(); component != nil; component = component.Component() {
		if s.resources[component.Type] != nil || component.Provider != nil {
			return true
		}
	}
	return false
}

// run asks each change's rule about each of the change's subjects.
func (s *survey) run() [][]Finding {
	if !s.usesPackage {
		return nil
	}
	for i := range s.Changes.Changes {
		change := &s.Changes.Changes[i]
		answer := answers[change.Rule.ID]
		at := slices.IndexFunc(s.languages, func(name string) bool { return slices.Contains(change.Languages, name) })
		if answer == nil || at < 0 {
			continue
		}
		for _, subject := range change.Subjects(s.languages[at]) {
			answer(s.newInquiry(i, subject, s.languages[at]))
		}
	}
	for i, findings := range s.findings {
		s.findings[i] = withoutRepeats(findings)
	}
	return s.findings
}

func (s *survey) record(f Finding) {
	at := len(s.stack.Resources)
	if f.Resource != nil {
		at = f.Resource.Index
	}
	s.findings[at] = append(s.findings[at], f)
}

// withoutRepeats keeps the weightiest of a resource's findings for each change and path, as an input's over its
// output's. It sorts paths by length first, which puts rules[9] before rules[10].
func withoutRepeats(findings []Finding) []Finding {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		if a.order != b.order {
			return cmp.Compare(a.order, b.order)
		}
		return cmp.Or(
			cmp.Compare(len(a.Path), len(b.Path)),
			cmp.Compare(a.Path, b.Path),
			compareWeight(a, b),
			cmp.Compare(a.Advice, b.Advice), // The entries of a map come in no order.
		)
	})
	return slices.CompactFunc(findings, func(a, b Finding) bool { return a.order == b.order && a.Path == b.Path })
}

func (s *survey) newInquiry(order int, subject diff.Subject, language string) *inquiry {
	change := &s.Changes.Changes[order]
	q := &inquiry{
		survey:   s,
		Subject:  subject,
		change:   change,
		order:    order,
		language: language,
		text:     change.Note().Text,
		messages: map[place]string{},
	}
	if len(s.languages) == 1 {
		q.spellOld = s.oldNames[language]
		q.spellNew = s.newNames[language]
	}
	if s.isLanguageUnknown && !s.holdsInAll(change.Cause, s.languages) {
		q.doubt = languageDoubt
	}
	return q
}
