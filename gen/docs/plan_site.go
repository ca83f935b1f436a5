package docs

import (
	"cmp"
	"maps"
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
	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// site is the plan of all pages. Once it is planned, it is safe for concurrent use.
type site struct {
	pkg    *model.Package
	format pageFormat
	// version is the version to show, or "".
	version string
	// introduction is nil if the overview shows the package's description.
	introduction *introduction
	sdks         []*sdkView
	// index and exemplified serve the views of all SDKs. The first view to need one makes it.
	index       func() *elementIndex
	exemplified func() map[model.Element]markup.Set
	// warnings say which SDKs are left out.
	warnings []diag.Diagnostic

	// knownLanguages are all the languages that a description can mention.
	knownLanguages markup.Languages
	// languages are the languages that a reader can choose. Of these, sdkLanguages have an SDK.
	languages, sdkLanguages markup.Set

	pages    []*page
	overview *page
	provider *page
	// modules starts with the overview, which is the page of the root module.
	modules []*page
	// homes says where the links to each declaration lead.
	homes map[*model.Decl]location
	// referenceTargets returns what a description can refer to, by JSON pointer. It is lazy, as few schemas need it.
	referenceTargets func() map[string]referenceTarget
}

// location is a page, or an anchor on a page.
type location struct {
	page   *page
	anchor string
}

func (s *site) plan(chosen []*plan.Language, options plan.Options) error {
	s.knownLanguages = languages.InMarkup()
	s.homes = map[*model.Decl]location{}
	s.referenceTargets = sync.OnceValue(s.findReferenceTargets)
	s.index = sync.OnceValue(func() *elementIndex { return newElementIndex(s.pkg) })
	s.exemplified = sync.OnceValue(s.findExemplified)
	views := make([]*sdkView, len(chosen))
	diagnostics := make([][]diag.Diagnostic, len(chosen))
	// What is kept adds up, so the work that needs most memory goes first. The languages at the end of the list have
	// the largest plans, and the pages come last.
	parallel.For(len(chosen)+1, func(turn int) {
		if i := len(chosen) - 1 - turn; i >= 0 {
			views[i], diagnostics[i] = s.planSDK(chosen[i], options)
			return
		}
		s.planPages()
		s.languages = s.mentionedLanguages()
	})
	err := s.keepSDKs(chosen, views, diagnostics)
	s.languages |= s.sdkLanguages
	if s.introduction != nil {
		s.languages |= s.introduction.Mentioned(s.knownLanguages)
		s.planImages()
	}
	return err
}

func (s *site) languagesWithoutSDK() markup.Set { return s.languages &^ s.sdkLanguages }

func (s *site) planPages() {
	s.overview = newPage(overviewPage, cmp.Or(s.pkg.DisplayName, s.pkg.Name), nil)
	s.overview.path = s.format.indexFile
	if len(s.pkg.Config) > 0 {
		s.overview.inputs = s.overview.planList("configuration", s.pkg.Config, configRoles, outputTypeRoles)
	}
	s.pages = []*page{s.overview}
	for _, r := range s.pkg.AllResources() {
		if s.pkg.Selects(&r.Decl) {
			s.addDeclarationPage(newResourcePage(r, s.pkg))
		}
	}
	for _, f := range s.pkg.Functions {
		if s.pkg.Selects(&f.Decl) {
			s.addDeclarationPage(newFunctionPage(f))
		}
	}
	s.placeTypes()
	s.planModules()
	for _, p := range s.pages {
		p.takenAnchors = slices.AppendSeq(make([]string, 0, len(p.anchors)), maps.Keys(p.anchors))
		p.anchors = nil
	}
}

func (s *site) addDeclarationPage(p *page) {
	s.pages = append(s.pages, p)
	s.homes[p.decl] = location{page: p}
	for _, m := range p.methods {
		s.homes[&m.of.Decl] = location{page: p, anchor: m.anchor}
	}
	if p.kind == providerPage {
		s.provider = p
	}
}

// planModules gives every page its path, and adds an index page for each module that has pages.
func (s *site) planModules() {
	tree := plan.NewTree(s.pkg, func(module string) string { return module })
	folders, pagePaths := planPaths(tree, s.format.extension)
	members := map[*plan.Module][]*page{}
	for _, p := range s.pages[1:] {
		p.path = pagePaths[p.decl]
		m := tree.Of(p.decl)
		members[m] = append(members[m], p)
	}
	// indexOf maps each module to its index page, or to that of the closest module above it that has one.
	indexOf := map[*plan.Module]*page{}
	for m := range tree.All() {
		index := s.overview
		if m.Parent != nil {
			parent := indexOf[m.Parent]
			if members[m] == nil {
				indexOf[m] = parent
				continue
			}
			index = &page{
				kind:   modulePage,
				name:   m.Path,
				path:   path.Join(folders[m], s.format.indexFile),
				parent: parent,
			}
			parent.submodules = append(parent.submodules, index)
			s.pages = append(s.pages, index)
		}
		indexOf[m] = index
		s.modules = append(s.modules, index)
		index.members = members[m]
		slices.SortStableFunc(index.members, func(a, b *page) int { return compareNames(a.name, b.name) })
		for _, member := range index.members {
			member.parent = index
		}
	}
}

func compareNames(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }

// mentionedLanguages returns the languages for which some description on the pages has its own text or example.
func (s *site) mentionedLanguages() markup.Set {
	known := s.knownLanguages
	mentioned := known.Mentioned(s.pkg.Description)
	scan := func(docs model.Docs) {
		if mentioned != known.Every() {
			mentioned |= known.Mentioned(docs.Description) | known.Mentioned(docs.Deprecation)
		}
	}
	for _, p := range s.pages {
		if p.decl != nil {
			scan(p.decl.Docs)
		}
		for _, m := range p.methods {
			scan(m.of.Docs)
		}
		for _, t := range p.types {
			scan(t.decl.Docs)
		}
		for _, list := range p.allLists() {
			for _, r := range list.rows {
				scan(docsOf(r.of))
			}
		}
	}
	return mentioned
}

// referenceTarget is an element that a description can refer to with {{% ref %}}.
type referenceTarget struct {
	location
	of   model.Element
	name string
	// roles is set only for a row of a list.
	roles []api.Role
}

func (s *site) findReferenceTargets() map[string]referenceTarget {
	targets := map[string]referenceTarget{}
	add := func(of model.Element, name string, at location, roles ...api.Role) {
		if _, isKnown := targets[of.Pointer()]; !isKnown {
			targets[of.Pointer()] = referenceTarget{location: at, of: of, name: name, roles: roles}
		}
	}
	for _, p := range s.pages {
		if p.of != nil {
			add(p.of, p.name, location{page: p})
		}
		for _, m := range p.methods {
			add(m.of, m.of.Name, location{page: p, anchor: m.anchor})
		}
		for _, t := range p.types {
			add(t.of, t.decl.Name, s.homes[t.decl])
		}
		for _, list := range p.allLists() {
			for _, r := range list.rows {
				add(r.of, r.name(), location{page: p, anchor: r.anchor}, list.roles...)
			}
		}
	}
	return targets
}
