package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// facade is the plan of a file in the package of a module that is split. It forwards to the module's pieces.
type facade struct {
	*sourceFile
	forwards []forward
	// resource is nil unless the file is for a resource. The constructor and the lookups stay in the facade,
	// because Pulumi's runtime finds the calling line of a program by counting stack frames.
	resource *resourceFile
}

// forward is an alias of a type or a constant in another package, or a function that calls another.
type forward struct {
	*api.Decl
	docs model.Docs
	// target is what the declaration stands for, as the file spells it.
	target string
}

// planFacade plans a facade, given the plan that the file would have if the module were not split.
func (fp filePlanner) planFacade(whole plan.Source) *facade {
	f := &facade{sourceFile: fp.file}
	switch whole := whole.(type) {
	case *resourceFile:
		f.owner = whole.of
		f.resource = whole
		f.needForConstructor(whole, fp.runtimeImport)
	case *functionFile:
		f.owner = whole.of
	}
	for _, d := range whole.Declared() {
		f.Declare(d)
		if d.Private || d.Kind == api.FunctionDecl && f.resource != nil {
			continue
		}
		piece := fp.pieceOf[model.DeclOf(d.Of)].importSpec
		f.needFor(piece, d.Of)
		f.forwards = append(f.forwards, forward{Decl: d, docs: fp.forwardedDocs(d), target: piece.name + "." + d.Name})
		if d.Kind == api.FunctionDecl {
			fp.needImportsOf(d.Type)
			for _, param := range d.Params {
				fp.needImportsOf(param.Type)
			}
		}
	}
	return f
}

// forwardedDocs returns the schema's description for an element's main declaration, and nothing for the others.
func (fp filePlanner) forwardedDocs(d *api.Decl) model.Docs {
	docs := model.DeclOf(d.Of).Docs
	f, isFunction := d.Of.(*model.Function)
	switch {
	case d.Kind == api.ValueDecl:
		return d.Member.(*model.Member).Docs
	case isFunction && d.Role == fp.variantRole(api.OutputCall) && f.HasPlainForm:
		return model.Docs{Deprecation: docs.Deprecation}
	case isFunction && d.Kind == api.FunctionDecl, !isFunction && d.Role == fp.variantRole(mainRole(d.Of)):
		return docs
	default:
		return model.Docs{}
	}
}
