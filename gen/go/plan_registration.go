package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planRegistration plans what a constructor checks, and the options that it and the lookup send to the engine.
func (fp filePlanner) planRegistration(r *resourceFile) {
	r.needsArgs = model.AnyRequired(r.of.Inputs)
	for _, f := range r.args.fields {
		f.Checked = f.of.Required && !f.of.HasDefault() && (f.isWrapped || isNilable(f.Type))
	}
	r.options = r.of.Options()
	r.isParameterized = fp.pkg.Parameterization != nil
	fp.file.needForConstructor(r, fp.runtimeImport)
}

// needForConstructor records the imports that the constructor and the lookups of a resource use.
func (f *sourceFile) needForConstructor(r *resourceFile, runtimeImport *importSpec) {
	f.need(importPulumi, runtimeImport)
	for _, input := range r.of.Inputs {
		if input.Required {
			f.needFor(importErrors, input)
		}
	}
}

// listsOutput reports whether an option lists an output, or a path that leads into the output.
func listsOutput(option model.Option, output *model.Property) bool {
	if option.Kind != model.ReplaceOnChanges {
		return option.Kind == model.SecretOutputs && output.Secret
	}
	return slices.ContainsFunc(option.Values, func(propertyPath string) bool {
		rest, isPrefix := strings.CutPrefix(propertyPath, output.Name)
		return isPrefix && (rest == "" || rest[0] == '.' || rest[0] == '[')
	})
}
