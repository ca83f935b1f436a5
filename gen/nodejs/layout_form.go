package nodejs

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// form is a way to print the plan of a source file. Its value is the ending of the file's name.
type form string

const (
	// sourceForm is TypeScript, which whoever publishes the SDK compiles.
	sourceForm form = ".ts"
	// scriptForm is the CommonJS module that the source would compile to.
	scriptForm form = ".js"
	// declarationForm is the declarations that the source would compile to.
	declarationForm form = ".d.ts"
)

func (f form) hasTypes() bool { return f != scriptForm }

func (f form) hasCode() bool { return f != declarationForm }

// pathOf returns the path that a source file has in this form.
func (f form) pathOf(sourcePath string) string {
	return strings.TrimSuffix(sourcePath, string(sourceForm)) + string(f)
}

// forms returns the forms in which the SDK has each source file. Nobody builds a local SDK, so it comes built.
func (p *planner) forms() []form {
	if p.run.Local {
		return []form{declarationForm, scriptForm}
	}
	return []form{sourceForm}
}

// source is the plan of a source file. It embeds a [file].
type source interface {
	plan.Source
	setForm(form)
}

func (f *file) setForm(to form) { f.form = to }

// addSource adds a source file in each of the SDK's forms. The arguments are those of [plan.NewSource].
func (p *planner) addSource(sourcePath string, of model.Element, weight int, planSource func() source) {
	for _, each := range p.forms() {
		file := plan.NewSource(each.pathOf(sourcePath), of, weight, func() plan.Source {
			planned := planSource()
			planned.setForm(each)
			return planned
		})
		if !each.hasTypes() {
			file.Decls = nil // The API is listed once, from the file that has the types.
		}
		p.sdk.Add(file)
	}
}
