// Package cost_test measures what an SDK costs the programs that use it, beside Pulumi's. It is a part of `make bench`:
//
//	go test ./cost -bench . -benchtime 1x -timeout 0 -args SCHEMA...
package cost_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// subject is a schema's SDK in one language, from both generators.
type subject struct {
	schema, language string
	// sdks holds the folder of Pulumi's SDK, and then the folder of ours.
	sdks [2]string
}

func eachSchema(b *testing.B, language string, measure func(*testing.B, subject)) {
	b.Helper()
	if flag.NArg() == 0 {
		b.Fatal("name the schemas after -args")
	}
	for _, path := range flag.Args() {
		b.Run(filepath.Base(path), func(b *testing.B) {
			theirs := toolchain.GeneratePulumis(b, language, path, filepath.Dir(path))
			ours := toolchain.Generate(b, path, "--language", language)
			sdks := [2]string{filepath.Join(theirs, language), filepath.Join(ours, language)}
			measure(b, subject{schema: path, language: language, sdks: sdks})
		})
	}
}

func (s subject) projects(b *testing.B) (projects [2]*toolchain.Project) {
	b.Helper()
	for i, sdk := range s.sdks {
		projects[i] = toolchain.NewProject(b, s.language, sdk)
	}
	return projects
}

// report prints a row of the table. Lower is better.
func (s subject) report(cost, unit string, figures [2]float64) {
	name := strings.TrimSuffix(filepath.Base(s.schema), ".json")
	theirs := figures[0]
	ours := figures[1]
	fmt.Printf("\n| %s | %s | %.1f %s | %.1f %s | %.2f× |\n", cost, name, theirs, unit, ours, unit, ours/theirs)
}

// inTurn measures the two SDKs alternately, and returns the medians. A first run of each only fills the caches.
func inTurn(runs int, measure func(side int) float64) (medians [2]float64) {
	var samples [2][]float64
	for range 1 + runs {
		for side := range samples {
			samples[side] = append(samples[side], measure(side))
		}
	}
	for side, all := range samples {
		medians[side] = slices.Sorted(slices.Values(all[1:]))[runs/2]
	}
	return medians
}

// use is what a small program does with an SDK.
type use struct {
	sdk      *plan.SDK
	resource *model.Resource
}

// use picks the resource with the most inputs, among the resources that have an object as an input.
func (s subject) use(b *testing.B) use {
	b.Helper()
	loaded, err := schema.Load(b.Context(), s.schema, schema.Options{})
	if err != nil {
		b.Fatal(err)
	}
	pkg := model.Open(loaded)
	plans, _ := languages.Plan(pkg, languages.All, nil)
	u := use{sdk: plans[slices.Index(toolchain.Languages, s.language)].SDK, resource: pkg.Resources[0]}
	most := 0
	for _, r := range pkg.Resources {
		if len(r.Inputs) > most && pkg.Emits(&r.Decl) && len(model.Reach(r.Inputs)) > 0 {
			u.resource = r
			most = len(r.Inputs)
		}
	}
	return u
}

// names returns the names of the resource's class and of its input and output types, if they have one of the roles.
func (u use) names(roles ...api.Role) (names []string) {
	wanted := map[model.Element]bool{u.resource: true}
	for _, o := range model.Reach(slices.Concat(u.resource.Inputs, u.resource.Outputs)) {
		wanted[o] = true
	}
	for d := range u.sdk.StatedDecls() {
		if d.Kind == api.TypeDecl && wanted[d.Of] && slices.Contains(roles, d.Role) {
			names = append(names, d.Qualified())
		}
	}
	return names
}

func (u use) program() string {
	return printer.String(u.sdk.Program([]program.Use{program.Construct(u.resource)}).Print)
}
