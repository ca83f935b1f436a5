// Package dotnet is the back end for C#.
//
// The names*.go files settle every name, and the plan_*.go files declare what one file holds.
// The print_*.go files only write down what was decided.
package dotnet

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planner plans the files of an SDK. Once they are listed it does not change, so they can be planned at once.
type planner struct {
	*names
	plan.Packages[*names]
	run    plan.Options
	sdk    *plan.SDK
	layout *layout
	xmldoc *doccomment.Renderer
	// utilities is the class of helpers that overlays may use, and internals the namespace of the others.
	utilities *api.Type
	internals string
	rules     *rules.Table
	loose     looseObjects
	// runtime is the oldest that the SDK works with.
	runtime plan.Runtime
}

// typer plans one file, and spells what it refers to as seen from there.
type typer struct {
	*planner
	*file
}

// Plan plans the C# SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) *plan.SDK {
	own := newNames(pkg, report)
	others := plan.NamePackages(pkg, own, func(other *model.Package) *names { return newNames(other, diag.Discard()) })
	p := &planner{names: own, Packages: others, run: options, sdk: plan.NewSDK(pkg, language, options), layout: newLayout()}
	p.xmldoc = &doccomment.Renderer{Dialect: xmlDocTags, Markup: p.sdk.Descriptions}
	p.utilities = p.helper("", utilitiesName)
	p.internals = naming.Free("Internal", own.root.scope.Taken)
	p.runtime = options.ChooseRuntime(pkg, language, oldestRuntime, features, report)
	p.sdk.Program, p.sdk.Probes = p.program, p.probes
	p.rules = rules.Plan(pkg, rules.Dialect{IsJSON: isSentAsJSON})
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

// isSentAsJSON reports whether a provider's input is sent as JSON text. As in Pulumi's SDKs, that puts an enum of
// strings in quotes.
func isSentAsJSON(of *model.Type) bool { return of.Kind != model.KindString }

// helper returns a class that the SDK has for its own use.
func (p *planner) helper(module, name string) *api.Type {
	return api.Ref{Key: api.KeyOf(p.pkg, api.Role(name)), Package: p.wholeName(module), Name: name, Own: true}.Type()
}

// class is the plan of a class, a struct or an enum that a namespace holds.
type class interface {
	// name is its entry in the table.
	name() *naming.Name
	print(writer)
}

// named implements a part of [class].
type named struct {
	entry *naming.Name
	decl  *api.Decl
}

func (n named) name() *naming.Name { return n.entry }

// source is the plan of a file of C#.
type source struct {
	*file
	classes []class
}

// addSource adds a file to the folder of a module, or to one below that. build plans its classes each time that they are needed.
func (p *planner) addSource(module, folder, stem string, weight int, build func(typer) []class) {
	folders := p.foldersOf(module)
	if folder != "" {
		folders = append(slices.Clip(folders), folder)
	}
	planFile := func() source {
		t := typer{p, &file{}}
		return source{t.file, build(t)}
	}
	p.sdk.Add(plan.SourceWith(p.layout.place(folders, stem), weight, planFile, func(out *printer.Printer, s source) {
		writer{out, typer{p, s.file}}.source(s.classes)
	}))
}

// enter makes a class the one at hand.
func (t typer) enter(name *naming.Name) {
	t.home = t.namespaces[t.wholeName(name.Module)]
	t.members = name.Members
}

// declare enters a class, and declares it.
func (t typer) declare(name *naming.Name, keyword string, base *api.Type) named {
	t.enter(name)
	d := t.Declare(name.Declare(api.TypeDecl))
	d.Keyword = keyword
	d.Type = base
	return named{name, d}
}

// method is a method or a constructor. Its body is an expression, or for a constructor the arguments of its base.
type method struct {
	*api.Decl
	docs model.Docs
	body string
}

// roleOf makes the role of one of the declarations that come with another, such as an overload.
func roleOf(main api.Role, part string) api.Role { return main + "." + api.Role(part) }

// addImplied declares a member that every such class has.
func addImplied(owner *api.Decl, kind api.Kind, part, keyword, name string, t *api.Type, params ...api.Param) *api.Decl {
	return owner.Add(&api.Decl{
		Key: api.KeyOf(owner.Of, roleOf(owner.Role, part)), Kind: kind, Implied: true, Keyword: keyword, Name: name, Type: t, Params: params,
	})
}
