package java

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/usage"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names holds the name of everything that a package declares. The Module of a class is its Java package, below the root.
type names struct {
	pkg     *model.Package
	options options
	report  *diag.Report
	tree    *plan.Tree
	// group is that of the Maven artifact, and root the SDK's top package.
	group, root string

	table   naming.Table
	modules map[*plan.Module]string
	// scopes has the classes of each module, and claims all their names in the order of claiming.
	scopes map[string]*naming.Scope
	claims []*naming.Name

	twins     twins
	usage     *uses
	functions []*functionClass
}

// functionClass holds the functions of one module of the schema. Methods are not in it, but as in
// Pulumi's SDKs they are reason enough for it to be there.
type functionClass struct {
	*naming.Name
	causes []*model.Function
}

// The order in which claims to one name are heard. What Pulumi's SDKs lack comes after what they have.
const (
	rankDeclared = iota
	rankTypeArgs
	rankDerived
	rankAdded
	rankUnused
)

// The packages that each module has below it.
const (
	inputsPackage  = "inputs"
	outputsPackage = "outputs"
	enumsPackage   = "enums"
)

var subpackages = naming.Set{inputsPackage: true, outputsPackage: true, enumsPackage: true}

func newNames(pkg *model.Package, report *diag.Report) *names {
	n := &names{
		pkg: pkg, options: readOptions(pkg, report), report: report, twins: findTwins(pkg),
		table: naming.Table{}, modules: map[*plan.Module]string{}, scopes: map[string]*naming.Scope{},
	}
	n.usage = findUsage(pkg, n.twins)
	n.group = cmp.Or(strings.TrimSuffix(n.options.BasePackage, "."), "com."+strings.ReplaceAll(cmp.Or(pkg.Namespace, "pulumi"), "-", ""))
	n.root = n.rootOf(pkg.Name)
	if pkg.IsBuiltIn() {
		n.root = resourcesPackage
	}
	n.tree = plan.NewTree(pkg, n.folderOf)
	for m := range n.tree.All() {
		n.nameChildren(m)
	}
	for m := range n.tree.All() {
		n.nameModule(m)
	}
	n.nameConfig()
	n.settleClasses()
	for _, class := range n.functions {
		n.nameCalls(class)
	}
	return n
}

func (n *names) folderOf(module string) string {
	if module == "" || n.pkg.IsBuiltIn() {
		return ""
	}
	return strings.Join(packageSegments(cmp.Or(n.options.Packages[module], module)), "/")
}

// nameChildren names the packages below a module's. A module that is named like one of our own packages shares it.
func (n *names) nameChildren(m *plan.Module) {
	folders := naming.NewFolderScope(n.report, subpackages)
	segments := make([]string, len(m.Children))
	for i, child := range m.Children {
		segments[i] = child.Name()
		if !subpackages[child.Name()] {
			folders.Want(naming.Claim{Name: &segments[i], For: child, Spelling: child.Name()})
		}
	}
	folders.Settle()
	reserved := naming.Set{}
	for i, child := range m.Children {
		n.modules[child] = api.Qualify(n.modules[m], segments[i])
		if first, _ := utf8.DecodeRuneInString(segments[i]); !unicode.IsLower(first) {
			reserved[strings.ToLower(segments[i])] = true // no class may have the name of a package
		}
	}
	reserved[strings.ToLower(utilitiesName)] = reserved[strings.ToLower(utilitiesName)] || m.Parent == nil
	n.scopes[n.modules[m]] = naming.NewFolderScope(n.report, reserved, libraryClasses[n.packageOf(n.modules[m])])
}

// packageOf returns the whole name of a package, given its name below the root, or after a dot its whole name.
func (n *names) packageOf(module string) string {
	if whole, isWhole := strings.CutPrefix(module, "."); isWhole {
		return whole
	}
	return api.Qualify(n.root, module)
}

func (n *names) rootOf(pkg string) string { return strings.Join(packageSegments(n.group+"."+pkg), ".") }

func (n *names) nameModule(m *plan.Module) {
	module := n.modules[m]
	for _, r := range m.Resources {
		n.nameResource(r, m)
	}
	for _, f := range m.Functions {
		n.nameFunction(f, m)
	}
	for _, o := range m.Objects {
		n.nameObject(o, module)
	}
	for _, e := range m.Enums {
		if n.twins.kept(e) == model.Element(e) {
			n.nameEnum(e, module)
		}
	}
}

// claim enters the name of a class. part says what it is to the element, if it is not the element itself.
func (n *names) claim(of model.Element, role api.Role, module, wanted, part string, rank int) *naming.Name {
	if n.scopes[module] == nil {
		n.scopes[module] = naming.NewFolderScope(n.report)
	}
	name := n.table.Add(of, role, module, wanted)
	claim := naming.NewClaim(&name.Public, of, wanted, rank)
	if d := model.DeclOf(of); d != nil {
		claim.Spelling = d.Name
	}
	if part != "" {
		claim.For = naming.Part(part, of)
	}
	n.scopes[module].Want(claim)
	n.claims = append(n.claims, name)
	return name
}

func (n *names) settleClasses() {
	for _, module := range slices.Sorted(maps.Keys(n.scopes)) {
		n.scopes[module].Settle()
	}
	for _, name := range n.claims {
		if short := shorten(name.Public); short != name.Public {
			name.Public = short
			naming.WarnRenamed(n.report, name.Of, short, "its class file could not have a longer name")
		}
	}
}

func (n *names) nameResource(r *model.Resource, m *plan.Module) {
	class := typeName(r.Name)
	module := n.modules[m]
	if r.IsProvider {
		class = "Provider"
	}
	report := plan.ReportOn(n.pkg, &r.Decl, n.report)
	checkLength(r, r.Token, report)
	n.nameOutputs(n.claim(r, api.Resource, module, class, "", rankDeclared), report)
	n.claim(r, api.Args, module, class+"Args", "the argument class", rankDerived).Members = nameProperties(r, r.Inputs, report)
	if r.State != nil {
		state := n.claim(r, api.State, api.Qualify(module, inputsPackage), class+"State", "the state class", rankDerived)
		state.Members = nameProperties(r, r.State.Properties, report)
	}
	for _, f := range r.Methods {
		n.placeFunction(f, m)
		n.nameSignature(f, module, class+typeName(f.Name), "Result", rankAdded)
	}
}

func (n *names) nameFunction(f *model.Function, m *plan.Module) {
	n.placeFunction(f, m)
	stem := typeName(f.Name)
	result := "Result"
	// Pulumi's SDKs give way to a type of the result's name, whether or not it has a class.
	if n.usage.declared[moduleMember{f.Module, stem + result}] {
		result = "InvokeResult"
	}
	n.nameSignature(f, n.modules[m], stem, result, rankDerived)
}

// nameSignature names the classes that a function or a method takes and returns.
func (n *names) nameSignature(f *model.Function, module, stem, result string, rank int) {
	if f.Overlay {
		return
	}
	report := plan.ReportOn(n.pkg, &f.Decl, n.report)
	inputs := api.Qualify(module, inputsPackage)
	members := nameProperties(f, f.Params(), report)
	if f.Receiver == nil && f.Inputs != nil {
		n.claim(f, api.OutputArgs, inputs, stem+"Args", "the argument class", rank).Members = members
		n.claim(f, api.Args, inputs, stem+"PlainArgs", "the plain argument class", rank).Members = members
	} else if len(members) > 0 {
		n.claim(f, api.Args, inputs, stem+"Args", "the argument class", rank).Members = members
	}
	if o := f.InlineResult(); o != nil && len(o.Properties) > 0 {
		name := n.claim(f, api.Result, api.Qualify(module, outputsPackage), stem+result, "the result class", rank)
		name.Members = nameProperties(f, o.Properties, report)
	}
}

// placeFunction finds or makes the class for a function's module, which is named after the schema's module.
func (n *names) placeFunction(f *model.Function, m *plan.Module) {
	wanted := identifier(naming.Title(strings.ReplaceAll(cmp.Or(f.Module, n.pkg.Name), "-", "")) + "Functions")
	role := api.Role(wanted)
	if n.table.Get(m, role) == nil {
		n.functions = append(n.functions, &functionClass{Name: n.claim(m, role, n.modules[m], wanted, "the functions", rankDerived)})
	}
	for _, class := range slices.Backward(n.functions) {
		if class.Name == n.table.Get(m, role) {
			class.causes = append(class.causes, f)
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
		folder := inputsPackage
		switch {
		case s == inputShape:
			wanted = wanted + "Args"
			rank = max(rank, rankTypeArgs)
		case wanted == builderName:
			wanted = naming.Fallback(wanted, 1)
			naming.WarnRenamed(n.report, o, wanted, "it holds a class named "+builderName)
		}
		if s == outputShape {
			folder = outputsPackage
		}
		if members == nil {
			members = nameProperties(o, o.Properties, n.reportOnType(&o.Decl))
		}
		n.claim(o, s, api.Qualify(module, folder), wanted, "", rank).Members = members
	}
}

func (n *names) nameEnum(e *model.Enum, module string) {
	report := n.reportOnType(&e.Decl)
	checkEnumSize(e, report)
	name := n.claim(e, api.Enum, api.Qualify(module, enumsPackage), typeName(e.Name), "", rankDeclared)
	name.Members = naming.SettleMembers(e, report, constantName)
	for i, member := range e.Members {
		checkLength(member, name.Members[i], report)
	}
}

// reportOnType is as [plan.ReportOn], but a type that generated code uses is generated even if it is an overlay.
func (n *names) reportOnType(d *model.Decl) *diag.Report {
	if n.pkg.Selects(d) {
		return n.report
	}
	return diag.Discard()
}

func (n *names) nameConfig() {
	if len(n.pkg.Config) > 0 {
		n.claim(n.pkg, api.Config, "", "Config", "the configuration", rankDerived).Members = nameProperties(n.pkg, n.pkg.Config, n.report)
	}
}

// coordinates returns the name by which a build depends on the SDK.
func (n *names) coordinates() string { return n.group + ":" + n.pkg.Name }
