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

// sdkWithDescriptions returns the SDK of a schema that has each text in every place that becomes a comment.
func sdkWithDescriptions(t *testing.T, texts ...string) golden.Tree {
	t.Helper()
	const typesWithText = `
		"p:index:T%[1]d": {"type": "object", "description": %[2]s, "properties": {
			"a": {"type": "string"},
			"longer": {"type": "integer", "description": %[2]s},
			"c": {"type": "boolean", "deprecationMessage": %[2]s}}},
		"p:index:E%[1]d": {"type": "string", "enum": [{"value": "a"}, {"value": "longer", "description": %[2]s}]}`
	var types []string
	for i, text := range texts {
		quoted, _ := json.Marshal(text)
		types = append(types, fmt.Sprintf(typesWithText, i, quoted))
	}
	first, _ := json.Marshal(texts[0])
	schema := fmt.Sprintf(
		`{"name": "p", "description": %s, "language": {"go": {"generateExtraInputTypes": true}}, "types": {%s}}`,
		first, strings.Join(types, ","))
	return generate(t, schema, plan.Options{})
}

func TestMarkdownBecomesGoDoc(t *testing.T) {
	for name, c := range map[string]struct{ markdown, want string }{
		"heading": {
			markdown: "Intro.\n## Example Usage\nText.",
			want:     "// Intro.\n//\n// # Example Usage\n//\n// Text.\n",
		},
		"fenced code": {
			markdown: "Run:\n```sh\n# not a heading\n  ls\n```\nDone.",
			want:     "// Run:\n//\n//\t# not a heading\n//\t  ls\n//\n// Done.\n",
		},
		"fence in a fence": {markdown: "A:\n````\n```\n````\nB.", want: "// A:\n//\n//\t```\n//\n// B.\n"},
		"inline code":      {markdown: "```a``` is code.", want: "// ```a``` is code.\n"},
		"indented list":    {markdown: "Modes:\n * one\n * two", want: "// Modes:\n//   - one\n//   - two\n"},
		"build constraints": {
			markdown: "+build ignore\ngo:build ignore",
			want:     "// \\+build ignore\n// \\go:build ignore\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			want := "DO NOT EDIT.\n\n" + c.want + "package p\n"
			if got := sdkWithDescriptions(t, c.markdown)["p/doc.go"]; !strings.HasSuffix(got, want) {
				t.Errorf("got\n%s\nwant it to end in\n%s", got, want)
			}
		})
	}
}

var commentPieces = []string{
	"\n", "\n", "\n", "\n\n", "\n\n\n", " ", "  ", "    ", "\t", "\u00a0", "\u3000",
	"word", "Title", "Sentence.", "end:", "é日本",
	"#", "# ", "### ", "- ", "* ", "+ ", "• ", "1. ", "12) ", "```", "```go", "~~~", "``", "''", "`", "{", "}", `\`,
	"[link]", "[link]: https://example.com", "[fmt.Println]", "https://example.com/a''b", "Deprecated: ", "*/", "//",
	"+build x", "go:build x", "//go:build x", "line a.go:1", "export x", "go:generate rm",
	"\r", "\f", "\u2028", "\ufeff",
}

// The formatting is checked by generate, which fails if gofmt would change a file.
func TestAnyDescriptionIsFormattedAndInert(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		texts := make([]string, 15)
		for i := range texts {
			for range 1 + random.IntN(16) {
				texts[i] += commentPieces[random.IntN(len(commentPieces))]
			}
		}
		for path, source := range sdkWithDescriptions(t, texts...) {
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
			trimmed := strings.TrimSpace(text)
			followsSlashes := text != "" && trimmed == text
			if followsSlashes && text != "go:noinline" || strings.HasPrefix(trimmed, "+build") {
				t.Errorf("%s has the directive %q", path, comment.Text)
			}
		}
	}
}
