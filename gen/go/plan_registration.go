package golang

// planRegistration plans what a constructor checks before it registers the resource.
func (fp filePlanner) planRegistration(r *resourceFile) {
	for _, f := range r.args.fields {
		f.Checked = f.of.Required && !f.of.HasDefault() && (f.isWrapped || isNilable(f.Type))
	}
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
