package plan

import (
	"cmp"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Runtime is the oldest version of Pulumi's runtime that an SDK works with.
type Runtime string

// Has reports whether the runtime has a feature, given the version that brought it.
func (r Runtime) Has(since Runtime) bool {
	return semver.MustParse(string(r)).GTE(semver.MustParse(string(since)))
}

// Features has the first version of a language's runtime for each feature that only some schemas need.
// An empty version means that every supported runtime has the feature.
type Features struct {
	Parameterized, Extension Runtime
	// SingleFunction and SingleMethod are for a result that is not an object.
	SingleFunction, SingleMethod Runtime
}

// need is a part of a schema, and the first runtime that can serve it.
type need struct {
	since   Runtime
	pointer string
	reason  string
}

// ChooseRuntime returns the runtime that the user gave for a language, or else the usual runtime.
// If the schema needs a later runtime, it returns that. It then warns if the user had asked for an older one.
func (o Options) ChooseRuntime(
	pkg *model.Package, language string, usual Runtime, features Features, report *diag.Report,
) Runtime {
	given := Runtime(o.Runtimes[language])
	latest := need{since: cmp.Or(given, usual)}
	for _, n := range features.neededBy(pkg) {
		if n.since != "" && !latest.since.Has(n.since) {
			latest = n
		}
	}
	if given != "" && latest.since != given {
		report.Warnf("runtime-raised", latest.pointer,
			"the SDK needs Pulumi's runtime %s and not %s, because %s", latest.since, given, latest.reason)
	}
	return latest.since
}

func (f Features) neededBy(pkg *model.Package) []need {
	var needs []need
	switch {
	case pkg.Parameterization == nil:
	case pkg.Parameterization.Extension:
		needs = append(needs, need{f.Extension, "/extensionParameterization", "the package is an extension"})
	default:
		needs = append(needs, need{f.Parameterized, "/parameterization", "the package is parameterized"})
	}
	for _, function := range Emitted(pkg, pkg.AllFunctions()) {
		if function.Shape != model.SingleResult {
			continue
		}
		since := f.SingleFunction
		if function.Receiver != nil {
			since = f.SingleMethod
		}
		reason := "the result of " + function.Label() + " is not an object"
		needs = append(needs, need{since, function.Pointer(), reason})
	}
	return needs
}
