package generate

import (
	"slices"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/lock"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Record starts the lock that follows an earlier one, which must have been applied to the package.
//
// It records every language, so that the lock is the same whichever of them a run writes. Only an error in one of
// [Options.Languages] stops it.
func Record(pkg *model.Package, earlier *lock.Lock, options Options) (*lock.Draft, error) {
	chosen, err := languages.Parse(options.Languages)
	if err != nil {
		return nil, err
	}
	// An overlay can add a module, and so take a name.
	overlays, err := readOverlays(options, chosen)
	if err != nil {
		return nil, err
	}
	planOptions := map[string]plan.Options{}
	for _, language := range languages.All {
		planOptions[language.Name] = plan.Options{Overlays: overlays.paths(language.Name), CollectsNames: true}
	}

	plans, diagnostics := languages.Plan(pkg, languages.All, planOptions)
	isIrrelevant := func(d diag.Diagnostic) bool { return !slices.Contains(languages.Names(chosen), d.Language) }
	if err := diag.Err(slices.DeleteFunc(diagnostics, isIrrelevant)); err != nil {
		return nil, err
	}
	draft := earlier.Record(pkg)
	for _, planned := range plans {
		planned.Ledger.Names(draft)
	}
	return draft, nil
}
