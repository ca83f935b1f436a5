package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// options is the package's "language.nodejs". docs/languages/nodejs.md explains each one.
type options struct {
	PackageName                  string            `json:"packageName" effect:"name"`
	PackageDescription           string            `json:"packageDescription" effect:"docs"`
	Readme                       string            `json:"readme" effect:"docs"`
	Dependencies                 map[string]string `json:"dependencies" effect:"packaging"`
	DevDependencies              map[string]string `json:"devDependencies" effect:"packaging"`
	PeerDependencies             map[string]string `json:"peerDependencies" effect:"packaging"`
	Resolutions                  map[string]string `json:"resolutions" effect:"packaging"`
	TypeScriptVersion            string            `json:"typescriptVersion" effect:"packaging"`
	ModuleToPackage              map[string]string `json:"moduleToPackage" path:"folder"`
	plan.Compatibility           `json:"compatibility"`
	DisableUnionOutputTypes      bool              `json:"disableUnionOutputTypes"`
	ProviderNameToModuleName     map[string]string `json:"providerNameToModuleName"`
	ExtraTypeScriptFiles         []string          `json:"extraTypeScriptFiles" effect:"packaging"`
	LiftSingleValueMethodReturns bool              `json:"liftSingleValueMethodReturns"`
	RespectSchemaVersion         bool              `json:"respectSchemaVersion" effect:"packaging"`

	// These options change nothing: enums are found in the schema, and imports of types never load a file.
	ContainsEnums         bool `json:"containsEnums"`
	UseTypeOnlyReferences bool `json:"useTypeOnlyReferences"`
}

// objectOptions is an object type's "language.nodejs". Each list, if it is given, replaces the type's "required".
type objectOptions struct {
	RequiredInputs  []string `json:"requiredInputs"`
	RequiredOutputs []string `json:"requiredOutputs"`
}

// required returns the list for a shape, or nil if there is none.
func (o objectOptions) required(s shape) []string {
	if s == outputShape {
		return o.RequiredOutputs
	}
	return o.RequiredInputs
}

func readOptions(pkg *model.Package, report *diag.Report) options {
	o := plan.DecodeOptions[options](pkg, pkg.Language, language, report)
	o.CheckCompatibility(report, language)
	return o
}

// lifts reports whether a method returns the only property of its result, in place of the whole result.
func (o *options) lifts(function *model.Function) bool {
	return o.LiftSingleValueMethodReturns && function.CanLift()
}

// isRequired goes by a list from [objectOptions], or by the schema if the list is nil.
func isRequired(property *model.Property, required []string) bool {
	if required == nil {
		return property.Required
	}
	return slices.Contains(required, property.Name)
}
