package gen_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen"
	"github.com/sdkgen/sdkgen/gen/docs"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/schema"
)

var shopSchemas = []string{
	`{name: shop, version: 1.0.0, resources: {"shop:index:Box": {}, "shop:back:Shelf": {}}}`,
	`{name: shop, version: 2.0.0, description: Sells., resources: {"shop:index:Box": {}, "shop:nodejs:Till": {}}}`,
	`{name: shop, version: 2.1.0, meta: {supportPack: true}, language: {python: {pyproject: {enabled: true}}}}`,
	`{name: farm, version: 1.0.0, resources: {"farm:index:Cow": {}}}`,
}

// contestedPaths are paths that some of the runs write, and a few that no run writes.
var contestedPaths = strings.Fields(`
	README.md Box.md index.html back/README.md notes.txt
	nodejs/README.md nodejs/.gitignore nodejs/box.ts nodejs/back/shelf.ts nodejs/extra.ts nodejs/package.json
	nodejs/scripts/postinstall.js python/README.md python/setup.py python/pyproject.toml python/pulumi_shop/py.typed
	go/go.mod go/README.md go/.gitattributes go/shop/doc.go go/shop/box.go go/shop/pulumi-plugin.json
	java/README.md java/build.gradle dotnet/Box.cs dotnet/version.txt dotnet/Pulumi.Shop.csproj`)

// workbench is a folder in which a user and gen take turns.
type workbench struct {
	*rand.Rand
	t             *testing.T
	out, overlays string
	// mine holds what the user has written under out.
	mine    golden.Tree
	history []string
}

func TestNoSequenceOfRunsLosesAFile(t *testing.T) {
	packages := loadShops(t)
	succeeded := 0
	for seed := range uint64(12) {
		w := &workbench{
			Rand:     rand.New(rand.NewPCG(seed, 0)),
			t:        t,
			out:      t.TempDir(),
			overlays: t.TempDir(),
			mine:     golden.Tree{},
		}
		for range 16 {
			w.edit()
			err := w.run(packages[w.IntN(100)/32]) // The last package, which has another name, is rare.
			w.history = append(w.history, fmt.Sprint("ended with: ", err))
			w.expectWhole(seed)
			if err == nil {
				succeeded++
			} else {
				w.moveOneAway(err.Error())
			}
		}
	}
	if succeeded < 80 {
		t.Errorf("only %d runs were not refused, which is too few to show anything", succeeded)
	}
}

func loadShops(t *testing.T) []*schema.Package {
	var packages []*schema.Package
	for _, text := range shopSchemas {
		dir := t.TempDir()
		golden.Tree{"schema.yaml": text}.Write(t, dir)
		pkg, err := schema.Load(t.Context(), filepath.Join(dir, "schema.yaml"), schema.Options{})
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

// edit writes a file of the user's, over whatever is there, and may change the overlay.
func (w *workbench) edit() {
	name := contestedPaths[w.IntN(len(contestedPaths))]
	content := fmt.Sprintln("// Written by hand,", w.IntN(1000))
	if name == "go/go.mod" {
		content = "module example.com/pulumi-shop/sdk/go\n\ngo 1.99\n\n" +
			"require github.com/pulumi/pulumi/sdk/v3 v3.999.0\n"
	}
	golden.Tree{name: content}.Write(w.t, w.out)
	w.mine[name] = content
	w.history = append(w.history, "wrote "+name)

	overlay := filepath.Join(w.overlays, "nodejs", "extra.ts")
	_ = os.Remove(overlay) // It need not be there.
	choice := w.IntN(3)
	if choice > 0 {
		golden.Tree{"nodejs/extra.ts": fmt.Sprintln("// An overlay,", w.IntN(2))}.Write(w.t, w.overlays)
	}
	if choice == 2 && w.mine["nodejs/extra.ts"] != "" {
		w.history = append(w.history, "linked the overlay into the SDK")
		_ = os.Remove(overlay)
		if err := os.Symlink(filepath.Join(w.out, "nodejs", "extra.ts"), overlay); err != nil {
			w.t.Fatal(err)
		}
	}
}

func (w *workbench) run(pkg *schema.Package) error {
	if w.IntN(5) == 0 {
		format := []docs.Format{docs.HTML, docs.Markdown}[w.IntN(2)]
		options := docs.Options{Out: w.out, Format: format, Languages: []string{"go"}}
		w.history = append(w.history, fmt.Sprintf("docs %+v", options))
		_, err := docs.Write(w.t.Context(), pkg, options)
		return err
	}
	options := gen.Options{Out: w.out, Local: w.IntN(2) == 0}
	for range 3 {
		options.Languages = append(options.Languages, []string{"nodejs", "python", "go", "java", "dotnet"}[w.IntN(5)])
	}
	if w.IntN(2) == 0 {
		options.Overlays = w.overlays
	}
	if w.mine["go/README.md"] != "" && w.IntN(2) == 0 {
		options.Readmes = map[string]string{"all": filepath.Join(w.out, "go", "README.md")}
	}
	w.history = append(w.history, fmt.Sprintf("sdk %+v", options))
	_, err := gen.SDK(w.t.Context(), pkg, options)
	return err
}

// moveOneAway removes one of the user's files that a refusal names, so that later runs get further.
func (w *workbench) moveOneAway(refusal string) {
	for _, name := range slices.Sorted(maps.Keys(w.mine)) {
		if path := filepath.Join(w.out, name); strings.Contains(refusal, path) {
			_ = os.Remove(path)
			delete(w.mine, name)
			return
		}
	}
}

func (w *workbench) expectWhole(seed uint64) {
	for name, want := range w.mine {
		if got, _ := os.ReadFile(filepath.Join(w.out, name)); string(got) != want {
			w.t.Fatalf("seed %d: %s is now %q, after:\n%s", seed, name, got, strings.Join(w.history, "\n"))
		}
	}
}
