package docs

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// site is the plan of all pages. It is safe for concurrent use.
type site struct {
	pkg    *model.Package
	format format
	// version is the one to show, or "".
	version string
	// introduction is nil if the overview has only the package's description.
	introduction *introduction
	sdks         []*sdk
	// warnings say which SDKs are left out.
	warnings []diag.Diagnostic
	// known are the languages that descriptions can have. languages are those in the chooser, and
	// withSDK those of them that have an SDK.
	known              markup.Languages
	languages, withSDK markup.Set

	pages    []*page
	overview *page
	provider *page
	// modules start with the overview, which is the page of the root.
	modules []*page
	// homes say where links to a declaration lead.
	homes map[*model.Decl]place
	// referable holds what a description can refer to, by JSON pointer. Few schemas need it.
	referable func() map[string]target
}

// place is a page, or an anchor on one.
type place struct {
	page   *page
	anchor string
}

type pageKind string

const (
	overviewPage  pageKind = "Package"
	modulePage    pageKind = "Module"
	providerPage  pageKind = "Provider"
	resourcePage  pageKind = "Resource"
	componentPage pageKind = "Component"
	functionPage  pageKind = "Function"
	typePage      pageKind = "Type"
	enumPage      pageKind = "Enum"
)

func (s *site) plan(chosen []*plan.Language, planning plan.Options) error {
	s.known = languages.InMarkup()
	s.homes = map[*model.Decl]place{}
	s.referable = sync.OnceValue(s.listReferable)
	var group sync.WaitGroup
	group.Go(func() {
		s.planPages()
		s.languages = s.mentionedLanguages()
	})
	sdks, warnings, err := s.planSDKs(chosen, planning)
	group.Wait()
	for _, a := range sdks {
		s.withSDK |= a.set
	}
	s.sdks, s.warnings, s.languages = sdks, warnings, s.languages|s.withSDK
	if s.introduction != nil {
		s.languages |= s.introduction.Mentioned(s.known)
		s.planImages()
	}
	return err
}

func (s *site) planPages() {
	tree := plan.NewTree(s.pkg, func(module string) string { return module })
	paths := planPaths(tree, s.format)
	s.overview = s.add(&page{kind: overviewPage, name: cmp.Or(s.pkg.DisplayName, s.pkg.Name), path: s.format.index})
	s.overview.planConfig(s.pkg.Config)
	s.modules = []*page{s.overview}

	var declared []*page
	for _, r := range s.pkg.AllResources() {
		if s.pkg.Selects(&r.Decl) {
			declared = append(declared, s.add(newResourcePage(r, s.pkg)))
		}
	}
	for _, f := range s.pkg.Functions {
		if s.pkg.Selects(&f.Decl) {
			declared = append(declared, s.add(newFunctionPage(f)))
		}
	}
	for _, p := range declared {
		s.homes[p.decl] = place{page: p}
		for _, m := range p.methods {
			s.homes[&m.of.Decl] = place{p, m.anchor}
		}
	}
	s.placeTypes()
	s.planModules(tree, paths)
}

func (s *site) add(p *page) *page {
	s.pages = append(s.pages, p)
	return p
}

// planModules gives a page to each module that has any, and every page its path.
func (s *site) planModules(tree *plan.Tree, paths paths) {
	members := map[*plan.Module][]*page{}
	for _, p := range s.pages[1:] {
		p.path = paths.pages[p.decl]
		if p.kind == providerPage {
			s.provider = p
		}
		members[tree.Of(p.decl)] = append(members[tree.Of(p.decl)], p)
	}
	// nearest is the page of each module, or of the closest one above it that has a page.
	nearest := map[*plan.Module]*page{tree.Root: s.overview}
	for m := range tree.All() {
		if m.Parent != nil && members[m] == nil {
			nearest[m] = nearest[m.Parent]
		} else if m.Parent != nil {
			above := nearest[m.Parent]
			nearest[m] = s.add(&page{kind: modulePage, name: m.Path, path: path.Join(paths.folders[m], s.format.index), module: above})
			above.submodules = append(above.submodules, nearest[m])
			s.modules = append(s.modules, nearest[m])
		}
		for _, member := range members[m] {
			member.module, nearest[m].members = nearest[m], append(nearest[m].members, member)
		}
	}
	for _, module := range s.modules {
		slices.SortStableFunc(module.members, func(a, b *page) int { return compareNames(a.name, b.name) })
	}
}

func compareNames(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }

// mentionedLanguages returns those for which the pages have a span or an example.
func (s *site) mentionedLanguages() markup.Set {
	mentioned := s.known.Mentioned(s.pkg.Description)
	note := func(docs model.Docs) {
		if mentioned != s.known.Every() {
			mentioned |= s.known.Mentioned(docs.Description) | s.known.Mentioned(docs.Deprecation)
		}
	}
	for _, p := range s.pages {
		if p.decl != nil {
			note(p.decl.Docs)
		}
		for _, m := range p.methods {
			note(m.of.Docs)
		}
		for _, t := range p.types {
			note(t.decl.Docs)
		}
		for list := range p.lists() {
			for _, r := range list.rows {
				note(r.docs())
			}
		}
	}
	return mentioned
}

// target is something that a description can refer to.
type target struct {
	place
	of    model.Element
	name  string
	roles []api.Role
}

func (s *site) listReferable() map[string]target {
	targets := map[string]target{}
	add := func(t target) {
		if _, taken := targets[t.of.Pointer()]; !taken {
			targets[t.of.Pointer()] = t
		}
	}
	for _, p := range s.pages {
		if p.of != nil {
			add(target{place: place{page: p}, of: p.of, name: p.name})
		}
		for _, m := range p.methods {
			add(target{place: place{p, m.anchor}, of: m.of, name: m.of.Name})
		}
		for _, t := range p.types {
			add(target{place: s.homes[t.decl], of: t.of, name: t.decl.Name})
		}
		for list := range p.lists() {
			for _, r := range list.rows {
				add(target{place{p, r.anchor}, r.of, r.name(), list.roles})
			}
		}
	}
	return targets
}
