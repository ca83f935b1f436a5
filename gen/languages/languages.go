// Package languages lists the back ends, and plans them side by side. Nothing else names one.
package languages

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sdkgen/sdkgen/gen/dotnet"
	golang "github.com/sdkgen/sdkgen/gen/go"
	"github.com/sdkgen/sdkgen/gen/java"
	"github.com/sdkgen/sdkgen/gen/nodejs"
	"github.com/sdkgen/sdkgen/gen/python"
	"github.com/sdkgen/sdkgen/internal/backend/comments"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// All lists the languages in the order in which they are reported.
var All = []*plan.Language{
	nodejs.Language,
	python.Language,
	golang.Language,
	java.Language,
	dotnet.Language,
}

// Names returns the names of some languages.
func Names(languages []*plan.Language) []string {
	names := make([]string, len(languages))
	for i, language := range languages {
		names[i] = language.Name
	}
	return names
}

// Titles returns what prose calls the named languages, in the order of [All].
func Titles(names []string) []string {
	var titles []string
	for _, language := range All {
		if slices.Contains(names, language.Name) {
			titles = append(titles, language.Title)
		}
	}
	return titles
}

// Switches lists the options that the back ends declare.
func Switches() []plan.Switch {
	var switches []plan.Switch
	for _, language := range All {
		switches = append(switches, language.Switches...)
	}
	return switches
}

// OfFile returns the name of a file's language, or "", and the scanner for its comments, or nil.
func OfFile(name string) (string, comments.Scanner) {
	for _, language := range All {
		if scanner, isKnown := language.Endings[path.Ext(name)]; isKnown {
			return language.Name, scanner
		}
	}
	return "", nil
}

// Named returns the language that has a name or an alias, or nil.
func Named(name string) *plan.Language {
	name = strings.ToLower(strings.TrimSpace(name))
	for _, language := range All {
		if language.Name == name || slices.Contains(language.Aliases, name) {
			return language
		}
	}
	return nil
}

// Parse returns the languages that a user named, in the order of [All]. No name, or "all", means every one.
func Parse(names []string) ([]*plan.Language, error) {
	offered := strings.Join(Names(All), ", ")
	wantsAll := len(names) == 0
	wanted := map[*plan.Language]bool{}
	for _, name := range names {
		name = strings.ToLower(strings.TrimSpace(name))
		language := Named(name)
		switch {
		case language != nil:
			wanted[language] = true
		case name == "all":
			wantsAll = true
		case slices.Contains(notOffered, name):
			return nil, fmt.Errorf("%s SDKs are not offered; the languages are %s", name, offered)
		default:
			return nil, fmt.Errorf("unknown language %q; the languages are %s", name, offered)
		}
	}
	return slices.DeleteFunc(slices.Clone(All), func(l *plan.Language) bool { return !wantsAll && !wanted[l] }), nil
}

// Planned is the plan of one language.
type Planned struct {
	*plan.Language
	*plan.SDK
}

// FullOwnership returns the language's rules of ownership, with the signatures that depend on this package.
func (p Planned) FullOwnership() plan.Ownership {
	ownership := p.Ownership
	ownership.Signatures = slices.Concat(ownership.Signatures, p.OwnSignatures)
	return ownership
}

// Alike returns the same options for every language, as [Plan] takes them.
func Alike(options plan.Options) map[string]plan.Options {
	all := map[string]plan.Options{}
	for _, language := range All {
		all[language.Name] = options
	}
	return all
}

// Plan plans the languages in parallel, each with the options under its name.
// If the diagnostics hold an error, the plans are of no use.
func Plan(
	pkg *model.Package,
	languages []*plan.Language,
	options map[string]plan.Options,
) ([]Planned, []diag.Diagnostic) {
	plans := make([]Planned, len(languages))
	diagnostics := make([][]diag.Diagnostic, len(languages))
	var group sync.WaitGroup
	for i, language := range languages {
		group.Go(func() { plans[i], diagnostics[i] = PlanOne(pkg, language, options[language.Name]) })
	}
	group.Wait()
	return plans, slices.Concat(diagnostics...)
}

// PlanOne is [Plan] for one language.
func PlanOne(pkg *model.Package, language *plan.Language, options plan.Options) (Planned, []diag.Diagnostic) {
	report := diag.NewReport(pkg.Source, language.Name)
	options.Markup = InMarkup()
	planned := Planned{Language: language, SDK: language.Plan(pkg, options, report)}
	planned.CheckPaths(pkg, report)
	return planned, report.Diagnostics()
}
