package dotnet

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// options is the package's "language.csharp". docs/languages/dotnet.md explains each one.
type options struct {
	RootNamespace                string            `json:"rootNamespace" effect:"name"`
	Namespaces                   map[string]string `json:"namespaces"`
	plan.Compatibility           `json:"compatibility"`
	DictionaryConstructors       bool              `json:"dictionaryConstructors"`
	LiftSingleValueMethodReturns bool              `json:"liftSingleValueMethodReturns"`
	PackageReferences            map[string]string `json:"packageReferences" effect:"packaging"`
	ProjectReferences            []string          `json:"projectReferences" effect:"packaging"`
	RespectSchemaVersion         bool              `json:"respectSchemaVersion" effect:"packaging"`
}

// propertyOptions is a property's "language.csharp".
type propertyOptions struct {
	Name string `json:"name"`
}

// packageID matches what NuGet takes for the name of a package.
var packageID = regexp.MustCompile(`^[\pL\pN_]+([.-][\pL\pN_]+)*$`)

func readOptions(pkg *model.Package, report *diag.Report) options {
	o := plan.DecodeOptions[options](pkg, pkg.Language, section, report)
	o.CheckCompatibility(report, section)
	for _, id := range slices.Sorted(maps.Keys(o.PackageReferences)) {
		if !packageID.MatchString(id) || o.PackageReferences[id] == "" {
			report.Errorf("invalid-option", diag.Pointer("/language/csharp/packageReferences", id),
				`a package reference is written "ID": "VERSION", not %q: %q`, id, o.PackageReferences[id])
		}
	}
	return o
}

// runtimeRange returns the versions of the package Pulumi that the schema asks for, or "". NuGet ignores case.
func (o *options) runtimeRange() string {
	for _, id := range slices.Sorted(maps.Keys(o.PackageReferences)) {
		if strings.EqualFold(id, runtimeNamespace) {
			return o.PackageReferences[id]
		}
	}
	return ""
}
