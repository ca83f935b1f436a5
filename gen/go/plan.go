// Package golang is the back end for Go.
//
// The names*.go files settle every name, check.go finds what Go cannot express, and each plan_*.go file declares
// what one kind of file holds. The print_*.go files write those declarations down, formatted as gofmt would.
//
// An SDK comes in a classic variant, in a generic variant that uses Pulumi's package pulumix, or in both.
package golang

import (
	"go/token"
	"path"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planner plans an SDK. It does not change once Plan returns, so files can be planned in parallel.
type planner struct {
	*names
	plan.Packages[*names]
	runOptions   plan.Options
	sdk          *plan.SDK
	requirements requirements
	rules        *rules.Table
	// objectsNeedingCarriers is the result of [findObjectsNeedingCarriers].
	objectsNeedingCarriers map[*model.Object]bool
	// forwarding says how each forwarder is served.
	forwarding map[*model.Resource]forwarding

	runtimeImport *importSpec
	moduleImports map[*moduleNames]*importSpec
	importNames   naming.Set
}

// Plan plans the Go SDK of a package. Other programs should call it through package gen.
func Plan(pkg *model.Package, options plan.Options, report *diag.Report) *plan.SDK {
	p := &planner{
		names:         newNames(pkg, options, report),
		runOptions:    options,
		sdk:           plan.NewSDK(pkg, language, options),
		requirements:  requirementsFor(options.ChooseRuntime(pkg, language, usualRuntime, features, report)),
		moduleImports: map[*moduleNames]*importSpec{},
		importNames:   naming.Set{},
	}
	p.nameImports(p.names)
	p.Packages = plan.NamePackages(pkg, p.names, func(other *model.Package) *names {
		otherNames := newNames(other, plan.Options{}, diag.Discard())
		p.nameImports(otherNames)
		return otherNames
	})
	p.runtimeImport = &importSpec{
		path:      path.Join(p.layout.importPath, p.layout.runtimeFolder),
		name:      "internal",
		isAliased: p.layout.runtimeFolder != "internal",
	}
	p.sdk.Statements = p.program
	p.sdk.Probes = p.probes
	p.sdk.Ledger = p.ledger
	p.sdk.Linker = p.linker()
	p.planRules()
	p.check()
	p.addVariant(p.options.isGenericsOnly())
	if p.options.isSideBySide() {
		p.addVariant(true)
	}
	p.addPackaging()
	return p.sdk
}

// goPackage plans one Go package: a module of the schema in one variant, or one piece of a module that is split.
type goPackage struct {
	*planner
	module    *moduleNames
	isGeneric bool
	// pieces and pieceOf are nil unless the module is split.
	pieces  []*piece
	pieceOf map[*model.Decl]*piece
	// piece is nil unless this package is one of the pieces.
	piece *piece
}

func (p *planner) addVariant(isGeneric bool) {
	for m := range p.tree.All() {
		g := &goPackage{planner: p, module: p.modules[m], isGeneric: isGeneric}
		if p.runOptions.Switches[Split.Key] {
			g.split(m)
		}
		g.addDeclarations(m)
		g.addForwarders(m)
		g.addConfig()
		g.addPackageFiles(m)
		for _, piece := range g.pieces {
			inPiece := *g
			inPiece.piece = piece
			inPiece.addDeclarations(&piece.contents)
		}
	}
}

func (g *goPackage) addDeclarations(m *plan.Module) {
	for _, r := range plan.Emitted(g.pkg, m.Resources) {
		planFile := func(fp filePlanner) plan.Source { return fp.planResource(r) }
		g.addSplittable(g.table.Public(r, roleFile), r, len(r.Inputs)+len(r.Outputs), planFile)
	}
	for _, f := range plan.Emitted(g.pkg, m.Functions) {
		planFile := func(fp filePlanner) plan.Source { return fp.planFunction(f) }
		g.addSplittable(g.table.Public(f, roleFile), f, len(f.Params()), planFile)
	}
	g.addObjects(m)
	if enums := plan.Emitted(g.pkg, m.Enums); len(enums) > 0 {
		planFile := func(fp filePlanner) plan.Source { return fp.planEnums(enums) }
		g.addSplittable("pulumiEnums.go", enums[0], len(enums), planFile)
	}
}

// addSplittable adds a file of declarations. If the module is split, the declarations go to its pieces,
// and the module's own package gets a facade in their place.
func (g *goPackage) addSplittable(name string, of model.Element, weight int, planFile func(filePlanner) plan.Source) {
	file := plan.NewSource(g.filePath(name), of, weight, func() plan.Source {
		source := planFile(g.newFile())
		if g.pieces != nil && g.piece == nil {
			return g.newFile().planFacade(source)
		}
		return source
	})
	if g.piece != nil {
		file.Decls = nil // The facade declares the API.
	}
	g.sdk.Add(file)
}

// isSecondVariant reports whether the package belongs to the generic variant of an SDK that has both variants.
func (g *goPackage) isSecondVariant() bool { return g.isGeneric && g.options.isSideBySide() }

// modulePath returns the path of the module's package, relative to the SDK's root package.
func (g *goPackage) modulePath() string {
	if g.isSecondVariant() {
		return path.Join(genericFolder, g.module.folder)
	}
	return g.module.folder
}

func (g *goPackage) filePath(name string) string {
	if g.piece != nil {
		name = path.Join(piecesFolder, g.piece.name, name)
	}
	return path.Join(g.layout.folder, g.modulePath(), name)
}

// variantRole adds a prefix to a role in the second variant, so that the variants' declarations have different keys.
func (g *goPackage) variantRole(role api.Role) api.Role {
	if g.isSecondVariant() {
		return "generic." + role
	}
	return role
}

// sourceFile is the part that the plans of all files have in common.
type sourceFile struct {
	plan.Unit
	// owner is in the mark of each line that is outside every declaration.
	owner        model.Element
	descriptions markup.Resolver
	packageName  string
	// packageDocs is set only in doc.go.
	packageDocs model.Docs
	// imports maps each import to the first type that needed it. The value is nil for a library.
	imports map[*importSpec]model.Element
}

// filePlanner makes the declarations and the types of one file, and records what they import.
type filePlanner struct {
	*goPackage
	file      *sourceFile
	typeCache map[typeUse]*goTypes
}

func (g *goPackage) newFile() filePlanner {
	file := &sourceFile{
		owner:        g.pkg,
		descriptions: g.sdk.Descriptions,
		packageName:  g.module.packageName,
		imports:      map[*importSpec]model.Element{},
	}
	return filePlanner{goPackage: g, file: file, typeCache: map[typeUse]*goTypes{}}
}

// newDecl returns a declaration in this package, without adding it to the file.
func (fp filePlanner) newDecl(name *naming.Name, kind api.Kind) *api.Decl {
	d := name.Declare(kind)
	d.Role = fp.variantRole(d.Role)
	d.Module = fp.modulePath()
	d.Private = d.Name != "" && !token.IsExported(d.Name)
	return d
}

// declare adds the declaration that an element has in a role to the file.
func (fp filePlanner) declare(of model.Element, role api.Role, kind api.Kind) *api.Decl {
	name := fp.table.Get(of, role)
	return fp.file.Declare(fp.newDecl(name, kind))
}
