package golang

import (
	"path"
	"regexp"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// The versions of Pulumi's module that matter to an SDK.
const (
	oldestRuntime plan.Runtime = "3.142.0"
	// awaitsArgumentsSince is the first whose InvokeOutput takes inputs that are not yet known.
	awaitsArgumentsSince plan.Runtime = "3.256.0"
	existsSince          plan.Runtime = "3.269.0"
	// usualRuntime has all that an SDK can use.
	usualRuntime = existsSince
)

var features = plan.Features{Parameterized: "3.228.0", Extension: "3.251.0"}

const (
	semverModule  = "github.com/blang/semver"
	semverVersion = "v3.5.1+incompatible"
)

// requirements are the lowest versions that the tests compile and run an SDK with, as go.mod spells them,
// and what the helpers can count on at those.
type requirements struct {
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

// minimums are in the go.mod of whichever module holds the SDK. Most providers keep one of their own,
// in the root package or in a folder above it.
func (k *packaging) minimums() []plan.Minimum {
	manifests := []string{path.Join(k.folder, goModName), goModName}
	runtime := plan.Minimum{
		Name:      pulumiModule,
		Range:     k.pulumiVersion,
		Setting:   plan.NewSetting(regexp.QuoteMeta(pulumiModule)+`[ \t]+(v\S+)`, manifests...),
		IsRuntime: true,
	}
	directive := plan.NewSetting(`(?m)^go[ \t]+(\S+)`, manifests...)
	language := plan.Minimum{Name: "Go", Range: k.goVersion, Setting: directive}
	if !k.hasGoMod {
		runtime.Above = true
		language.Above = true
		runtime.Raise = "go get " + pulumiModule + "@" + k.pulumiVersion + " && go mod tidy"
	}
	return []plan.Minimum{runtime, language}
}
