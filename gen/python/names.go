package python

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names holds the name of everything that a package declares, and the folders that the declarations are in.
// In its table, Local is the name that something has in its file, and Public is the name that its module exports.
type names struct {
	pkg     *model.Package
	options options
	report  *diag.Report
	tree    *plan.Tree
	usage   usage
	// distribution is the name that is installed, and root is the name that is imported.
	distribution, root string

	table   naming.Table
	modules map[*plan.Module]*moduleNames
	// ledger is nil unless the package has a lock, or is about to get one.
	ledger *naming.Ledger
}

type moduleNames struct {
	// key marks the lines of the module's shared files that are outside every declaration.
	key api.Key
	// segment is the name of the module's own folder.
	segment string
	// folder is the path from the SDK's folder, and access is the dotted path from the root module.
	folder, access string
	// overlays are the stems of the hand-written files that the module exports.
	overlays  []string
	hasConfig bool
	// exists is set if the whole package has the module, and emitted is set if the selected subset has it.
	exists, emitted bool
	// isReleased is set if segment is a released name.
	isReleased bool
}

// Only this language has these roles.
const (
	// roleFile names the file of a resource or a function, without its ending.
	roleFile api.Role = "file"
	// roleFields has the names of an object type's properties, which all its classes share.
	roleFields api.Role = "fields"
	// roleArgsConstructor is the overload of a resource's constructor that takes the Args class.
	roleArgsConstructor api.Role = "argsConstructor"
	roleAwaitableResult api.Role = "awaitableResult"
	roleAwait           api.Role = "await"
	roleGetKey          api.Role = "getKey"
	// roleConfigAlias is a config variable under the name that it has in the schema.
	roleConfigAlias api.Role = "configAlias"
	// roleIndex marks the lines that export or register an element.
	roleIndex api.Role = "index"
	// The TypedDict and the __init__ of a class have the role of the class with one of these suffixes.
	dictSuffix   api.Role = "Dict"
	initSuffix   api.Role = "Init"
	exportSuffix api.Role = "Export"
)

// When several things want the same name, the lowest rank gets it.
const (
	rankModule = iota
	rankDeclared
	rankType
	rankEnum
	rankDerived
	// rankAdded is for names that Pulumi's SDKs lack or gained late, which must not displace older names.
	rankAdded
)

func newNames(pkg *model.Package, run plan.Options, report *diag.Report) *names {
	n := &names{
		pkg:     pkg,
		options: readOptions(pkg, report),
		report:  report,
		usage:   findUsage(pkg),
		table:   naming.Table{},
		modules: map[*plan.Module]*moduleNames{},
	}
	n.ledger = naming.NewLedger(pkg, language, run.CollectsNames, n.hadRole)
	usualName := identifier(cmp.Or(pkg.Namespace, "pulumi") + "_" + pkg.Name)
	n.distribution = cmp.Or(n.options.PackageName, usualName)
	if pkg.IsBuiltIn() {
		n.distribution = pkg.Name
	}
	n.root = avoidKeyword(identifier(n.distribution))
	n.tree = plan.NewTree(pkg, n.folderOf)
	n.module(n.tree.Root).folder = n.root
	if len(pkg.Config) > 0 && !n.options.IsKubernetes() {
		config := n.tree.Add("config", pkg.Config[0])
		n.module(config).hasConfig = true
		variables := nameProperties(n.ledger.Class(pkg, api.Config), pkg.Config, report)
		n.table.Add(pkg, api.Config, "", "").Members = variables
	}
	for _, overlay := range run.Overlays {
		n.placeOverlay(overlay)
	}
	n.findModules(n.tree.Root)
	for m := range n.tree.All() {
		n.nameModule(m)
	}
	return n
}

// module returns the names of a module, and adds them to the table if the module is new.
func (n *names) module(m *plan.Module) *moduleNames {
	if n.modules[m] == nil {
		n.modules[m] = &moduleNames{key: api.KeyOf(m, api.Frame), segment: m.Name()}
	}
	return n.modules[m]
}

func (n *names) moduleOf(decl *model.Decl) *moduleNames { return n.modules[n.tree.Of(decl)] }

// nameModule names what a module holds. The module itself was named with its parent.
func (n *names) nameModule(m *plan.Module) {
	module := n.modules[m]
	isOutput := func(o *model.Object) bool { return n.usage[o].has(inOutputs) }
	fixed := naming.Set{outputsStem: slices.ContainsFunc(m.Objects, isOutput), configStem: module.hasConfig}
	if module.hasConfig {
		config := n.table.Get(n.pkg, api.Config)
		config.Module = module.access
		for _, variable := range config.Members {
			fixed[variable] = true
		}
	}
	for _, child := range m.Children {
		if childNames := n.modules[child]; childNames.exists {
			childNames.isReleased = n.ledger.RestoreModule(&childNames.segment, child.Path, roleFile)
		}
	}
	n.nameFiles(m, naming.NewFolderScope(n.report, privateFiles, fileWords, fixed))

	exports := naming.NewScope(n.report, privateFiles, fileWords, fixed)
	n.claimChildren(m, exports)
	for _, child := range m.Children {
		childNames := n.modules[child]
		childNames.folder = path.Join(module.folder, childNames.segment)
		childNames.access = api.Qualify(module.access, childNames.segment)
	}
	n.nameObjects(m, exports)
	n.nameResources(m, exports)
	copies := n.nameFunctions(m, exports)
	n.nameEnums(m, exports)
	exports.Settle()
	for copied, original := range copies {
		copied.Public = original.Public
	}
}

func (n *names) claimChildren(m *plan.Module, scope *naming.Scope) {
	for _, child := range m.Children {
		if childNames := n.modules[child]; childNames.exists {
			claim := naming.NewClaim(&childNames.segment, child, child.Name(), rankModule)
			claim.IsReleased = childNames.isReleased
			scope.Want(claim)
		}
	}
}

func (n *names) nameFiles(m *plan.Module, files *naming.Scope) {
	want := func(of model.Element, stem string) {
		name := n.table.Add(of, roleFile, "", stem)
		claim := naming.NewClaim(&name.Public, of, model.DeclOf(of).Name, rankDeclared)
		claim.Alternatives = []string{stem + "_"}
		files.Want(n.ledger.Keep(claim, of, roleFile))
	}
	n.claimChildren(m, files)
	for _, resource := range m.NamedResources() {
		if n.options.IsKubernetes() && !resource.IsProvider {
			want(resource, typeName(resource.Name))
		} else {
			want(resource, valueName(resource.Name))
		}
	}
	for _, function := range m.Functions {
		want(function, valueName(function.Name))
	}
	files.Settle()
}

func (n *names) nameResources(m *plan.Module, exports *naming.Scope) {
	// hasArgsClass has the object types whose input class already has the type's name with "Args" after it.
	hasArgsClass := naming.Set{}
	for _, o := range m.Objects {
		if n.usage[o].has(inResourceInputs) || n.options.HasOldNames() && n.usage[o].has(inArguments) {
			hasArgsClass[typeName(o.Name)] = true
		}
	}
	for _, resource := range m.NamedResources() {
		class := n.add(resource, api.Resource, n.avoidFileWord(typeName(resource.Name), resource))
		suffix := "Args"
		if hasArgsClass[class.Local] {
			suffix = "InitArgs"
		}
		args := n.add(resource, api.Args, class.Local+suffix)
		n.ledger.Restore(&args.Local, resource, api.Args, class.Local+"Args")
		n.export(class, exports, resource, rankDeclared)
		n.export(args, exports, naming.Part("the argument type", resource), rankDerived)
		if resource.Successor == nil {
			n.nameClass(resource)
		}
	}
}

// nameFunctions names the functions and their results. Each function that returns a named type declares its own
// classes for that type, and the module exports only the classes of the first such function.
// The result maps the names of the other functions' classes to the exported names, which they must follow.
func (n *names) nameFunctions(m *plan.Module, exports *naming.Scope) (copies map[*naming.Name]*naming.Name) {
	copies = map[*naming.Name]*naming.Name{}
	firstToReturn := map[*model.Object]*model.Function{}
	for _, function := range releasedFirst(m.Functions) {
		plainForm := n.add(function, api.Call, n.avoidFileWord(valueName(function.Name), function))
		n.export(plainForm, exports, function, rankDeclared)
		if function.HasOutputForm() {
			outputForm := n.add(function, api.OutputCall, plainForm.Local+"_output")
			n.export(outputForm, exports, naming.Part("the Output form", function), rankDerived)
		}
		n.nameCall(function, plainForm, functionParams)
		if function.Reply == nil {
			continue
		}
		first := firstToReturn[function.Reply]
		if first == nil || n.table.Get(first, api.Result).Local == plainForm.Local {
			firstToReturn[function.Reply] = function
			n.nameResult(function, plainForm.Local, exports)
			continue
		}
		for _, role := range []api.Role{api.Result, roleAwaitableResult} {
			original := n.table.Get(first, role)
			copied := n.add(function, role, original.Local)
			n.ledger.Restore(&copied.Public, function, exportRole(role), copied.Local)
			copies[copied] = original
		}
	}
	return copies
}

// releasedFirst keeps a new function from taking over the classes of a result that a released function exports.
func releasedFirst(functions []*model.Function) []*model.Function {
	isReleased := (*model.Function).HasReleasedName
	isNew := func(f *model.Function) bool { return !isReleased(f) }
	released := slices.DeleteFunc(slices.Clone(functions), isNew)
	return append(released, slices.DeleteFunc(slices.Clone(functions), isReleased)...)
}

func (n *names) nameResult(function *model.Function, functionName string, exports *naming.Scope) {
	class := unmangled(title(function.Name) + "Result")
	if !function.Reply.Inline {
		class = typeName(function.Reply.Name)
	}
	class = naming.Free(class, func(name string) bool { return name == functionName || fileWords[name] })
	result := n.add(function, api.Result, class)
	n.export(result, exports, naming.Part("the result type", function), rankDerived)
	awaitable := n.add(function, roleAwaitableResult, "Awaitable"+class)
	n.export(awaitable, exports, naming.Part("the awaitable result", function), rankDerived)
}

func (n *names) nameEnums(m *plan.Module, exports *naming.Scope) {
	inFile := naming.NewScope(n.report, fileWords)
	for _, enum := range m.Enums {
		name := n.add(enum, api.Enum, typeName(enum.Name))
		claim := naming.NewClaim(&name.Local, enum, enum.Name, rankEnum)
		inFile.Want(n.ledger.Keep(claim, enum, api.Enum))
	}
	inFile.Settle()
	for _, enum := range m.Enums {
		name := n.table.Get(enum, api.Enum)
		n.export(name, exports, enum, rankEnum)
		spellMember := func(text string) string { return memberName(enum.Name, text) }
		name.Members = naming.SettleMembers(enum, n.ledger, n.reportOn(&enum.Decl), spellMember)
	}
}

// memberName spells a member of an enum. Enum reserves names that start with "_", so those get the enum's name first.
func memberName(enumName, text string) string {
	name := snake(text)
	if strings.HasPrefix(name, "_") {
		name = strings.TrimLeft(valueName(enumName), "_") + name
	}
	if strings.HasPrefix(name, "_") {
		name = "value" + name
	}
	name = naming.SqueezeUnderscores(strings.ToUpper(name))
	return identifier(name)
}

// avoidFileWord renames a resource or a function, with a warning, if its file needs that name for something else.
func (n *names) avoidFileWord(wanted string, of model.Element) string {
	if !fileWords[wanted] {
		return wanted
	}
	return naming.Avoid(n.report, of, wanted, wanted+" is reserved")
}

// add enters the name that something wants in its file.
func (n *names) add(of model.Element, role api.Role, wanted string) *naming.Name {
	module := n.moduleOf(model.DeclOf(of))
	name := n.table.Add(of, role, module.access, wanted)
	name.Local = wanted
	return name
}

// export claims, among a module's exports, the name that something has in its file. Messages refer to it as subject.
func (n *names) export(name *naming.Name, exports *naming.Scope, subject model.Element, rank int) {
	name.Public = name.Local
	claim := naming.NewClaim(&name.Public, subject, model.DeclOf(name.Of).Name, rank)
	exports.Want(n.ledger.Keep(claim, name.Of, exportRole(n.lockedRole(name.Role))))
}

// exportRole returns the role under which a lock has the name that a module exports.
func exportRole(role api.Role) api.Role { return role + exportSuffix }

func (n *names) reportOn(decl *model.Decl) *diag.Report { return plan.ReportOn(n.pkg, decl, n.report) }
