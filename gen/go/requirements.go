package golang

import (
	"path"
	"regexp"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// These are the versions of Pulumi's Go module at which the generated code changes.
const (
	oldestRuntime plan.Runtime = "3.142.0"
	// awaitsArgumentsSince is the first version whose InvokeOutput takes inputs that are not yet known.
	awaitsArgumentsSince plan.Runtime = "3.256.0"
	existsSince          plan.Runtime = "3.269.0"
	// usualRuntime is the default. It has every feature that an SDK can use.
	usualRuntime = existsSince
)

var features = plan.Features{Parameterized: "3.228.0", Extension: "3.251.0"}

const (
	semverModule  = "github.com/blang/semver"
	semverVersion = "v3.5.1+incompatible"
)

// requirements holds the oldest versions that an SDK works with, and the features that its helpers can rely on.
type requirements struct {
	// The versions are spelled as in go.mod. The tests compile and run SDKs with them.
	goVersion, pulumiVersion string

	CachesPackages, HasExtensions, AwaitsArguments, HasExists bool
}

func requirementsFor(runtime plan.Runtime) requirements {
	r := requirements{
		goVersion:       "1.21",
		pulumiVersion:   "v" + string(runtime),
		CachesPackages:  runtime.Has(features.Parameterized),
		HasExtensions:   runtime.Has(features.Extension),
		AwaitsArguments: runtime.Has(awaitsArgumentsSince),
		HasExists:       runtime.Has(existsSince),
	}
	if runtime.Has(usualRuntime) {
		r.goVersion = "1.26.6"
	}
	return r
}

// minimums returns the versions that must be in the go.mod of the module that holds the SDK.
// Most providers write that file themselves, and keep it in the root package or in a folder above it.
func (pk *packaging) minimums() []plan.Minimum {
	manifests := []string{path.Join(pk.folder, goModName), goModName}
	runtime := plan.Minimum{
		Name:      pulumiModule,
		Range:     pk.pulumiVersion,
		Setting:   plan.NewSetting(regexp.QuoteMeta(pulumiModule)+`[ \t]+(v\S+)`, manifests...),
		IsRuntime: true,
	}
	directive := plan.NewSetting(`(?m)^go[ \t]+(\S+)`, manifests...)
	language := plan.Minimum{Name: "Go", Range: pk.goVersion, Setting: directive}
	if !pk.hasGoMod {
		runtime.Above = true
		language.Above = true
		runtime.Raise = "go get " + pulumiModule + "@" + pk.pulumiVersion + " && go mod tidy"
	}
	return []plan.Minimum{runtime, language}
}
