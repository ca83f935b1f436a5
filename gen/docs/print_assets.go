package docs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/templates"
)

// The data files are scripts, since a page that is opened from disk cannot fetch JSON.
const (
	styleFile      = assetsFolder + "/site.css"
	scriptFile     = assetsFolder + "/site.js"
	navigationFile = assetsFolder + "/navigation.js"
	searchFile     = assetsFolder + "/search-index.js"
)

func htmlAssets(s *site) []plan.File {
	const notice = "/* " + printer.Notice + " */\n"
	script := templates.Text("docs/site.js") + "\n" + templates.Text("docs/sidebar.js") + "\n" + templates.Text("docs/search.js")
	script = strings.Replace(script, `["SDK_LANGUAGES"]`, jsArray(prose.Keys(s.known, s.withSDK)), 1)
	script = strings.Replace(script, `["LANGUAGE_NAMES"]`, s.languageNames(), 1)
	return []plan.File{
		plan.Text(styleFile, notice+templates.Text("docs/site.css")+s.languageRules()),
		plan.Text(scriptFile, notice+script),
		{Path: navigationFile, Weight: len(s.pages), Print: s.printNavigation},
		{Path: searchFile, Weight: 10 * len(s.pages), Print: s.printSearchIndex},
	}
}

// languageNames spells, for each language that is offered, its key and then what else a link may call it.
func (s *site) languageNames() string {
	return strings.Join(s.known.List(s.languages, func(l *markup.Language) string {
		return jsArray(slices.Concat([]string{l.Key, l.Name}, l.Fences))
	}), ", ")
}

// languageRules hide what is for other languages. A script sets data-lang; without one, the chooser's own state decides.
func (s *site) languageRules() string {
	var rules strings.Builder
	rules.WriteString("\n/* Languages */\n\n")
	for _, key := range prose.Keys(s.known, s.known.Every()) {
		others := ` [data-for]:not([data-for~="` + key + `"]) { display: none; }` + "\n"
		rules.WriteString(`[data-lang="` + key + `"]` + others)
		rules.WriteString(`html:not([data-lang]) header:has([value="` + key + `"]:checked) + *` + others)
	}
	return rules.String()
}

// printNavigation writes the NavigationModule values of templates/docs/sidebar.js.
func (s *site) printNavigation(p *printer.Printer) {
	p.Line("// ", printer.Notice)
	p.Line("showNavigation([")
	for _, module := range s.modules {
		p.Line("[", printer.QuoteAll([]string{module.name, module.path}), ", [")
		for _, member := range module.members {
			p.Line("[", printer.QuoteAll([]string{string(member.kind), member.path}), ", ", jsArray(s.spellings(member.of, member.name)), "],")
		}
		p.Line("]],")
	}
	p.Line("]);")
}

// printSearchIndex writes the IndexPage values of templates/docs/search.js. A property is listed
// once, though pages repeat it and copy its type.
func (s *site) printSearchIndex(p *printer.Printer) {
	p.Line("// ", printer.Notice)
	p.Line("useSearchIndex(", printer.Quote(s.pkg.Name), ", [")
	for _, page := range s.pages {
		module := ""
		if page.module != nil && page.module != s.overview {
			module = page.module.name
		}
		names := append(s.spellings(page.of, page.name), s.aliases(page.of)...)
		p.Line("[", printer.QuoteAll([]string{string(page.kind), page.path, module}), ", ", jsArray(names), ", [")
		s.printSearchEntries(p, page)
		p.Line("]],")
	}
	p.Line("]);")
}

func (s *site) printSearchEntries(p *printer.Printer, page *page) {
	entry := func(kind, anchor, owner string, names []string) {
		p.Line("[", printer.QuoteAll([]string{kind, anchor, owner}), ", ", jsArray(names), "],")
	}
	rows := func(kind, owner string, l *list) {
		for _, r := range l.rows {
			if r.sameAs == "" {
				entry(kind, r.anchor, owner, s.rowSpellings(l, r))
			}
		}
	}
	rows(cmp.Or(rowKinds[page.kind], "Input"), "", &page.inputs)
	rows("Output", "", &page.outputs)
	rows("State", "", &page.state)
	for _, m := range page.methods {
		entry("Method", m.anchor, "", s.spellings(m.of, m.of.Name))
		rows("Input", m.of.Name, &m.inputs)
		rows("Output", m.of.Name, &m.outputs)
	}
	for _, t := range page.types {
		kind := typePage
		if _, isEnum := t.of.(*model.Enum); isEnum {
			kind = enumPage
		}
		if s.homes[t.decl].page == page {
			entry(string(kind), t.anchor, "", append(s.spellings(t.of, t.decl.Name), s.aliases(t.of)...))
			rows(rowKinds[kind], t.decl.Name, &t.list)
		}
	}
}

var rowKinds = map[pageKind]string{overviewPage: "Config", typePage: "Property", enumPage: "Value"}

// spellings returns the schema's name, and then each SDK's, or "" where that is the same.
func (s *site) spellings(of model.Element, inSchema string) []string {
	name := s.nameOf(of, inSchema, prose.Text)
	return s.spell(inSchema, func(a *sdk) string { return prose.Words(a.set, name) })
}

func (s *site) rowSpellings(l *list, r row) []string {
	return s.spell(r.name(), func(a *sdk) string {
		f, _ := a.field(r.of, l.roles)
		return f.name
	})
}

func (s *site) spell(inSchema string, inSDK func(*sdk) string) []string {
	names := append(make([]string, 0, 1+len(s.sdks)), inSchema)
	for _, a := range s.sdks {
		if name := inSDK(a); name != inSchema {
			names = append(names, name)
		} else {
			names = append(names, "")
		}
	}
	return names
}

// aliases returns the other names that a program may have for a declaration, such as NewTree and TreeArgs.
func (s *site) aliases(of model.Element) []string {
	var aliases []string
	for _, a := range s.sdks {
		for _, name := range a.aliases[of] {
			if !slices.Contains(aliases, name) {
				aliases = append(aliases, name)
			}
		}
	}
	return aliases
}

func jsArray(texts []string) string { return "[" + printer.QuoteAll(texts) + "]" }
