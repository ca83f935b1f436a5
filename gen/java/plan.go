// Package java is the back end for Java.
//
// The names*.go files settle every name, and the plan_*.go files decide what one file holds.
// The print_*.go files only write down what was decided.
package java

import (
	"strings"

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
	run       plan.Options
	sdk       *plan.SDK
	javadoc   *doccomment.Renderer
	utilities *api.Type
	rules     *rules.Table
	// topPackages are the first parts of the packages that the SDK may name in full.
	topPackages naming.Set
	// runtime is the oldest version of Pulumi's runtime that the SDK works with.
	runtime plan.Runtime
}

// Plan plans the Java SDK of a package. It serves package gen, which is the way to call it.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) *plan.SDK {
	p := &planner{run: options, sdk: plan.NewSDK(pkg, language, options), topPackages: naming.Words("com java javax")}
	p.names = p.namePackage(pkg, options.CollectsNames, report)
	p.Packages = plan.NamePackages(pkg, p.names, func(other *model.Package) *names {
		return p.namePackage(other, false, diag.Discard())
	})
	p.javadoc = &doccomment.Renderer{Dialect: javadocTags, Markup: p.sdk.Descriptions}
	p.utilities = api.Ref{Package: p.root, Name: utilitiesName}.Type()
	p.runtime = options.ChooseRuntime(pkg, language, usualRuntime, features, report)
	p.sdk.Statements = p.program
	p.sdk.Probes = p.probes
	p.sdk.Ledger = p.ledger
	p.sdk.Linker = p.linker()
	p.planRules()
	p.addResources()
	p.addFunctions()
	p.addObjects()
	p.addEnums()
	p.addConfig()
	p.addPackaging()
	return p.sdk
}

func (p *planner) namePackage(pkg *model.Package, collects bool, report *diag.Report) *names {
	n := newNames(pkg, collects, report)
	top, _, _ := strings.Cut(n.root, ".")
	p.topPackages[top] = true
	return n
}

// declareClass starts the plan of the file that holds a class.
func (p *planner) declareClass(name *naming.Name, keyword string) *file {
	f := p.newFile(p.packageOf(name.Module), name.Public)
	f.siblings = p.scopes[name.Module]
	f.class = f.Declare(name.Declare(api.TypeDecl))
	f.class.Keyword = keyword
	return f
}
