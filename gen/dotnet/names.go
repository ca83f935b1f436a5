package dotnet

import (
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/usage"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names holds the name of everything that a package declares. The Module of a class stands for its namespace: see
// [names.moduleOf].
type names struct {
	pkg     *model.Package
	options options
	report  *diag.Report
	table   naming.Table
	usage   *uses
	// ledger is nil unless the package has a lock, or is about to get one.
	ledger *naming.Ledger

	// root is the SDK's top namespace, and namespaces has every namespace by its full name.
	global, root *namespace
	namespaces   map[string]*namespace
	// paths remembers the results of [names.pathOf].
	paths map[string][]string
	// resourceAttribute is the name of the class that marks a resource with the SDK's version.
	resourceAttribute string
	// twins has the resource whose argument class is also the input class of an object type.
	twins map[*model.Object]*model.Resource
	// configTypes are the object types that the configuration holds, of any package.
	configTypes []*model.Object
}

// Of several classes or namespaces that want one name, the lowest rank gets it. What Pulumi's SDKs lack comes last.
const (
	rankConfig = iota
	rankNamespace
	rankDeclared
	rankTypes
	rankDerived
	rankAdded
	rankUnused
)

// These names do not come from the schema.
const (
	inputsName     = "Inputs"
	outputsName    = "Outputs"
	typesName      = "Types"
	utilitiesName  = "Utilities"
	kubernetesName = "KubernetesResource"
)

// maxNameBytes is what an assembly allows of a name, with its namespace, less what the compiler adds to one.
const maxNameBytes = 1000

func newNames(pkg *model.Package, collects bool, report *diag.Report) *names {
	n := &names{
		pkg:        pkg,
		options:    readOptions(pkg, report),
		report:     report,
		table:      naming.Table{},
		ledger:     naming.NewLedger(pkg, language, collects, hadRole),
		global:     newNamespace("", nil, pkg, report),
		namespaces: map[string]*namespace{},
		paths:      map[string][]string{},
	}
	n.usage = findUsage(pkg, &n.options)
	n.reserve()
	for _, r := range slices.Concat(pkg.AllResources(), pkg.Forwarders) {
		n.nameResource(r)
	}
	for _, f := range pkg.Functions {
		n.nameFunction(f)
	}
	n.findTwins()
	for _, o := range pkg.Objects {
		n.nameObject(o)
	}
	for _, e := range pkg.Enums {
		n.claim(e, api.Enum, n.homeOf(e), typeName(e.Name), "", rankDeclared)
	}
	if len(pkg.Config) > 0 {
		n.claim(pkg, api.Config, n.root, "Config", "the configuration", rankConfig)
	}
	n.settle(n.global)
	for _, fullName := range slices.Sorted(maps.Keys(n.namespaces)) {
		n.nameMembers(n.namespaces[fullName])
	}
	n.shareTwins()
	n.nameConfigTypes()
	return n
}

// reserve keeps the names of the SDK's helpers, and of the runtime's classes that the SDK cannot do without.
func (n *names) reserve() {
	n.root = n.rootOf(n.pkg.Name, n.pkg)
	n.root.markNeeded()
	if n.pkg.IsBuiltIn() {
		return
	}
	n.resourceAttribute = unescaped(n.root.name) + "ResourceType"
	n.root.reserved[utilitiesName] = true
	n.root.reserved[n.resourceAttribute+"Attribute"] = true
	n.root.reserved[kubernetesName] = n.options.IsKubernetes()
	runtime := n.below(n.global, n.pkg, runtimeNamespace)
	maps.Copy(runtime.reserved, runtimeClasses)
	runtime.reserved[archiveType.Name] = n.usage.hasArchives
}

// ownMembers are the members that a class has whatever the schema says, by its role. C# lets no class have the
// name of one of its members.
var ownMembers = map[api.Role]naming.Set{
	api.Resource:  naming.Words("Get"),
	api.Enum:      naming.Words("Equals GetHashCode ToString"),
	functionClass: naming.Words("Invoke InvokeAsync"),
	plainShape:    naming.Words("Empty"),
}

// claim enters the name that a class wants. part and rank are as for [classes.Claim].
func (n *names) claim(of model.Element, role api.Role, home *namespace, wanted, part string, rank int) {
	if ownMembers[role][wanted] {
		wanted = naming.Avoid(n.report, of, wanted, "it has a member named "+wanted)
	}
	name := n.table.Add(of, role, "", wanted)
	plain := wanted
	if o, isObject := of.(*model.Object); isObject && n.ending(o, role) != n.plainEnding(role) {
		plain = typeName(o.Name) + n.plainEnding(role)
	}
	home.scope.Want(n.ledger.KeepAs(classes.Claim(name, part, rank), of, role, plain))
	home.classes = append(home.classes, name)
	if rank != rankUnused {
		home.markNeeded()
	}
}

func (n *names) nameResource(r *model.Resource) {
	class := typeName(r.Name)
	home := n.homeOf(r)
	if r.IsProvider {
		class = "Provider"
	}
	n.claim(r, api.Resource, home, class, "", rankDeclared)
	if n.options.IsKubernetes() && !r.IsProvider {
		home = n.homeOfTypes(r, inputsName)
	}
	n.claim(r, api.Args, home, class+"Args", "the argument class", rankDerived)
	if r.State != nil {
		n.claim(r, api.State, home, class+"State", "the state class", rankDerived)
	}
	for _, f := range r.Methods {
		if len(f.Params()) > 0 {
			n.claim(f, api.Args, home, class+typeName(f.Name)+"Args", "the argument class", rankDerived)
		}
		if f.Reply != nil {
			n.claim(f, api.Result, home, class+typeName(f.Name)+"Result", "the result class", rankDerived)
		}
	}
}

func (n *names) nameFunction(f *model.Function) {
	class := typeName(f.Name)
	home := n.homeOf(f)
	n.claim(f, functionClass, home, class, "", rankDeclared)
	if f.Inputs != nil && !f.MultiArgument {
		n.claim(f, api.Args, home, class+"Args", "the argument class", rankDerived)
	}
	if len(f.Params()) > 0 && !f.MultiArgument && f.HasOutputForm() {
		n.claim(f, api.OutputArgs, home, class+"InvokeArgs", "the argument class", rankDerived)
	}
	if f.InlineResult() != nil {
		n.claim(f, api.Result, home, class+"Result", "the result class", rankDerived)
	}
}

// findTwins is for Kubernetes, whose schema has an object type beside each resource, for the items of its lists.
func (n *names) findTwins() {
	if !n.options.IsKubernetes() {
		return
	}
	resources := map[string]*model.Resource{}
	for _, r := range n.pkg.Resources {
		resources[r.Token] = r
	}
	n.twins = map[*model.Object]*model.Resource{}
	for _, o := range n.pkg.Objects {
		if r := resources[o.Token]; r != nil && n.usage.ranks.Has(o, inputShape) && n.ending(o, inputShape) == "Args" {
			n.twins[o] = r
		}
	}
}

// shareTwins gives an object type the name of its resource's argument class. In a subset without the resource, the type
// declares that class itself.
func (n *names) shareTwins() {
	for o, r := range n.twins {
		args := n.table.Get(r, api.Args)
		name := n.table.Add(o, inputShape, args.Module, args.Public)
		name.Members = n.nameProperties(name, o.Properties, diag.Discard(), naming.Set{name.Public: true}, argsMembers)
	}
}

func (n *names) nameObject(o *model.Object) {
	for _, s := range shapes {
		rank, isUsed := n.usage.ranks[usage.Form{Of: o, Role: s}]
		if !isUsed || s == inputShape && n.twins[o] != nil {
			continue
		}
		ending := n.ending(o, s)
		if ending != "" {
			rank = max(rank, rankTypes)
		}
		n.claim(o, s, n.homeOfTypes(o, namespaceOfShape(s)), typeName(o.Name)+ending, "", rank)
	}
}

// namespaceOfShape returns the namespace, and the folder, for the classes of a shape.
func namespaceOfShape(s shape) string {
	if s == outputShape {
		return outputsName
	}
	return inputsName
}

// ending returns what follows the name of an object type in the name of one of its classes.
func (n *names) ending(o *model.Object, s shape) string {
	isOld := n.options.HasOldNames()
	inFunction := n.usage.ranks.Has(o, plainShape)
	switch {
	case s == inputShape && isOld && n.usage.inOutputForm.Has(o, inputShape):
		return "InputArgs"
	case s == outputShape && isOld && (inFunction || n.usage.inResult.Has(o, outputShape)):
		return "Result"
	default:
		return n.plainEnding(s)
	}
}

// plainEnding is [names.ending] for a type that no function uses.
func (n *names) plainEnding(s shape) string {
	switch {
	case s == stateShape:
		return "GetArgs"
	case s == inputShape, s == plainShape && n.options.HasOldNames():
		return "Args"
	default:
		return ""
	}
}

// nameConfigTypes names the classes inside Config.Types, which is one scope for all modules and packages.
func (n *names) nameConfigTypes() {
	config := n.table.Get(n.pkg, api.Config)
	if config == nil {
		return
	}
	scope := naming.NewScope(n.report, naming.Set{typesName: true})
	isMadeUp := func(o *model.Object) bool { return o.Inline }
	n.configTypes = slices.DeleteFunc(model.Reach(n.pkg.Users().Config), isMadeUp)
	for _, o := range n.configTypes {
		name := n.table.Add(o, configShape, config.Public+"."+typesName, typeName(o.Name))
		claim := naming.NewClaim(&name.Public, o, o.Token, rankDeclared)
		if !n.pkg.Owns(&o.Decl) {
			claim.For = naming.Part("the copy of "+o.Label()+" in the configuration", n.pkg)
			claim.Rank = rankAdded
		}
		scope.Want(n.ledger.Keep(claim, o, configShape))
	}
	scope.Settle()
	for _, o := range n.configTypes {
		name := n.table.Get(o, configShape)
		name.Members = n.nameProperties(name, o.Properties, n.reportOn(o), naming.Set{name.Public: true})
	}
}

// reportOn returns where problems inside an element go: nowhere, unless the SDK has code for it.
func (n *names) reportOn(of model.Element) *diag.Report {
	d := model.DeclOf(of)
	switch {
	case d == nil:
		return n.report
	case n.pkg.Owns(d):
		return plan.ReportOn(n.pkg, d, n.report)
	default:
		return diag.Discard()
	}
}

// id returns the name of the SDK's assembly and of its NuGet package.
func (n *names) id() string { return unescaped(n.root.fullName) }
