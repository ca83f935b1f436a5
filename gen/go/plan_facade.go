package golang

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// facade stands in a module's own package for a file that has gone to its pieces.
type facade struct {
	*file
	forwards []forward
	// resource is nil unless the file is that of one. Its constructor and lookups stay, since the runtime
	// finds a program's line by counting frames.
	resource *resource
}

// forward is an alias of a type or a constant, or a function that calls its namesake.
type forward struct {
	*api.Decl
	docs model.Docs
	// piece is the name under which the piece is imported.
	piece string
}

// planFacade takes the plan of a file as it would be if the module were whole.
func (t typer) planFacade(whole source) *facade {
	f := &facade{file: t.file}
	f.Unit = whole.header().Unit
	if r, isResource := whole.(*resource); isResource {
		f.resource = r
		f.need(importPulumi, t.runtime)
		t.planRegistration(r)
	}
	for _, d := range f.Declared() {
		if d.Private || d.Kind == api.FunctionDecl && f.resource != nil {
			continue
		}
		piece := t.pieceOf[model.DeclOf(d.Of)].imported
		f.need(piece)
		f.forwards = append(f.forwards, forward{d, t.docsOf(d), piece.local})
		if d.Kind == api.FunctionDecl {
			t.needImports(d.Type)
			for _, param := range d.Params {
				t.needImports(param.Type)
			}
		}
	}
	return f
}

// docsOf returns the schema's words for the declaration that carries them.
func (t typer) docsOf(d *api.Decl) model.Docs {
	docs := model.DeclOf(d.Of).Docs
	switch f, isFunction := d.Of.(*model.Function); {
	case d.Kind == api.ValueDecl:
		return d.Member.(*model.Member).Docs
	case isFunction && d.Role == t.role(api.OutputCall) && f.HasPlainForm:
		return model.Docs{Deprecation: docs.Deprecation}
	case isFunction && d.Kind == api.FunctionDecl, !isFunction && d.Role == t.role(mainRole(d.Of)):
		return docs
	default:
		return model.Docs{}
	}
}
