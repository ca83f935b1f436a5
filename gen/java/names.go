package java

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/usage"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names holds the name of everything that a package declares. The Module of a class is its Java package, below the
// root.
type names struct {
	pkg     *model.Package
	options options
	report  *diag.Report
	// group is the group of the Maven artifact, and root is the SDK's top package.
	group, root string

	table naming.Table
	// ledger is nil unless the package has a lock, or is about to get one.
	ledger  *naming.Ledger
	modules map[*plan.Module]string
	// scopes has the classes of each module, and claimed has all their names in the order of claiming.
	scopes  map[string]*naming.Scope
	claimed []*naming.Name

	twins           twins
	usage           *uses
	functionClasses []*functionClass
	functionClassOf map[*model.Function]*functionClass
}

// functionClass holds the functions of one module of the schema.
type functionClass struct {
	*naming.Name
	// functions has the methods of the module's resources too. They are not members of the class, but as in Pulumi's
	// SDKs they are reason enough for the class to exist.
	functions []*model.Function
}

// Of several classes that want one name, the lowest rank gets it. Classes that Pulumi's SDKs lack come last.
const (
	rankDeclared = iota
	rankTypeArgs
	rankDerived
	rankAdded
	rankUnused
)

func newNames(pkg *model.Package, collects bool, report *diag.Report) *names {
	n := &names{
		pkg:             pkg,
		options:         readOptions(pkg, report),
		report:          report,
		table:           naming.Table{},
		ledger:          naming.NewLedger(pkg, language, collects, hadRole),
		modules:         map[*plan.Module]string{},
		scopes:          map[string]*naming.Scope{},
		twins:           findTwins(pkg),
		functionClassOf: map[*model.Function]*functionClass{},
	}
	n.usage = findUsage(pkg, n.twins, n.ledger)
	n.nameRoot()
	tree := plan.NewTree(pkg, n.folderOf)
	for m := range tree.All() {
		n.nameChildren(m)
	}
	for m := range tree.All() {
		n.nameModule(m)
	}
	if len(pkg.Config) > 0 {
		config := n.claim(pkg, api.Config, "", "Config", "the configuration", rankDerived)
		config.Members = n.nameProperties(pkg, api.Config, pkg.Config, report)
	}
	n.settleClasses()
	for _, class := range n.functionClasses {
		n.nameCalls(class)
	}
	return n
}

func (n *names) nameRoot() {
	n.group = strings.TrimSuffix(n.options.BasePackage, ".")
	if n.group == "" {
		n.group = "com." + strings.ReplaceAll(cmp.Or(n.pkg.Namespace, "pulumi"), "-", "")
	}
	n.root = n.rootOf(n.pkg.Name)
	if n.pkg.IsBuiltIn() {
		n.root = resourcesPackage
	}
}

// rootOf returns the top Java package of a Pulumi package in this SDK's group.
func (n *names) rootOf(pkg string) string { return strings.Join(packageSegments(n.group+"."+pkg), ".") }

// packageOf returns the full name of the Java package of a module.
func (n *names) packageOf(module string) string { return classes.FullName(n.root, module) }

// coordinates returns the name by which a build depends on the SDK.
func (n *names) coordinates() string { return n.group + ":" + n.pkg.Name }

// nameChildren names the packages below that of a module. A child that is named like one of the subpackages shares it.
func (n *names) nameChildren(m *plan.Module) {
	folders := naming.NewFolderScope(n.report, subpackages)
	segments := make([]string, len(m.Children))
	for i, child := range m.Children {
		segments[i] = child.Name()
		if !subpackages[child.Name()] {
			claim := naming.NewClaim(&segments[i], child, child.Name(), 0)
			folders.Want(n.ledger.KeepModule(claim, child.Path, api.Import))
		}
	}
	folders.Settle()
	module := n.modules[m]
	reserved := naming.Set{strings.ToLower(utilitiesName): m.Parent == nil}
	for i, child := range m.Children {
		n.modules[child] = api.Qualify(module, segments[i])
		if first, _ := utf8.DecodeRuneInString(segments[i]); !unicode.IsLower(first) {
			reserved[strings.ToLower(segments[i])] = true // No class may have the name of a package.
		}
	}
	n.scopes[module] = naming.NewFolderScope(n.report, reserved, libraryClasses[n.packageOf(module)])
}

func (n *names) nameModule(m *plan.Module) {
	for _, r := range m.NamedResources() {
		n.nameResource(r, m)
	}
	for _, f := range m.Functions {
		n.nameFunction(f, m)
	}
	for _, o := range m.Objects {
		n.nameObject(o, n.modules[m])
	}
	for _, e := range m.Enums {
		if n.twins.kept(e) == model.Element(e) {
			n.nameEnum(e, n.modules[m])
		}
	}
}

// claim enters the name that a class wants. part and rank are as for [classes.Claim].
func (n *names) claim(of model.Element, role api.Role, module, wanted, part string, rank int) *naming.Name {
	return n.claimAs(n.table.Add(of, role, module, wanted), wanted, part, rank)
}

// claimAs claims the name in an entry of the table, given the name that the class would want if it were alone.
func (n *names) claimAs(name *naming.Name, plain, part string, rank int) *naming.Name {
	module := name.Module
	if n.scopes[module] == nil {
		n.scopes[module] = naming.NewFolderScope(n.report)
	}
	claim := classes.Claim(name, part, rank)
	if m, isOfModule := name.Of.(*plan.Module); isOfModule {
		claim = n.ledger.KeepModule(claim, m.Path, name.Role)
	} else {
		claim = n.ledger.KeepAs(claim, name.Of, name.Role, plain)
	}
	n.scopes[module].Want(claim)
	n.claimed = append(n.claimed, name)
	return name
}

func (n *names) settleClasses() {
	for _, module := range slices.Sorted(maps.Keys(n.scopes)) {
		n.scopes[module].Settle()
	}
	for _, name := range n.claimed {
		if short := shorten(name.Public); short != name.Public {
			name.Public = short
			naming.WarnRenamed(n.report, name.Of, short, "its class file could not have a longer name")
		}
	}
}

func (n *names) nameResource(r *model.Resource, m *plan.Module) {
	module := n.modules[m]
	stem := typeName(r.Name)
	if r.IsProvider {
		stem = "Provider"
	}
	report := plan.ReportOn(n.pkg, &r.Decl, n.report)
	checkLength(r, r.Token, report)
	class := n.claim(r, api.Resource, module, stem, "", rankDeclared)
	n.nameOutputs(r, class, report)
	args := n.claim(r, api.Args, module, stem+"Args", "the argument class", rankDerived)
	args.Members = n.nameProperties(r, api.Args, r.Inputs, report)
	if r.State != nil {
		state := n.claim(r, api.State, api.Qualify(module, inputsPackage), stem+"State", "the state class", rankDerived)
		state.Members = n.nameProperties(r, api.State, r.State.Properties, report)
	}
	for _, f := range r.Methods {
		n.placeFunction(f, m)
		n.nameSignature(f, module, stem+typeName(f.Name), "Result", rankAdded)
	}
}

func (n *names) nameFunction(f *model.Function, m *plan.Module) {
	n.placeFunction(f, m)
	stem := typeName(f.Name)
	resultEnding := "Result"
	// Pulumi's SDKs give way to a type of the result's name, whether or not that type has a class.
	if n.usage.declared[moduleMember{module: f.Module, name: stem + resultEnding}] {
		resultEnding = "InvokeResult"
	}
	n.nameSignature(f, n.modules[m], stem, resultEnding, rankDerived)
}

// nameSignature names the classes that a function or a method takes and returns.
func (n *names) nameSignature(f *model.Function, module, stem, resultEnding string, rank int) {
	if f.Overlay {
		return
	}
	report := plan.ReportOn(n.pkg, &f.Decl, n.report)
	inputs := api.Qualify(module, inputsPackage)
	members := n.nameProperties(f, api.Args, f.Params(), report)
	if f.Receiver == nil && f.Inputs != nil {
		n.claim(f, api.OutputArgs, inputs, stem+"Args", "the argument class", rank).Members = members
		n.claim(f, api.Args, inputs, stem+"PlainArgs", "the plain argument class", rank).Members = members
	} else if len(members) > 0 {
		n.claim(f, api.Args, inputs, stem+"Args", "the argument class", rank).Members = members
	}
	if result := f.InlineResult(); result != nil && len(result.Properties) > 0 {
		outputs := api.Qualify(module, outputsPackage)
		class := n.table.Add(f, api.Result, outputs, stem+resultEnding)
		n.claimAs(class, stem+"Result", "the result class", rank)
		class.Members = n.nameProperties(f, api.Result, result.Properties, report)
	}
}

// placeFunction finds or makes the class for a function's module, which is named after the schema's module.
func (n *names) placeFunction(f *model.Function, m *plan.Module) {
	stem := strings.ReplaceAll(cmp.Or(f.Module, n.pkg.Name), "-", "")
	wanted := identifier(naming.Title(stem) + "Functions")
	role := api.Role(wanted)
	name := n.table.Get(m, role)
	if name == nil {
		name = n.claim(m, role, n.modules[m], wanted, "the functions", rankDerived)
		n.functionClasses = append(n.functionClasses, &functionClass{Name: name})
	}
	for _, class := range slices.Backward(n.functionClasses) {
		if class.Name == name {
			class.functions = append(class.functions, f)
			n.functionClassOf[f] = class
			return
		}
	}
}

func (n *names) nameObject(o *model.Object, module string) {
	// As in Pulumi's SDKs, a type whose token has one of the allowedPackageNames is under that name.
	if prefix, _, _ := strings.Cut(o.Token, ":"); prefix != n.pkg.Name && n.rootOf(prefix) != n.root {
		module = "." + api.Qualify(n.rootOf(prefix), module)
	}
	var members []string
	for _, s := range shapes {
		rank, isUsed := n.usage.ranks[usage.Form{Of: o, Role: s}]
		if !isUsed {
			continue
		}
		wanted := typeName(o.Name)
		if s == inputShape {
			wanted += "Args"
			rank = max(rank, rankTypeArgs)
		} else if wanted == builderName {
			wanted = naming.Avoid(n.report, o, wanted, "it holds a class named "+builderName)
		}
		subpackage := inputsPackage
		if s == outputShape {
			subpackage = outputsPackage
		}
		if members == nil {
			members = n.nameProperties(o, outputShape, o.Properties, n.reportOnType(&o.Decl))
		}
		n.claim(o, s, api.Qualify(module, subpackage), wanted, "", rank).Members = members
	}
}

func (n *names) nameEnum(e *model.Enum, module string) {
	report := n.reportOnType(&e.Decl)
	checkEnumSize(e, report)
	name := n.claim(e, api.Enum, api.Qualify(module, enumsPackage), typeName(e.Name), "", rankDeclared)
	name.Members = naming.SettleMembers(e, n.ledger, report, constantName)
	for i, member := range e.Members {
		checkLength(member, name.Members[i], report)
	}
}

// reportOnType is like [plan.ReportOn], but a type that generated code uses is generated even if it is an overlay.
func (n *names) reportOnType(d *model.Decl) *diag.Report {
	if n.pkg.Selects(d) {
		return n.report
	}
	return diag.Discard()
}
