package docs_test

import (
	"fmt"
	"html"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// mention is a name that a page gives, with the import that the page gives for it.
type mention struct {
	name, path string
	isFunction bool
}

var (
	namesLine      = regexp.MustCompile(`<p class="names" data-for="(\w+)">(.*)</p>`)
	codeSpan       = regexp.MustCompile(`<code>(.*?)</code>`)
	languageOfKey  = map[string]string{"ts": "nodejs", "py": "python", "go": "go", "java": "java", "cs": "dotnet"}
	writersOfNames = map[string]func([]mention) string{
		"nodejs": namesInTypeScript,
		"python": namesInPython,
		"go":     namesInGo,
		"java":   namesInJava,
		"dotnet": namesInCSharp,
	}
)

// addNames adds a program for each language that uses every class and function as the site says to import it.
func addNames(t *testing.T, programs map[string]map[string]string, source, packages string) {
	t.Helper()
	dir := t.TempDir()
	toolchain.Run(t, "", toolchain.Gen(t), "docs", source, "--schema-dir", packages, "--out", dir)
	site := golden.Read(t, dir)
	mentions := map[string][]mention{}
	// The provider's page has the import of the root, which the types on the overview go by.
	roots := readNames(site["Provider.html"], nil, mentions)
	for _, path := range slices.Sorted(maps.Keys(site)) {
		if filepath.Ext(path) == ".html" {
			readNames(site[path], roots, mentions)
		}
	}
	for language, write := range writersOfNames {
		if len(mentions[language]) == 0 {
			t.Errorf("the docs of %s name nothing in %s", source, language)
			continue
		}
		name := fmt.Sprint(wholePrefix, "names_", len(programs[language]))
		programs[language][name] = write(mentions[language])
	}
}

// readNames reads lines such as "A, B in x; C in y". A name with no import has that of the page's subject, which is
// the first on the page. It returns that import for each language.
func readNames(page string, roots map[string]string, mentions map[string][]mention) map[string]string {
	subjects := map[string]string{}
	for _, line := range namesLine.FindAllStringSubmatchIndex(page, -1) {
		language := languageOfKey[page[line[2]:line[3]]]
		isSubject := !strings.Contains(page[:line[0]], `<h2 id="types"`)
		for phrase := range strings.SplitSeq(page[line[4]:line[5]], "</code>; ") {
			names, path, hasImport := strings.Cut(strings.TrimSuffix(phrase, "</code>"), " in <code>")
			switch {
			case hasImport && isSubject:
				subjects[language] = path
			case hasImport:
			case subjects[language] != "":
				path = subjects[language]
			default:
				path = roots[language]
			}
			for _, name := range codeSpan.FindAllStringSubmatch(names+"</code>", -1) {
				mentions[language] = append(mentions[language], mention{
					name:       html.UnescapeString(name[1]),
					path:       html.UnescapeString(path),
					isFunction: isSubject && strings.Contains(page, `<span class="kind">Function</span>`),
				})
			}
		}
	}
	return subjects
}

func namesInTypeScript(mentions []mention) string {
	var code strings.Builder
	for i, m := range mentions {
		fmt.Fprintf(&code, "import * as p%d from %q;\n", i, m.path)
		if m.isFunction {
			fmt.Fprintf(&code, "export type T%[1]d = typeof p%[1]d.%s;\n", i, m.name)
		} else {
			fmt.Fprintf(&code, "export type T%[1]d = p%[1]d.%s;\n", i, m.name)
		}
	}
	return code.String()
}

func namesInPython(mentions []mention) string {
	var code strings.Builder
	for _, m := range mentions {
		fmt.Fprintf(&code, "import %[1]s\nprint(%[1]s.%s)\n", m.path, m.name)
	}
	return code.String()
}

func namesInGo(mentions []mention) string {
	var imports, uses strings.Builder
	aliases := map[string]string{}
	for _, m := range mentions {
		if aliases[m.path] == "" {
			aliases[m.path] = fmt.Sprint("p", len(aliases))
			fmt.Fprintf(&imports, "import %s %q\n\n", aliases[m.path], m.path)
		}
		if m.isFunction {
			fmt.Fprintf(&uses, "var _ = %s.%s\n", aliases[m.path], m.name)
		} else {
			fmt.Fprintf(&uses, "var _ %s.%s\n", aliases[m.path], m.name)
		}
	}
	return "package main\n\n" + imports.String() + uses.String() + "\nfunc main() {}\n"
}

func namesInJava(mentions []mention) string {
	var imports, fields strings.Builder
	for i, m := range mentions {
		if m.isFunction {
			fmt.Fprintf(&imports, "import static %s.%s;\n", m.path, m.name)
		} else {
			fmt.Fprintf(&fields, "    %s.%s f%d;\n", m.path, m.name, i)
		}
	}
	return imports.String() + "\n@SuppressWarnings(\"deprecation\")\npublic class Main {\n" + fields.String() + "}\n"
}

func namesInCSharp(mentions []mention) string {
	code := "#pragma warning disable CS0618\n"
	for _, m := range mentions {
		code += fmt.Sprintf("System.Console.WriteLine(nameof(global::%s.%s));\n", m.path, m.name)
	}
	return code
}
