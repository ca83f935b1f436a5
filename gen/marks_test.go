package gen_test

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// inEachLanguage runs a test on each SDK of a package in which every element has a word of its own.
func inEachLanguage(t *testing.T, test func(*testing.T, *model.Package, languages.Planned)) {
	text, err := os.ReadFile("testdata/marks.yaml")
	if err != nil {
		t.Fatal(err)
	}
	pkg := schematest.Load(t, string(text))
	plans, _ := languages.Plan(pkg, languages.All, nil)
	for _, planned := range plans {
		t.Run(planned.Name, func(t *testing.T) { test(t, pkg, planned) })
	}
}

// wordOf returns the word in an element's name, or "" for one whose name is common, such as the provider.
func wordOf(element model.Element) string {
	switch element := element.(type) {
	case *model.Property:
		if element.Name == "__self__" {
			return ""
		}
		return element.Name
	case *model.Member:
		return element.Spelling()
	case *model.Resource:
		if element.IsProvider {
			return ""
		}
	}
	decl := model.DeclOf(element)
	if decl == nil {
		return ""
	}
	name := decl.Token[strings.LastIndexAny(decl.Token, ":/")+1:]
	return strings.ToLower(strings.TrimPrefix(name, "get"))
}

// wordsAllowedBy returns the words of the elements in a mark, and of what each of them refers to directly.
func wordsAllowedBy(mark *printer.Mark) []string {
	var words []string
	addType := func(leaf *model.Type) { words = append(words, wordOf(leaf.Element())) }
	for _, element := range append([]model.Element{mark.Of, mark.Member}, mark.Mentions...) {
		words = append(words, wordOf(element))
		switch element := element.(type) {
		case *model.Property:
			element.Type.Leaves(addType)
		case *model.Function:
			if element.Receiver != nil {
				words = append(words, wordOf(element.Receiver))
			}
		}
	}
	return words
}

func markedLines(t *testing.T, file plan.File) ([]string, []*printer.Mark) {
	t.Helper()
	marked := file.Marked()
	lines := slices.Collect(strings.Lines(strings.ToLower(marked.Text)))
	if marked.Text != printer.String(file.Print) || len(lines) != len(marked.Marks) {
		t.Fatalf("%s has other text with marks, or %d marks for %d lines", file.Path, len(marked.Marks), len(lines))
	}
	return lines, marked.Marks
}

// declaredWords returns the words of all the elements that an SDK declares or takes as parameters.
func declaredWords(planned languages.Planned) map[string]bool {
	words := map[string]bool{}
	for d := range planned.Decls() {
		words[wordOf(d.Subject())] = true
		for _, param := range d.Params {
			if param.Of != nil {
				words[wordOf(param.Of)] = true
			}
		}
	}
	delete(words, "")
	return words
}

func TestEachLineIsMarkedWithWhatItNames(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, _ *model.Package, planned languages.Planned) {
		words := declaredWords(planned)
		for _, file := range planned.Files {
			lines, marks := markedLines(t, file)
			for i, line := range lines {
				if marks[i].Of == nil {
					t.Errorf("%s:%d has no mark", file.Path, i+1)
				}
				for word := range words {
					if strings.Contains(line, word) && !slices.Contains(wordsAllowedBy(marks[i]), word) {
						t.Errorf("%s:%d is not marked with %s: %s", file.Path, i+1, word, strings.TrimSpace(line))
					}
				}
			}
		}
	})
}

func TestEachDeclarationIsMarkedWithItsKey(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, _ *model.Package, planned languages.Planned) {
		textOf := map[api.Key]string{}
		for _, file := range planned.Files {
			lines, marks := markedLines(t, file)
			for i, line := range lines {
				textOf[marks[i].Key] += line
			}
		}
		for d := range planned.StatedDecls() {
			isNamed := d.Role == api.Constructor || strings.Contains(textOf[d.Key], strings.ToLower(d.InSource()))
			if d.Kind != api.PackageDecl && (textOf[d.Key] == "" || !isNamed) {
				t.Errorf("no line that declares %s has its key", d.Qualified())
			}
		}
		for key, text := range textOf {
			if key.Member != nil && !strings.Contains(text, wordOf(key.Member)) {
				t.Errorf("lines have the key of %s as %s, and none names it:\n%s", key.Member.Label(), key.Role, text)
			}
		}
	})
}

// lineOf returns the last line of a program that has a key, whatever its role.
func lineOf(t *testing.T, file plan.File, of, member model.Element) string {
	t.Helper()
	lines, marks := markedLines(t, file)
	for i, mark := range slices.Backward(marks) {
		if mark.Of == of && mark.Member == member {
			return lines[i]
		}
	}
	return ""
}

func TestProgramsMarkTheLineOfEachUse(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, pkg *model.Package, planned languages.Planned) {
		check := func(start program.Use, inputs, outputs []*model.Property) {
			uses := []program.Use{start}
			members := []model.Element{nil}
			for _, input := range inputs {
				uses = append(uses, program.Set(input))
				members = append(members, input)
			}
			for _, output := range outputs {
				uses = append(uses, program.Read(output))
				members = append(members, output)
			}
			for _, member := range members {
				word := wordOf(api.Key{Of: start.Of(), Member: member}.Subject())
				if line := lineOf(t, planned.Program(uses), start.Of(), member); !strings.Contains(line, word) {
					t.Errorf("the line that uses %s is %q", word, line)
				}
			}
		}
		koala := pkg.Resources[0]
		check(program.Construct(koala), koala.Inputs, koala.Outputs)
		check(program.LookUp(koala), nil, nil)
		salmon := pkg.Functions[0]
		check(program.Call(salmon), salmon.Params(), salmon.InlineResult().Properties)
		quail := pkg.Resources[1].Methods[0]
		check(program.Call(quail), quail.Params(), nil)

		importsSDK := planned.Program([]program.Use{program.Construct(koala)})
		// A C# program imports nothing, and names the package where it uses the resource.
		line := cmp.Or(lineOf(t, importsSDK, pkg, nil), lineOf(t, importsSDK, koala, nil))
		if !strings.Contains(line, "zoo") {
			t.Errorf("the line that names the package is %q", line)
		}
	})
}

func TestProbesMarkTheLineThatUsesTheirDeclaration(t *testing.T) {
	inEachLanguage(t, func(t *testing.T, _ *model.Package, planned languages.Planned) {
		for d := range planned.StatedDecls() {
			for _, probe := range planned.Prober().Probes(d) {
				line := lineOf(t, planned.Probes([]program.Probe{probe}), d.Of, d.Member)
				if line == "" || !strings.Contains(line, wordOf(d.Subject())) {
					t.Errorf("the line that uses %s is %q", d.Qualified(), line)
				}
			}
		}
	})
}
