package golang

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// forwarding is how the SDK serves the former names of a resource that has moved.
type forwarding uint8

const (
	// notForwarded is for a forwarder that could only make packages import each other.
	notForwarded forwarding = iota
	// byAlias makes the names aliases, which needs an import of the resource's package.
	byAlias
	// byCopy declares the resource again, for a package that the resource's package imports.
	byCopy
)

// chooseForwarding settles how each forwarder is served, and adds the imports that this takes.
func (c checker) chooseForwarding() map[*model.Resource]forwarding {
	chosen := map[*model.Resource]forwarding{}
	for _, forwarder := range plan.Emitted(c.pkg, c.pkg.Forwarders) {
		var used []*model.Decl
		c.visitUses(forwarder, func(t *model.Type, _ sides, _ model.Element) {
			if d := t.Innermost().Decl(); d != nil && c.pkg.Owns(d) {
				used = append(used, d)
			}
		})
		switch {
		case c.tryImports(forwarder, &forwarder.Successor.Decl):
			chosen[forwarder] = byAlias
		case c.tryImports(forwarder, used...):
			chosen[forwarder] = byCopy
		default:
			c.report.Warnf("not-forwarded", forwarder.Pointer()+"/aliases",
				"%s has no forwarder for %s, because the two packages would import each other",
				forwarder.Label(), forwarder.FormerToken)
		}
	}
	return chosen
}

// tryImports lets a forwarder's package import the packages of some declarations, unless that makes a cycle.
func (c checker) tryImports(forwarder *model.Resource, used ...*model.Decl) bool {
	home := c.moduleOf(&forwarder.Decl)
	var added []moduleImport
	for _, d := range used {
		target := c.moduleOf(d)
		if target == home {
			continue
		}
		if c.leadsTo(target, home, map[*moduleNames]bool{}) {
			return false
		}
		added = append(added, moduleImport{target: target, user: forwarder, used: d})
	}
	c.imports[home] = append(c.imports[home], added...)
	return true
}

// leadsTo reports whether one module imports another, however indirectly.
func (c checker) leadsTo(from, to *moduleNames, seen map[*moduleNames]bool) bool {
	if from == to || seen[from] {
		return from == to
	}
	seen[from] = true
	leadsOn := func(step moduleImport) bool { return c.leadsTo(step.target, to, seen) }
	return slices.ContainsFunc(c.imports[from], leadsOn)
}

// forwarderFile is the plan of the file that has the former names of a resource as aliases.
type forwarderFile struct {
	*sourceFile
	forwards []forward
}

// addForwarders adds files to the module's own package, even if the module is split.
func (g *goPackage) addForwarders(m *plan.Module) {
	for _, forwarder := range m.Forwarders {
		how := g.forwarding[forwarder]
		if how == notForwarded {
			continue
		}
		g.sdk.Add(plan.NewSource(g.filePath(g.table.Public(forwarder, roleFile)), forwarder, 1, func() plan.Source {
			if how == byCopy {
				return g.newFile().planResource(forwarder)
			}
			return g.newFile().planForwarder(forwarder)
		}))
	}
}

// planForwarder plans the forwarder and the resource as two whole resources, which declare the same things in the
// same order, and makes each declaration of the first an alias of that of the second.
func (fp filePlanner) planForwarder(forwarder *model.Resource) *forwarderFile {
	home := &goPackage{planner: fp.planner, module: fp.moduleOf(&forwarder.Successor.Decl), isGeneric: fp.isGeneric}
	targets := home.newFile().planResource(forwarder.Successor).Declared()

	f := &forwarderFile{sourceFile: fp.file}
	f.owner = forwarder
	f.need(importPulumi)
	var qualifier string
	if home.module != fp.module {
		spec := *fp.moduleImports[home.module]
		spec.path = path.Join(fp.layout.importPath, home.modulePath())
		f.needFor(&spec, forwarder.Successor)
		qualifier = spec.name
	}
	for i, d := range fp.newFile().planResource(forwarder).Declared() {
		if d.Private {
			continue
		}
		alias := &api.Decl{Key: d.Key, Kind: d.Kind, Module: d.Module, Name: d.Name, IsAlias: true}
		if d.Kind == api.FunctionDecl {
			alias.Params = d.Params
			alias.Type = d.Type
		} else {
			alias.Keyword = "= "
			alias.Type = api.Ref{Key: targets[i].Key, Name: targets[i].Name, Qualifier: qualifier, Own: true}.Type()
		}
		target := api.Qualify(qualifier, targets[i].Name)
		f.forwards = append(f.forwards, forward{Decl: f.Declare(alias), docs: plan.MovedTo(target), target: target})
	}
	return f
}

// docsOf returns the docs of a resource's struct. Those of a forwarder name the struct that takes its place.
func (g *goPackage) docsOf(r *model.Resource) model.Docs {
	if r.Successor == nil {
		return r.Docs
	}
	home := g.moduleOf(&r.Successor.Decl)
	return plan.MovedTo(home.packageName + "." + g.mainName(r.Successor).Public)
}

// formerConversion is a method such as ToBucketOutput, under the name that it had before its resource moved.
type formerConversion struct {
	*api.Decl
	receiver *api.Type
	target   *api.Decl
}

// planFormerConversions gives a resource's types the methods that programs call on the aliases of those types.
func (fp filePlanner) planFormerConversions(r *resourceFile) {
	for _, f := range r.forms {
		taken := naming.Set{f.output.Name: true}
		for _, forwarder := range r.of.Forwarders {
			output := fp.formName(forwarder, f.suffix, "Output")
			if taken[output] || fp.forwarding[forwarder] != byAlias {
				continue
			}
			taken[output] = true
			for _, owner := range []*inputType{f.concrete, &f.output} {
				if owner != nil {
					r.addFormerConversions(owner, f.output.Name, output)
				}
			}
		}
	}
}

func (r *resourceFile) addFormerConversions(owner *inputType, output, formerOutput string) {
	for _, target := range []*api.Decl{owner.toOutput.plain, owner.toOutput.withContext} {
		name := "To" + formerOutput + strings.TrimPrefix(target.Name, "To"+output)
		if slices.ContainsFunc(owner.Members, func(member *api.Decl) bool { return member.Name == name }) {
			continue
		}
		method := owner.AddImplied("former"+api.Role(name), name, target.Type, slices.Clone(target.Params)...)
		for i := range method.Params {
			method.Params[i].Name = "ctx"
		}
		r.formerConversions = append(r.formerConversions, formerConversion{method, owner.receiver, target})
	}
}
