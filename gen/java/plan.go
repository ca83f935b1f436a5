// Package java is the back end for Java.
//
// The names*.go files settle every name, and the plan_*.go files declare what one file holds.
// The print_*.go files only write down what was decided.
package java

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/doccomment"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planner plans the files of an SDK. Once its names are settled it does not change, so files can be planned at once.
type planner struct {
	*names
	plan.Packages[*names]
	run       plan.Options
	sdk       *plan.SDK
	javadoc   *doccomment.Renderer
	utilities *api.Type
	rules     *rules.Table
	// topPackages are the first parts of the packages that the SDK may name in full.
	topPackages naming.Set
	// runtime is the oldest that the SDK works with.
	runtime plan.Runtime
}

// typer plans one file, and spells what it refers to as seen from there.
type typer struct {
	*planner
	*file
}

// Plan plans the Java SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) *plan.SDK {
	topPackages := naming.Words("com java javax")
	name := func(pkg *model.Package, report *diag.Report) *names {
		n := newNames(pkg, report)
		top, _, _ := strings.Cut(n.root, ".")
		topPackages[top] = true
		return n
	}
	own := name(pkg, report)
	others := plan.NamePackages(pkg, own, func(other *model.Package) *names { return name(other, diag.Discard()) })
	p := &planner{names: own, Packages: others, run: options, sdk: plan.NewSDK(pkg, language, options), topPackages: topPackages}
	p.javadoc = &doccomment.Renderer{Dialect: javadocTags, Markup: p.sdk.Descriptions}
	p.utilities = api.Ref{Package: own.root, Name: utilitiesName}.Type()
	p.runtime = options.ChooseRuntime(pkg, language, usualRuntime, features, report)
	p.sdk.Program, p.sdk.Probes = p.program, p.probes
	p.planRules()
	p.addResources()
	p.addFunctions()
	p.addObjects()
	p.addEnums()
	p.addConfig()
	p.addPackaging()
	return p.sdk
}

// source is the plan of a file of Java, which embeds a [file].
type source interface {
	plan.Declarer
	self() *file
}

func (f *file) self() *file { return f }

// addSource adds the file of a class, which build plans each time that it is needed.
func addSource[T source](p *planner, class *naming.Name, weight int, build func(typer) T, write func(writer, T)) {
	pkg := p.packageOf(class.Module)
	planFile := func() T { return build(typer{p, newFile(pkg, class.Public, p.scopes[class.Module])}) }
	p.sdk.Add(plan.SourceWith(sourcePath(pkg, class.Public), weight, planFile, func(out *printer.Printer, planned T) {
		out.Prefaced(
			func(out *printer.Printer) { writer{Printer: out}.header(pkg, planned.self().imported()) },
			func(out *printer.Printer) { write(writer{out, planned.self(), p.javadoc}, planned) },
		)
	}))
}

func sourcePath(pkg, class string) string {
	return "src/main/java/" + strings.ReplaceAll(pkg, ".", "/") + "/" + class + ".java"
}

// method is a method or a constructor whose body is one statement.
type method struct {
	*api.Decl
	docs model.Docs
	body string
}

// roleOf makes the role of one of the declarations that come with another, such as an overload.
func roleOf(main api.Role, part string) api.Role { return main + "." + api.Role(part) }
