// Package nodejs is the back end for TypeScript and JavaScript.
//
// The names*.go files settle every name, and the plan_*.go files decide what each file declares.
// The print_*.go files spell those decisions as TypeScript.
package nodejs

import (
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planner plans the files of an SDK. It does not change after [Plan] returns, so files can be planned in parallel.
type planner struct {
	*names
	plan.Packages[*names]
	run   plan.Options
	sdk   *plan.SDK
	rules *rules.Table
	// runtime is the oldest version of @pulumi/pulumi that the SDK works with.
	runtime plan.Runtime
}

// Plan plans the Node.js SDK of a package. Other programs call it through package gen.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) *plan.SDK {
	ownNames := newNames(pkg, options, report)
	nameOther := func(other *model.Package) *names { return newNames(other, plan.Options{}, diag.Discard()) }
	p := &planner{
		names:    ownNames,
		Packages: plan.NamePackages(pkg, ownNames, nameOther),
		run:      options,
		sdk:      plan.NewSDK(pkg, language, options),
		runtime:  options.ChooseRuntime(pkg, language, usualRuntime, features, report),
	}
	p.sdk.Statements = p.program
	p.sdk.RequiredIn = p.requiredInputs
	p.sdk.Probes = p.probes
	p.sdk.Ledger = p.ledger
	p.sdk.Linker = p.linker()
	p.addRules()
	for m := range p.tree.All() {
		p.addResources(m)
		p.addForwarders(m)
	}
	for m := range p.tree.All() {
		p.addFunctions(m)
	}
	p.addObjects()
	p.addEnums()
	p.addConfig()
	p.addIndexes()
	p.addPackaging()
	return p.sdk
}
