package nodejs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// forwarderFile is the plan of the file that gives a resource which has moved its former names.
type forwarderFile struct {
	*file
	class      alias
	interfaces []alias
	// ofMethods are the interfaces in the namespace of the class.
	ofMethods []alias
}

// alias is a former name. target is the current name, as the file spells it.
type alias struct {
	*api.Decl
	target string
	docs   model.Docs
}

func (p *planner) addForwarders(m *plan.Module) {
	for _, forwarder := range plan.Emitted(p.pkg, m.Forwarders) {
		filePath := p.pathOf(forwarder) + ".ts"
		p.addSource(filePath, forwarder, 1, func() source {
			return p.planForwarder(filePath, forwarder)
		})
	}
}

func (p *planner) planForwarder(filePath string, forwarder *model.Resource) *forwarderFile {
	successor := forwarder.Successor
	current := p.newTyper(filePath, &successor.Decl).planResource(successor)

	f := &forwarderFile{file: p.newFile(filePath)}
	declared := p.publicNames(forwarder, api.Resource, api.Args, api.State)
	f.hides = func(name string) bool { return slices.Contains(declared, name) }
	specifier := relativeImport(filePath, p.pathOf(successor))
	module := f.importAs("moved", imported{specifier: specifier, isLoaded: true})
	newAlias := func(of model.Element, target *api.Decl) alias {
		decl := p.table.Declare(of, target.Role, api.TypeDecl)
		decl.Local = ""
		decl.Keyword = "type"
		decl.IsAlias = true
		return alias{Decl: decl, target: module + "." + target.InModule(), docs: plan.MovedTo(target.Qualified())}
	}

	f.class = newAlias(forwarder, current.class)
	f.Declare(f.class.Decl)
	for _, inputs := range []*interfaceDecl{current.args, current.state} {
		if inputs != nil {
			former := newAlias(forwarder, inputs.Decl)
			f.Declare(former.Decl)
			f.interfaces = append(f.interfaces, former)
		}
	}
	for i, function := range plan.Emitted(p.pkg, forwarder.Methods) {
		for _, part := range []*interfaceDecl{current.methods[i].args, current.methods[i].result} {
			if part != nil {
				former := newAlias(function, part.Decl)
				f.class.Add(former.Decl)
				f.ofMethods = append(f.ofMethods, former)
			}
		}
	}
	return f
}
