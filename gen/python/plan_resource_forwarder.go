package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// forwarderFile is the plan of the file that gives a resource which has moved its former names.
//
// When a program runs, those are the resource's own classes. A type checker sees subclasses, because only the
// declaration of a class can be marked as deprecated.
type forwarderFile struct {
	*file
	class, args alias
	// get is nil if the resource cannot be looked up. It is declared again so that it returns the former class.
	get *api.Decl
	// words has the spelling of each standard name in the file.
	words struct{ deprecated, staticmethod, warn, warning string }
}

// alias is a former class. Its only base is the current class.
type alias struct {
	*api.Decl
	message string
}

func (p *planner) addForwarders(m *plan.Module) {
	for _, forwarder := range plan.Emitted(p.pkg, m.Forwarders) {
		filePath := p.pathIn(m, p.table.Public(forwarder, roleFile)+".py")
		p.sdk.Add(plan.NewSource(filePath, forwarder, 1, func() plan.Source {
			return p.newTyper(m).planForwarder(forwarder)
		}))
	}
}

func (t typer) planForwarder(forwarder *model.Resource) *forwarderFile {
	f := &forwarderFile{file: t.file}
	f.setExports(t.exportsOfResource(forwarder))
	f.useTypeChecking()
	f.usesPulumi = forwarder.CanLookUp()
	newAlias := func(role api.Role) alias {
		target := t.table.Get(forwarder.Successor, role)
		decl := f.Declare(t.table.Declare(forwarder, role, api.TypeDecl))
		decl.Type = bases(t.reference(target, ""))
		current := api.Qualify(t.root, api.Qualify(target.Module, target.Public))
		return alias{Decl: decl, message: plan.MovedTo(current).Deprecation}
	}
	f.class = newAlias(api.Resource)
	f.args = newAlias(api.Args)
	if forwarder.CanLookUp() {
		f.words.staticmethod = t.spellWord("staticmethod")
		f.get = t.planGet(f.class.Decl, forwarder.Successor)
	}
	f.words.deprecated = naming.Free("_deprecated", f.hasName)
	f.words.warn = naming.Free("_warn", f.hasName)
	f.words.warning = t.spellWord("DeprecationWarning")
	return f
}

func (f *file) hasName(name string) bool {
	_, isImport := f.imports[name]
	return isImport || f.declared[name]
}
