package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// options is the package's "language.python". docs/languages/python.md explains each one.
type options struct {
	PackageName                  string            `json:"packageName" effect:"name" path:"folder"`
	PythonRequires               string            `json:"pythonRequires" effect:"behavior"`
	Requires                     map[string]string `json:"requires" effect:"packaging"`
	Readme                       string            `json:"readme" effect:"docs"`
	ModuleNameOverrides          map[string]string `json:"moduleNameOverrides" path:"folder"`
	plan.Compatibility           `json:"compatibility"`
	LiftSingleValueMethodReturns bool   `json:"liftSingleValueMethodReturns"`
	RespectSchemaVersion         bool   `json:"respectSchemaVersion" effect:"packaging"`
	InputTypes                   string `json:"inputTypes"`
	PyProject                    struct {
		Enabled bool `json:"enabled"`
	} `json:"pyproject" effect:"packaging"`

	// UsesIOClasses changes nothing: every SDK has input and output classes.
	UsesIOClasses bool `json:"usesIOClasses"`
}

// propertyOptions is a property's "language.python".
type propertyOptions struct {
	// MapCase changes nothing: the runtime goes by types, and never renames the keys of a map.
	MapCase bool `json:"mapCase"`
}

// These are the values of "inputTypes".
const (
	classesOnly     = "classes"
	classesAndDicts = "classes-and-dicts"
)

func readOptions(pkg *model.Package, report *diag.Report) options {
	o := plan.DecodeOptions[options](pkg, pkg.Language, language, report)
	o.CheckCompatibility(report, language)
	plan.CheckChoice(report, language, "inputTypes", o.InputTypes, classesOnly, classesAndDicts)
	return o
}

func (o *options) hasDicts() bool { return o.InputTypes != classesOnly }

// lifts reports whether a method returns the only property of its result, in place of the whole result.
func (o *options) lifts(function *model.Function) bool {
	return o.LiftSingleValueMethodReturns && function.CanLift()
}
