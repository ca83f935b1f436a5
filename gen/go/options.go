package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// options holds the section language.go of a schema. docs/languages/go.md explains each option.
type options struct {
	ImportBasePath                 string            `json:"importBasePath" effect:"name" path:"folder"`
	ModulePath                     string            `json:"modulePath" effect:"name"`
	RootPackageName                string            `json:"rootPackageName" effect:"name" path:"folder"`
	ModuleToPackage                map[string]string `json:"moduleToPackage" path:"folder"`
	PackageImportAliases           map[string]string `json:"packageImportAliases"`
	InternalModuleName             string            `json:"internalModuleName" effect:"packaging" path:"folder"`
	InternalDependencies           []string          `json:"internalDependencies"`
	Generics                       string            `json:"generics"`
	GenerateResourceContainerTypes bool              `json:"generateResourceContainerTypes"`
	GenerateExtraInputTypes        bool              `json:"generateExtraInputTypes"`
	OmitExtraInputTypes            bool              `json:"omitExtraInputTypes"`
	DisableInputTypeRegistrations  bool              `json:"disableInputTypeRegistrations" effect:"behavior"`
	DisableObjectDefaults          bool              `json:"disableObjectDefaults" effect:"behavior"`
	LiftSingleValueMethodReturns   bool              `json:"liftSingleValueMethodReturns"`
	RespectSchemaVersion           bool              `json:"respectSchemaVersion" effect:"packaging"`

	// These options are accepted, but they have no effect here or in Pulumi's generator.
	DisableFunctionOutputVersions bool   `json:"disableFunctionOutputVersions"`
	ImportPathPattern             string `json:"importPathPattern" effect:"name"`
	PulumiSDKVersion              int    `json:"pulumiSDKVersion" effect:"packaging"`
}

// The values of the "generics" option.
const (
	genericsNone       = "none"
	genericsSideBySide = "side-by-side"
	genericsOnly       = "generics-only"
)

func readOptions(pkg *model.Package, report *diag.Report) options {
	o := plan.DecodeOptions[options](pkg, pkg.Language, language, report)
	plan.CheckChoice(report, language, "generics", o.Generics, genericsNone, genericsSideBySide, genericsOnly)
	o.checkPaths(report)
	return o
}

// checkPaths refuses an option that would make an import, a package clause or the name of a folder invalid.
func (o *options) checkPaths(report *diag.Report) {
	check := func(option, value, expected string, isValid func(string) bool) {
		if value != "" && !isValid(value) {
			report.Errorf("invalid-option", optionPointer(option),
				"option %q must be %s, which %q is not", option, expected, value)
		}
	}
	check("importBasePath", o.ImportBasePath, "a Go import path", isImportPath)
	check("modulePath", o.ModulePath, "a Go module path", isImportPath)
	check("internalModuleName", o.InternalModuleName, "the name of a Go package", isPackageName)
	check("rootPackageName", o.RootPackageName, "the name of a Go package", isPackageName)
	for _, dependency := range o.InternalDependencies {
		check("internalDependencies", dependency, "a list of Go import paths", isImportPath)
	}
}

func optionPointer(option string) string { return diag.Pointer("/language", language, option) }

func (o *options) isSideBySide() bool { return o.Generics == genericsSideBySide }

func (o *options) isGenericsOnly() bool { return o.Generics == genericsOnly }

func (o *options) hasGenerics() bool { return o.isSideBySide() || o.isGenericsOnly() }
