// Package languages lists the back ends, and plans them side by side.
package languages

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	golang "github.com/sdkgen/sdkgen/gen/go"
	"github.com/sdkgen/sdkgen/gen/nodejs"
	"github.com/sdkgen/sdkgen/gen/python"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Language is a back end.
type Language struct {
	// Name is also the folder of its SDK, and its key in a schema's "language".
	Name string
	// Title is what prose calls it.
	Title   string
	aliases []string
	planner plan.Planner
}

// All lists the languages in the order in which they are reported.
var All = []Language{
	{"nodejs", "Node.js", []string{"node", "typescript", "ts", "javascript", "js"}, nodejs.Plan},
	{"python", "Python", []string{"py"}, python.Plan},
	{"go", "Go", []string{"golang"}, golang.Plan},
}

// notOffered are the other languages of Pulumi's generators.
var notOffered = []string{"dotnet", ".net", "csharp", "c#", "fsharp", "java"}

// Parse returns the languages that a user named, in the order of [All]. No name, or "all", means all.
func Parse(names []string) ([]Language, error) {
	wanted := map[string]bool{}
	for _, name := range names {
		name = strings.ToLower(strings.TrimSpace(name))
		at := slices.IndexFunc(All, func(l Language) bool { return l.Name == name || slices.Contains(l.aliases, name) })
		switch {
		case at >= 0:
			wanted[All[at].Name] = true
		case name == "all":
			wanted[name] = true
		case slices.Contains(notOffered, name):
			return nil, fmt.Errorf("%s SDKs are not offered; the languages are %s", name, list())
		default:
			return nil, fmt.Errorf("unknown language %q; the languages are %s", name, list())
		}
	}
	return slices.DeleteFunc(slices.Clone(All), func(l Language) bool {
		return len(names) > 0 && !wanted["all"] && !wanted[l.Name]
	}), nil
}

func list() string {
	names := make([]string, len(All))
	for i, language := range All {
		names[i] = language.Name
	}
	return strings.Join(names, ", ")
}

// Planned is the plan of one language.
type Planned struct {
	Language
	plan.SDK
}

// Plan plans the languages at once, each with the options under its name, if any.
// If the diagnostics hold an error, the plans are of no use.
func Plan(pkg *model.Package, languages []Language, options map[string]plan.Options) ([]Planned, []diag.Diagnostic) {
	plans := make([]Planned, len(languages))
	diagnostics := make([][]diag.Diagnostic, len(languages))
	var group sync.WaitGroup
	for i, language := range languages {
		group.Go(func() {
			report := diag.NewReport(pkg.Source, language.Name)
			plans[i] = Planned{language, language.planner(pkg, options[language.Name], report)}
			diagnostics[i] = report.Diagnostics()
		})
	}
	group.Wait()
	return plans, slices.Concat(diagnostics...)
}
