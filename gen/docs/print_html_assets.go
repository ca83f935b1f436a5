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

// The navigation and the search index are scripts, because a page that is opened from disk cannot fetch JSON.
const (
	styleFile      = assetsFolder + "/site.css"
	scriptFile     = assetsFolder + "/site.js"
	navigationFile = assetsFolder + "/navigation.js"
	searchFile     = assetsFolder + "/search-index.js"
)

func (s *site) htmlAssets() []plan.File {
	return []plan.File{
		{Path: styleFile, Print: s.printStyleSheet},
		{Path: scriptFile, Print: s.printScript},
		{Path: navigationFile, Weight: len(s.pages), Print: s.printNavigation},
		{Path: searchFile, Weight: 10 * len(s.pages), Print: s.printSearchIndex},
	}
}

// printStyleSheet adds the rules that hide the text for other languages. A script sets data-lang to the chosen
// language. Without scripts, the state of the chooser's radio buttons decides.
func (s *site) printStyleSheet(p *printer.Printer) {
	p.Line("/* ", printer.Notice, " */")
	p.Raw(templates.Text("docs/site.css"))
	p.Raw("\n/* Languages */\n\n")
	for _, key := range prose.Keys(s.knownLanguages, s.knownLanguages.Every()) {
		hideOthers := ` [data-for]:not([data-for~="` + key + `"]) { display: none; }`
		p.Line(`[data-lang="`, key, `"]`, hideOthers)
		p.Line(`html:not([data-lang]) header:has([value="`, key, `"]:checked) + *`, hideOthers)
	}
}

func (s *site) printScript(p *printer.Printer) {
	// Each language has its key, followed by the other names by which a link can choose it.
	languageNames := s.knownLanguages.List(s.languages, func(language *markup.Language) string {
		return jsArray(append([]string{language.Key, language.Name}, language.Fences...))
	})
	sdkKeys := prose.Keys(s.knownLanguages, s.sdkLanguages)
	settings := map[string]string{"SDKLanguages": jsArray(sdkKeys), "LanguageNames": strings.Join(languageNames, ", ")}
	p.Line("/* ", printer.Notice, " */")
	p.Raw(templates.FillScript("docs/site.js", settings))
	p.Raw("\n" + templates.Text("docs/sidebar.js"))
	p.Raw("\n" + templates.Text("docs/search.js"))
}

// printNavigation prints the NavigationModule values that templates/docs/sidebar.js reads.
func (s *site) printNavigation(p *printer.Printer) {
	p.Line("// ", printer.Notice)
	p.Line("showNavigation([")
	for _, module := range s.modules {
		p.Line("[", jsStrings(module.name, module.path), ", [")
		for _, member := range module.members {
			names := s.titles(member.of, member.name)
			p.Line("[", jsStrings(string(member.kind), member.path), ", ", jsArray(names), "],")
		}
		p.Line("]],")
	}
	p.Line("]);")
}

// printSearchIndex prints the IndexPage values that templates/docs/search.js reads.
// It lists each property once, although pages repeat properties and copy types.
func (s *site) printSearchIndex(p *printer.Printer) {
	p.Line("// ", printer.Notice)
	p.Line("useSearchIndex([")
	for _, module := range s.modules {
		name := s.moduleName(module)
		p.Line("{ name: ", printer.Quote(name), ", qualifiers: ", jsArray(s.qualifiersOf(name)), " },")
	}
	p.Line("], [")
	for _, page := range s.pages {
		module := s.moduleName(page.parent)
		names := s.searchNames(page.of, page.name)
		p.Line("[", jsStrings(string(page.kind), page.path, module), ", ", jsArray(names), ", [")
		s.printSearchEntries(p, page)
		p.Line("]],")
	}
	p.Line("]);")
}

// moduleName returns the name of an index page's module. It is "" for the root module, and for nil.
func (s *site) moduleName(index *page) string {
	if index == nil || index == s.overview {
		return ""
	}
	return index.name
}

// qualifiersOf returns all that a program or a token can put before the names in a module.
func (s *site) qualifiersOf(module string) []string {
	qualifiers := []string{s.pkg.Name, cmp.Or(module, "index")}
	for _, sdk := range s.sdks {
		qualifiers = append(qualifiers, sdk.rootImport)
		qualifiers = append(qualifiers, sdk.modules[module]...)
	}
	slices.Sort(qualifiers)
	return slices.DeleteFunc(slices.Compact(qualifiers), func(q string) bool { return q == "" })
}

// rowKinds says what the search calls a row in a page's first list, where that is not "Input".
var rowKinds = map[pageKind]string{overviewPage: "Config", typePage: "Property", enumPage: "Value"}

func (s *site) printSearchEntries(p *printer.Printer, page *page) {
	printEntry := func(kind, anchor, owner string, names []string) {
		p.Raw("[")
		p.Quoted(kind, anchor, owner)
		p.Raw(", [")
		p.Quoted(names...)
		p.Line("]],")
	}
	printRows := func(kind, owner string, list *propertyList) {
		for _, r := range list.rows {
			if r.sameAs == "" {
				printEntry(kind, r.anchor, owner, s.rowNames(list, r))
			}
		}
	}
	printRows(cmp.Or(rowKinds[page.kind], "Input"), "", &page.inputs)
	printRows("Output", "", &page.outputs)
	printRows("State", "", &page.state)
	for _, m := range page.methods {
		printEntry("Method", m.anchor, "", s.titles(m.of, m.of.Name))
		printRows("Input", m.of.Name, &m.inputs)
		printRows("Output", m.of.Name, &m.outputs)
	}
	for _, t := range page.types {
		kind := typePage
		if _, isEnum := t.of.(*model.Enum); isEnum {
			kind = enumPage
		}
		if s.homes[t.decl].page == page {
			printEntry(string(kind), t.anchor, "", s.searchNames(t.of, t.decl.Name))
			printRows(rowKinds[kind], t.decl.Name, &t.propertyList)
		}
	}
}

// listNames returns the schema's name followed by each SDK's name. To save space, a name like the schema's is "".
func (s *site) listNames(schemaName string, nameIn func(*sdkView) string) []string {
	names := make([]string, 1+len(s.sdks))
	names[0] = schemaName
	for i, sdk := range s.sdks {
		if name := nameIn(sdk); name != schemaName {
			names[1+i] = name
		}
	}
	return names
}

func (s *site) titles(of model.Element, schemaName string) []string {
	return s.listNames(schemaName, func(sdk *sdkView) string { return sdk.titleOf(of, schemaName) })
}

func (s *site) rowNames(list *propertyList, r row) []string {
	return s.listNames(r.name(), func(sdk *sdkView) string {
		field, _ := sdk.field(r.of, list.roles)
		return field.name
	})
}

// searchNames returns an element's titles, followed by the names of all its declarations, such as NewTree and TreeArgs.
func (s *site) searchNames(of model.Element, schemaName string) []string {
	var declared []string
	for _, sdk := range s.sdks {
		for name := range strings.FieldsSeq(sdk.element(of).searchNames) {
			if !slices.Contains(declared, name) {
				declared = append(declared, name)
			}
		}
	}
	return append(s.titles(of, schemaName), declared...)
}

func jsStrings(texts ...string) string { return printer.QuoteAll(texts) }

func jsArray(texts []string) string { return "[" + printer.QuoteAll(texts) + "]" }
