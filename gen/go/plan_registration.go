package golang

import "github.com/sdkgen/sdkgen/internal/core/model"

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
