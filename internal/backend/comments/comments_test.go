package comments_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/comments"
)

type example struct {
	name, before, after string
	want                bool
}

func check(t *testing.T, file string, examples []example) {
	t.Helper()
	for _, e := range examples {
		for _, ending := range []string{"\n", "\r\n"} {
			before := strings.ReplaceAll(e.before, "\n", ending)
			after := strings.ReplaceAll(e.after, "\n", ending)
			for _, versions := range []*comments.Versions{scan(file, before, after), scan(file, after, before)} {
				if got := versions != nil && versions.OnlyCommentsDiffer(); got != e.want {
					t.Errorf("%s, with %q: got %v, want %v", e.name, ending, got, e.want)
				}
			}
		}
	}
}

func TestJava(t *testing.T) {
	check(t, "A.java", []example{
		{"Javadoc", "/** One. */\nclass A {}", "/**\n * Two, \\u00e9.\n */\nclass A {}", true},
		{"line comment", "int a = 1; // one", "int a = 1; // two", true},
		{"after a quote as a character", `char a = '"'; // one`, `char a = '"'; // two`, true},
		{"in a string", `String a = "\"// one";`, `String a = "\"// two";`, false},
		{"in a text block", "String a = \"\"\"\n/* one */\n\"\"\";", "String a = \"\"\"\n/* two */\n\"\"\";", false},
		{"after an escaped line break", `// \u000a int a = 1;`, `// \u000a int a = 2;`, false},
		{"after an escaped end", `/* \uu002A/ int a = 1; /* */`, `/* \uu002A/ int a = 2; /* */`, false},
		{"not closed", "/* one", "/* two", false},
		{"code too", "int a = 1; // one", "int a = 2; // two", false},
	})
}

func TestGo(t *testing.T) {
	check(t, "a.go", []example{
		{"line comment", "// one\npackage a\n", "// two\n// three\npackage a\n", true},
		{"block comment", "var a = 1 /* one */ + 2", "var a = 1 /* two */ + 2", true},
		{
			"fields realigned",
			"type T struct {\n\tA   int\n\tBcd int\n}", "type T struct {\n\tA int\n\t// b\n\tBcd int\n}", true,
		},
		{"after a raw string", "var a = `x\n\ny` // one\n", "var a = `x\n\ny` // two\n", true},
		{"moved", "// c\nvar a int\nvar b int", "var a int\n// c\nvar b int", true},
		{"URL in a comment", "//see https://a\nvar a int", "//see https://b\nvar a int", true},
		{"in a string", `var a = "http://one"`, `var a = "http://two"`, false},
		{"in a raw string", "var a = `\n// one\n`", "var a = `\n// two\n`", false},
		{"after a quote as a rune", `var a, b = '"', "// one"`, `var a, b = '"', "// two"`, false},
		{"and code", "var a = 1 // one", "var a = 2 // two", false},
		{"only spacing", "var a = 1 // one", "var a=1  // one", false},
		{"newline ends a statement", "func f() { return /* a */ 1 }", "func f() { return /* a\n*/ 1 }", false},
		{"embed", "//go:embed a.txt\nvar a string", "//go:embed b.txt\nvar a string", false},
		{"build constraint", "//go:build linux\n\npackage a", "// go:build linux\n\npackage a", false},
		{"old build constraint", "// +build linux\n\npackage a", "// +build darwin\n\npackage a", false},
		{"directive moved", "//go:noinline\nfunc f()\nfunc g()", "func f()\n//go:noinline\nfunc g()", false},
		{"cgo", "// #define A 1\nimport \"C\"", "// #define A 2\nimport \"C\"", false},
		{"cgo in a group", "import (\n// #define A 1\n\"C\"\n)", "import (\n// #define A 2\n\"C\"\n)", false},
		{"a string that is only C", "import \"a\"\nvar a = \"C\" // one", "import \"a\"\nvar a = \"C\" // two", true},
		{"comment never closed", "var a int /* one", "var a int /* two", false},
	})
}

func TestScript(t *testing.T) {
	check(t, "a.d.ts", []example{
		{
			"doc comment added",
			"class A {\n  b: string;\n}", "class A {\n  /**\n   * It's b.\n   */\n  b: string;\n}", true,
		},
		{"between tokens", "f(a, b)", "f(/* first */a, b /* last */)", true},
		{"byte order mark", "\uFEFF// one\nf()", "\uFEFF// two\nf()", true},
		{"in a substitution", "`a${ {b: 1 /* one */}.b }c`", "`a${ {b: 1 /* two */}.b }c`", true},
		{"after a division", "a = (b) / c; // one / 2", "a = (b) / c; // two / 2", true},
		{"after a division of a sure value", "a = b! / c++ / d; // one", "a = b! / c++ / d; // two", true},
		{"after a quote in a pattern", "a = /'/; // one", "a = /'/; // two", true},
		{"beside @internal", "/** One. @internal */ f()", "/** Two. @internal */ f()", true},
		{"in a string", `a = "http://one"`, `a = "http://two"`, false},
		{"after an escaped quote", `a = '\' /* one */'`, `a = '\' /* two */'`, false},
		{"in a continued string", "a = '\\\n// one'", "a = '\\\n// two'", false},
		{"in a template", "a = `\n// one\n`", "a = `\n// two\n`", false},
		{"in a nested template", "`${`${a} /* one */`}`", "`${`${a} /* two */`}`", false},
		{"in a pattern", `a = /\/\// + one`, `a = /\/\// + two`, false},
		{"in a pattern's class", `a = /[//]one/`, `a = /[//]two/`, false},
		{"in a pattern after a condition", `if (a) /[//]one/.exec(b)`, `if (a) /[//]two/.exec(b)`, false},
		{"in a pattern after a keyword", `return /[/*]one[*/]/`, `return /[/*]two[*/]/`, false},
		{"newline ends a statement", "return /* a */ 1", "return /* a\n */ 1", false},
		{"line separator ends a comment", "// a\u2028one()", "// a\u2028two()", false},
		{"operators joined", "a + /* b */ +c", "a ++c", false},
		{"code commented out", "f()\ng()", "f()\n// g()", false},
		{"reference", `/// <reference types="node" />`, `/// <reference types="jest" />`, false},
		{"ts-ignore", "f()", "// @ts-ignore\nf()", false},
		{"pure", "a = f()", "a = /*#__PURE__*/ f()", false},
		{"source map", "//# sourceMappingURL=a.map", "//# sourceMappingURL=b.map", false},
		{"made internal", "/** One. */ f()", "/** One. @internal */ f()", false},
		{"shebang", "#!/bin/node //a\nf()", "#!/bin/node //b\nf()", false},
		{"JSX", "a = <p>\nhttp://one\n</p>; b / 2", "a = <p>\nhttp://two\n</p>; b / 2", false},
	})
}

func TestPython(t *testing.T) {
	check(t, "a.py", []example{
		{"comment", "a = 1  # one", "# it's new\na = 1  # two", true},
		{"module docstring", `"""One."""`, "r'''Two \" \\'''\n'''", true},
		{"function docstring", "def f():\n    \"\"\"\n    One.\n    \"\"\"\n    pass", "def f():\n    pass", true},
		{
			"attribute docstring",
			"class A:\n    b: int\n    \"\"\"One.\"\"\"\n", "class A:\n    b: int\n    \"Two.\"\n", true,
		},
		{"between arguments", "f(a,\n  b)", "f(a,  # first\n  # second\n  b)", true},
		{"after a formatted string", `a = f"{b["c"]:>{d}} {{" # one`, `a = f"{b["c"]:>{d}} {{" # two`, true},
		{"in a string", `a = "# one"`, `a = "# two"`, false},
		{"assigned string", "a = \"\"\"\n# one\n\"\"\"", "a = \"\"\"\n# two\n\"\"\"", false},
		{"argument on its own line", "warn(\n    \"\"\"One.\"\"\"\n)", "warn(\n    \"\"\"Two.\"\"\"\n)", false},
		{"continued line", "a = \\\n    \"one\"", "a = \\\n    \"two\"", false},
		{"string that starts an expression", `"one".join(f())`, `"two".join(f())`, false},
		{"formatted string as a statement", `f"{one()}"`, `f"{two()}"`, false},
		{"in a nested string", `a = f"{b["# one"]}"`, `a = f"{b["# two"]}"`, false},
		{"indentation", "if a:\n    b()\n    c() # one", "if a:\n    b()\nc() # two", false},
		{"docstring replaced by pass", "def f():\n    'One.'", "def f():\n    pass", false},
		{"type comment", "a = []  # type: list[int]", "a = []  # type: list[str]", false},
		{"directive after a comment", "a = b  # why", "a = b  # why # type: ignore", false},
		{"encoding", "#!/bin/python\n# -*- coding: utf-8 -*-", "#!/bin/python\n# -*- coding: latin-1 -*-", false},
		{"words about encoding", "a\nb\n# coding: one", "a\nb\n# coding: two", true},
		{"shebang", "#!/bin/python2", "#!/bin/python3", false},
		{"string never closed", `"""One.`, `"""Two.`, false},
	})
}

func TestOtherLanguagesAreNotJudged(t *testing.T) {
	for _, name := range []string{"README.md", "a.tsx", "go"} {
		if scan(name, "// one", "// two") != nil {
			t.Errorf("%s was scanned", name)
		}
	}
}

func TestSameCodeGoesByLines(t *testing.T) {
	for name, lines := range map[string][5]string{
		"a.go": {"var a = `\n`\n", "/*\none */\n", "/*\ntwo */\n", "var b = `\none`\n", "var b = `\ntwo`\n"},
		"a.js": {"a = `\n`;\n", "/*\none */\n", "/*\ntwo */\n", "b = `\none`;\n", "b = `\ntwo`;\n"},
		"a.py": {"a = '''\n'''\n", "'''\none'''\n", "'''\ntwo'''\n", "b = '''\none'''\n", "b = '''\ntwo'''\n"},
	} {
		versions := scan(name, lines[0]+lines[1]+lines[3], lines[0]+lines[2]+lines[4])
		for line := range 6 {
			got := versions.SameCode(comments.Place{line, line}, comments.Place{line + 1, line + 1})
			if want := line < 5; got != want {
				t.Errorf("%s, line %d: got %v, want %v", name, line, got, want)
			}
		}
	}
}

func TestAnyTextIsTheSameAsItself(t *testing.T) {
	pieces := strings.Split("a|f|r| |\n|\r|\\|'|\"|'''|`|${|{|}|(|)|/|//|/*|*/|#|[|]|!|++|\xff|\x00|import", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		var text strings.Builder
		for range random.IntN(9) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		for _, name := range []string{"a.go", "a.js", "a.py"} {
			v := scan(name, text.String(), text.String())
			if v != nil && (v.OnlyCommentsDiffer() || !v.SameCode(comments.Place{1, 1}, comments.Place{9, 9})) {
				t.Fatalf("%s: %q differs from itself", name, text.String())
			}
		}
	}
}

func scan(name, before, after string) *comments.Versions {
	_, scanner := languages.OfFile(name)
	return comments.Scan(scanner, before, after)
}
