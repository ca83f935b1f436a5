// Package dotnet is the back end for C#.
//
// The names*.go files settle every name, and the plan_*.go files decide what one file holds.
// The print_*.go files only write down what was decided.
package dotnet

import (
	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planner plans the files of an SDK. It does not change once they are listed, so they can be planned in parallel.
type planner struct {
	*names
	plan.Packages[*names]
	run    plan.Options
	sdk    *plan.SDK
	layout *layout
	xmldoc *doccomment.Renderer
	// utilities is the class of the helpers that overlays may use, and internals is the module of the other helpers.
	utilities *api.Type
	internals string
	rules     *rules.Table
	loose     looseObjects
	// runtime is the oldest version of Pulumi's runtime that the SDK works with.
	runtime plan.Runtime
}

// Plan plans the C# SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) *plan.SDK {
	p := &planner{
		names:  newNames(pkg, options.CollectsNames, report),
		run:    options,
		sdk:    plan.NewSDK(pkg, language, options),
		layout: newLayout(),
	}
	p.Packages = plan.NamePackages(pkg, p.names, func(other *model.Package) *names {
		return newNames(other, false, diag.Discard())
	})
	p.xmldoc = &doccomment.Renderer{Dialect: xmlDocTags, Markup: p.sdk.Descriptions}
	p.utilities = p.helper("", utilitiesName)
	p.internals = naming.Free("Internal", p.root.scope.Taken)
	p.runtime = options.ChooseRuntime(pkg, language, oldestRuntime, features, report)
	p.sdk.Statements = p.program
	p.sdk.Probes = p.probes
	p.sdk.Ledger = p.ledger
	p.sdk.Linker = p.linker()
	p.rules = rules.Plan(pkg, rules.Dialect{IsJSON: classes.IsSentAsJSON})
	subjects := p.subjects()
	p.findLooseObjects(subjects)
	helpers := p.planHelpers(subjects)
	p.addResources()
	p.addFunctions()
	p.addObjects()
	p.addEnums()
	p.addConfig()
	p.sdk.Add(helpers...)
	p.addPackaging()
	return p.sdk
}

// helper returns a class that the SDK has for its own use.
func (p *planner) helper(module, name string) *api.Type {
	key := api.KeyOf(p.pkg, api.Role(name))
	return api.Ref{Key: key, Package: p.fullName(module), Name: name, Own: true}.Type()
}

// source is the plan of a file of C#.
type source struct {
	*planner
	plan.Unit
	classes []class
}

// class is a class, a struct or an enum that a namespace holds.
type class struct {
	name *naming.Name
	*api.Decl
	// content is the rest of its plan.
	content interface{ print(writer) }
}

// declare adds a class to the file. content is the plan that will print it.
func (s *source) declare(name *naming.Name, keyword string, content interface{ print(writer) }) *api.Decl {
	d := s.Declare(name.Declare(api.TypeDecl))
	d.Keyword = keyword
	s.classes = append(s.classes, class{name: name, Decl: d, content: content})
	return d
}
