package golang

import (
	"go/token"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// newDecl returns a declaration of a name, as this folder has it.
func (t typer) newDecl(name *naming.Name, kind api.Kind) *api.Decl {
	d := name.Declare(kind)
	d.Role, d.Module, d.Private = t.role(d.Role), t.path(), d.Name != "" && !token.IsExported(d.Name)
	return d
}

// declare adds a declaration to the file.
func (t typer) declare(name *naming.Name, kind api.Kind) *api.Decl {
	return t.file.Declare(t.newDecl(name, kind))
}

func (t typer) declareFunction(of model.Element, role api.Role, returns *api.Type) *api.Decl {
	d := t.declare(t.table.Get(of, role), api.FunctionDecl)
	d.Type = returns
	return d
}

const privateSuffix = ".private"

// declarePrivate adds an unexported type that goes with another.
func (t typer) declarePrivate(after *api.Decl, name string) *api.Decl {
	return t.file.Declare(&api.Decl{
		Key: api.KeyOf(after.Of, after.Role+privateSuffix), Kind: api.TypeDecl, Module: after.Module, Name: unexported(name), Private: true,
	})
}

// addImplied adds a method that comes and goes with its type. purpose tells it from the others, whatever its name.
func addImplied(owner *api.Decl, purpose api.Role, name string, returns *api.Type, params ...api.Param) *api.Decl {
	return owner.Add(&api.Decl{
		Key: api.KeyOf(owner.Of, owner.Role+"."+purpose), Kind: api.FunctionDecl, Implied: true,
		Name: name, Type: returns, Params: params,
	})
}

// local refers to a type that the file itself declares.
func local(d *api.Decl) *api.Type { return d.Ref().Type() }

var (
	reflectType  = api.Ref{Package: importReflect.path, Qualifier: "reflect", Name: "Type"}.Type()
	contextType  = api.Ref{Package: importContext.path, Qualifier: "context", Name: "Context"}.Type()
	contextParam = api.Param{Name: "ctx", Type: pointerTo(pulumiType("Context"))}
)
