package gen_test

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/gen"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/schema"
)

const goldenSDKs = "../testdata/golden/sdk"

// A case is a folder with a schema, any packages that it refers to, and in want/ its SDKs and warnings.
func TestGoldenSDKs(t *testing.T) {
	golden.Cases(t, goldenSDKs, func(t *testing.T, dir string) {
		golden.CheckDeclared(t, filepath.Join(dir, "want"), generateCase(t, dir), declarationsOf(t, dir))
	})
}

func TestOutputIsTheSameOnOneCore(t *testing.T) {
	dir := filepath.Join(goldenSDKs, "awkward")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	onMany := generateCase(t, dir)
	runtime.GOMAXPROCS(1)
	if diff := cmp.Diff(onMany, generateCase(t, dir)); diff != "" {
		t.Error(diff)
	}
}

// declarationsOf names the declaration of each line of a case's SDKs, by the line's mark.
func declarationsOf(t *testing.T, dir string) golden.Declarations {
	plans := sync.OnceValue(func() []languages.Planned {
		plans, _ := languages.Plan(model.Open(loadCase(t, dir)), languages.All, nil)
		return plans
	})
	return func(path string) (names []string) {
		for _, planned := range plans() {
			at := slices.IndexFunc(planned.Files, func(f plan.File) bool { return planned.Name+"/"+f.Path == path })
			if at < 0 {
				continue
			}
			for _, mark := range planned.Files[at].Marked().Marks {
				names = append(names, mark.Of.Label())
			}
		}
		return names
	}
}

func loadCase(t *testing.T, dir string) *schema.Package {
	t.Helper()
	sources, _ := filepath.Glob(filepath.Join(dir, "schema.*"))
	if len(sources) != 1 {
		t.Fatalf("%s has %d schemas; a case has one", dir, len(sources))
	}
	pkg, err := schema.Load(t.Context(), sources[0], schema.Options{SchemaDir: filepath.Join(dir, "packages")})
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

func generateCase(t *testing.T, dir string) golden.Tree {
	t.Helper()
	pkg := loadCase(t, dir)
	out := t.TempDir()
	result, err := gen.SDK(t.Context(), pkg, gen.Options{Out: out, Languages: languages.Names(languages.All)})
	if err != nil {
		t.Fatal(err)
	}
	files := golden.Read(t, out)
	for _, warning := range append(pkg.Warnings(), result.Warnings...) {
		files["warnings.txt"] += strings.ReplaceAll(warning.String(), dir+string(filepath.Separator), "") + "\n"
	}
	return files
}
