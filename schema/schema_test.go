package schema

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/schema/internal/source"
)

// loadText loads a schema without a file. It returns all diagnostics, whether or not the schema loads.
func loadText(t testing.TB, text string, options Options) (*model.Package, []Diagnostic) {
	t.Helper()
	loader := newLoader(t.Context(), options)
	result, err := loader.load(&source.Text{Name: "schema", Content: text}, options)
	if failure, ok := errors.AsType[Failure](err); ok {
		return nil, failure
	}
	if err != nil {
		t.Fatal(err)
	}
	return result.pkg, result.warnings
}

func mustLoad(t testing.TB, text string) *model.Package {
	t.Helper()
	pkg, diagnostics := loadText(t, text, Options{})
	if pkg == nil {
		t.Fatal(Failure(diagnostics))
	}
	return pkg
}

// TestProblems checks the wording and the position of every kind of problem. Each case is loaded
// several times, since the binder meets problems in the order of Go's maps.
func TestProblems(t *testing.T) {
	golden.Cases(t, "testdata/problems", func(t *testing.T, dir string) {
		paths, err := filepath.Glob(filepath.Join(dir, "schema.*"))
		if err != nil || len(paths) != 1 {
			t.Fatalf("want one schema, got %v, %v", paths, err)
		}
		first := problems(t, paths[0])
		for range 5 {
			if diff := cmp.Diff(first, problems(t, paths[0])); diff != "" {
				t.Fatalf("two runs differ:\n%s", diff)
			}
		}
		golden.CheckFile(t, filepath.Join(dir, "want.txt"), first)
	})
}

func problems(t *testing.T, path string) string {
	dir := filepath.Dir(path)
	pkg, err := Load(t.Context(), path, Options{SchemaDir: dir, Metaschema: true})
	diagnostics, failed := errors.AsType[Failure](err)
	if err == nil {
		diagnostics = pkg.Warnings()
	} else if !failed {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, d := range diagnostics {
		fmt.Fprintf(&text, "%s [%s]\n", d, d.Code)
	}
	return strings.NewReplacer(dir+string(filepath.Separator), "", dir, "DIR").Replace(text.String())
}

func TestMain(m *testing.M) {
	// The plugins on the machine that runs the tests must not supply a package that a test expects to be missing.
	os.Setenv("PULUMI_HOME", "testdata")
	os.Exit(m.Run())
}

const cleanJSON = `{
  "name": "café-free", "name": "cafe",
  "types": {"cafe:index:Cup": {"type": "object", "description": "Crème ☕ 😀\nbrûlée", "properties": {"size": {"type": "string"}}}}
}
`

func encodeUTF16(text string, high int) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := [2]byte{byte(unit), byte(unit)}
		pair[high] = byte(unit >> 8)
		out = append(out, pair[:]...)
	}
	return string(out)
}

func TestEncodingsChangeNeitherTextNorPositions(t *testing.T) {
	for name, text := range map[string]string{
		"clean":    cleanJSON,
		"BOM":      "\ufeff" + cleanJSON,
		"CRLF":     strings.ReplaceAll(cleanJSON, "\n", "\r\n"),
		"CR":       strings.ReplaceAll(cleanJSON, "\n", "\r"),
		"UTF-16LE": encodeUTF16("\ufeff"+cleanJSON, 1),
		"UTF-16BE": encodeUTF16("\ufeff"+cleanJSON, 0),
	} {
		pkg := mustLoad(t, text)
		cup := pkg.Objects[0]
		if got := cup.Description; got != "Crème ☕ 😀\nbrûlée" {
			t.Errorf("%s: description %q", name, got)
		}
		if got := pkg.Source.Locate(cup.Properties[0].Pointer()).String(); got != "schema:3:101" {
			t.Errorf("%s: position %s", name, got)
		}
	}
}

func TestYAML(t *testing.T) {
	pkg, warnings := loadText(t, `# A comment.
name: shop
x-shared:
  text: &text {type: string, description: Some text., secret: yes}
types:
  shop:index:Flag:
    type: boolean
    enum: [{name: True, value: True}]
  shop:index:Item:
    type: object
    description: 2024-01-01
    properties:
      code: {<<: *text, description: 007}
      name: *text
      size: {type: number, default: 0x10}
`, Options{})
	if len(warnings) > 0 {
		t.Fatal(Failure(warnings))
	}
	member := pkg.Enums[0].Members[0]
	item := pkg.Objects[0]
	code := item.Properties[0]
	name := item.Properties[1]
	size := item.Properties[2]
	got := []any{
		member.Name,
		member.Value,
		item.Description,
		code.Description,
		code.Secret,
		name.Description,
		size.Default,
	}
	if diff := cmp.Diff([]any{"True", true, "2024-01-01", "007", true, "Some text.", 16.0}, got); diff != "" {
		t.Error(diff)
	}
	for pointer, want := range map[string]string{
		name.Pointer(): "schema:14:7", code.Pointer() + "/secret": "schema:4:55", member.Pointer(): "schema:8:12",
	} {
		if got := pkg.Source.Locate(pointer).String(); got != want {
			t.Errorf("%s is at %s, want %s", pointer, got, want)
		}
	}
}

// kinds lists the properties of the only resource as name:type.
func kinds(pkg *model.Package) string {
	var all []string
	for _, p := range pkg.Resources[0].Inputs {
		all = append(all, p.Name+":"+p.Type.String())
	}
	return strings.Join(all, " ")
}

func TestEachDanglingReferenceKeepsItsOwnType(t *testing.T) {
	pkg := mustLoad(t, `name: shop
resources:
  shop:index:Till:
    inputProperties:
      a: {$ref: "#/types/shop:index:Gone", type: string}
      b: {$ref: "#/types/shop:index:Gone"}
      c: {$ref: "#/types/shop:index:Gone", type: integer, default: 3}
      d: {$ref: "#/types/shop:index:Gone", type: object}
      e: {type: array, items: {$ref: "#/resources/shop:index:Gone"}}
`)
	const want = "a:string b:any c:integer d:any e:array<any>"
	if got := kinds(pkg); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWideIntegers(t *testing.T) {
	pkg := mustLoad(t, `name: disk
types:
  disk:index:Size: {type: integer, enum: [{value: 1}, {value: -9007199254740991}]}
config:
  variables:
    a: {type: integer, default: 5000000000}
    b: {type: number, default: 5000000000}
    c: {type: integer, const: 2147483648}
    d: {$ref: "#/types/disk:index:Size", default: -9007199254740991}
`)
	members := pkg.Enums[0].Members
	config := pkg.Config
	got := []any{
		config[0].Default,
		config[1].Default,
		config[2].Const,
		config[3].Default,
		members[0].Value,
		members[1].Value,
	}
	want := []any{int64(5e9), 5e9, int64(1 << 31), int64(1 - 1<<53), int64(1), int64(1 - 1<<53)}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestVersion(t *testing.T) {
	for _, c := range []struct{ schema, option, want string }{
		{`{"name": "a", "version": "v1.2.3"}`, "", "1.2.3"},
		{`{"name": "a", "version": "1.2.3"}`, "v2.0.0-rc.1", "2.0.0-rc.1"},
		{`{"name": "a", "version": "${VERSION}"}`, "2.0.0", "2.0.0"},
		{`{"name": "a", "meta": {"supportPack": true}}`, "2.0.0", "2.0.0"},
	} {
		dir := t.TempDir()
		golden.Tree{"schema.json": c.schema}.Write(t, dir)
		pkg, err := Load(t.Context(), filepath.Join(dir, "schema.json"), Options{Version: c.option})
		if err != nil || pkg.Version() != c.want {
			t.Errorf("%s with %q: got %v, %v; want %s", c.schema, c.option, pkg, err, c.want)
		}
	}
}

func TestReferencedPackages(t *testing.T) {
	dir := t.TempDir()
	golden.Tree{
		"base-1.0.0.yaml": "name: base\n" +
			"types: {base:index:Tag: {type: object, properties: {a: {type: string}}, required: [a]}}",
		"shop-v1.0.0.json": `{"name": "shop", "version": "1.0.0", "resources": {"shop:index:Old": {}}}`,
	}.Write(t, dir)
	pkg, diagnostics := loadText(t, `name: shop
version: 2.0.0
resources:
  shop:index:Till:
    inputProperties:
      a: {$ref: "/base/v1.0.0/schema.json#/types/base:index:Tag"}
      b: {$ref: "/pulumi/v3.0.0/schema.json#/resources/pulumi:pulumi:StackReference"}
      c: {$ref: "/shop/v1.0.0/schema.json#/resources/shop:index:Old"}
      d: {$ref: "/shop/v2.0.0/schema.json#/resources/shop:index:Till"}
      e: {$ref: "/base/v1.0.0/schema.json#/provider"}
`, Options{SchemaDir: dir})
	if len(diagnostics) > 0 {
		t.Fatal(Failure(diagnostics))
	}
	got := []string{kinds(pkg)}
	for _, other := range pkg.Referenced {
		got = append(got, other.Name+" "+other.Version)
	}
	want := []string{
		"a:base:index:Tag b:pulumi:pulumi:StackReference c:shop:index:Old d:shop:index:Till e:pulumi:providers:base",
		"base 1.0.0", "pulumi 3.0.0", "shop 1.0.0",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if !pkg.Referenced[0].Objects[0].Properties[0].Required {
		t.Error("a required property of a referenced type became optional")
	}
}

// FuzzLoad checks that any text either loads or is refused with a position.
func FuzzLoad(f *testing.F) {
	paths, err := filepath.Glob("testdata/problems/*/schema.*")
	if err != nil {
		f.Fatal(err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Add(cleanJSON)
	f.Fuzz(func(t *testing.T, text string) {
		pkg, diagnostics := loadText(t, text, Options{})
		if failed := diag.Err(diagnostics) != nil; failed == (pkg != nil) {
			t.Errorf("loaded: %t, with %v", pkg != nil, diagnostics)
		}
		for _, d := range diagnostics {
			if d.Position.Line < 1 || d.Position.Column < 1 || strings.Contains(d.Message, "cannot be bound") {
				t.Errorf("unlocated or unexplained: %s", d)
			}
		}
	})
}
