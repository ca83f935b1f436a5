package golang_test

import (
	"encoding/json"
	"fmt"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// describing returns the SDK of a schema that has each text in every place that becomes a comment.
func describing(t *testing.T, texts ...string) golden.Tree {
	t.Helper()
	var types []string
	for i, text := range texts {
		quoted, _ := json.Marshal(text)
		docs := `"description": ` + string(quoted)
		types = append(types,
			fmt.Sprintf(`"p:index:T%d": {"type": "object", %s, "properties": {"a": {"type": "string"},
				"longer": {"type": "integer", %[2]s}, "c": {"type": "boolean", "deprecationMessage": %s}}}`, i, docs, quoted),
			fmt.Sprintf(`"p:index:E%d": {"type": "string", "enum": [{"value": "a"}, {"value": "longer", %s}]}`, i, docs))
	}
	first, _ := json.Marshal(texts[0])
	return generate(t, `{"name": "p", "description": `+string(first)+`, "language": {"go": {"generateExtraInputTypes": true}},
		"types": {`+strings.Join(types, ",")+`}}`, plan.Options{})
}

func TestMarkdownBecomesGoDoc(t *testing.T) {
	for name, c := range map[string]struct{ markdown, want string }{
		"heading":           {"Intro.\n## Example Usage\nText.", "// Intro.\n//\n// # Example Usage\n//\n// Text.\n"},
		"fenced code":       {"Run:\n```sh\n# not a heading\n  ls\n```\nDone.", "// Run:\n//\n//\t# not a heading\n//\t  ls\n//\n// Done.\n"},
		"fence in a fence":  {"A:\n````\n```\n````\nB.", "// A:\n//\n//\t```\n//\n// B.\n"},
		"inline code":       {"```a``` is code.", "// ```a``` is code.\n"},
		"indented list":     {"Modes:\n * one\n * two", "// Modes:\n//   - one\n//   - two\n"},
		"build constraints": {"+build ignore\ngo:build ignore", "// \\+build ignore\n// \\go:build ignore\n"},
	} {
		t.Run(name, func(t *testing.T) {
			want := "DO NOT EDIT.\n\n" + c.want + "package p\n"
			if got := describing(t, c.markdown)["p/doc.go"]; !strings.HasSuffix(got, want) {
				t.Errorf("got\n%s\nwant it to end in\n%s", got, want)
			}
		})
	}
}

var commentPieces = []string{
	"\n", "\n", "\n", "\n\n", "\n\n\n", " ", "  ", "    ", "\t", "\u00a0", "\u3000", "word", "Title", "Sentence.", "end:", "é日本",
	"#", "# ", "### ", "- ", "* ", "+ ", "• ", "1. ", "12) ", "```", "```go", "~~~", "``", "''", "`", "{", "}", `\`,
	"[link]", "[link]: https://example.com", "[fmt.Println]", "https://example.com/a''b", "Deprecated: ", "*/", "//",
	"+build x", "go:build x", "//go:build x", "line a.go:1", "export x", "go:generate rm", "\r", "\f", "\u2028", "\ufeff",
}

// generate checks that gofmt would change nothing.
func TestAnyDescriptionIsFormattedAndInert(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		texts := make([]string, 15)
		for i := range texts {
			for range 1 + random.IntN(16) {
				texts[i] += commentPieces[random.IntN(len(commentPieces))]
			}
		}
		for path, source := range describing(t, texts...) {
			if strings.HasSuffix(path, ".go") {
				checkNoDirectives(t, path, source)
			}
		}
	}
}

func checkNoDirectives(t *testing.T, path, source string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			text := comment.Text[len("//"):]
			if bare := strings.TrimSpace(text); text != "" && bare == text && text != "go:noinline" || strings.HasPrefix(bare, "+build") {
				t.Errorf("%s has the directive %q", path, comment.Text)
			}
		}
	}
}
