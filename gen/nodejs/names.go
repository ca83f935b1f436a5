package nodejs

import (
	"cmp"
	"path"
	"strings"
	"sync"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names holds the name of everything that a package declares, and the folders that the declarations are in.
type names struct {
	pkg     *model.Package
	options options
	report  *diag.Report
	tree    *plan.Tree

	table   naming.Table
	modules map[*plan.Module]*moduleNames
	objects objectNames
	// ledger is nil unless the package has a lock, or is about to get one.
	ledger *naming.Ledger
	// unlifted returns the outputs whose type is OutputInstance. [cycles] explains why.
	unlifted func() map[*model.Property]bool
}

type moduleNames struct {
	// segment is the name of the module's own folder, and export is the name under which its parent exports it.
	segment, export string
	// folder is the path from the root on disk, and access is the path from the root in code.
	folder, access string
	// overlays are the stems of the hand-written files that the module exports.
	overlays  []string
	hasConfig bool
	// isKeptEmpty is set if the module is exported even when it declares nothing.
	isKeptEmpty bool
}

// Only this language has these roles.
const (
	// roleFile names the file of a resource or a function, without its ending.
	roleFile       api.Role = "file"
	roleIsInstance api.Role = "isInstance"
	// roleIndex marks the lines that export, register or list an element outside its own file.
	roleIndex api.Role = "index"
)

// When several things want the same name, the lowest rank gets it.
const (
	rankModule = iota
	rankDeclared
	rankEnum
	rankDerived
	rankUnused
)

func newNames(pkg *model.Package, run plan.Options, report *diag.Report) *names {
	n := &names{
		pkg:      pkg,
		options:  readOptions(pkg, report),
		report:   report,
		table:    naming.Table{},
		modules:  map[*plan.Module]*moduleNames{},
		unlifted: sync.OnceValue(func() map[*model.Property]bool { return unliftedOutputs(pkg) }),
	}
	n.ledger = naming.NewLedger(pkg, language, run.CollectsNames, n.hadRole)
	n.placeModules(run.Overlays)
	n.module(n.tree.Root).export = ""
	for m := range n.tree.All() {
		n.nameModule(m)
	}
	n.nameObjects()
	return n
}

// module returns the names of a module, and adds them to the table if the module is new.
func (n *names) module(m *plan.Module) *moduleNames {
	if n.modules[m] == nil {
		n.modules[m] = &moduleNames{segment: m.Name(), export: namespaceName(m.Name())}
	}
	return n.modules[m]
}

func (n *names) moduleOf(decl *model.Decl) *moduleNames { return n.modules[n.tree.Of(decl)] }

// moduleScopes are the two scopes of a module: the files in its folder, and the exports of its index.
type moduleScopes struct {
	access         string
	files, exports *naming.Scope
}

// nameModule names what a module holds. The module itself was named with its parent.
func (n *names) nameModule(m *plan.Module) {
	module := n.module(m)
	scopes := moduleScopes{
		access:  module.access,
		files:   naming.NewFolderScope(n.report, reservedFiles, n.reservedIn(m)),
		exports: naming.NewScope(n.report, keywords, fileWords, n.reservedIn(m)),
	}
	for _, child := range m.Children {
		if n.needsFolder(child) {
			n.nameChild(child, scopes)
		}
	}
	for _, resource := range m.NamedResources() {
		n.nameResource(resource, scopes)
	}
	for _, function := range m.Functions {
		n.nameFunction(function, scopes)
	}
	n.nameEnums(m.Enums, scopes)
	if module.hasConfig {
		n.nameVariables(scopes)
	}
	scopes.files.Settle()
	scopes.exports.Settle()
	for _, resource := range m.NamedResources() {
		n.nameClass(resource)
	}
	for _, child := range m.Children {
		childNames := n.module(child)
		childNames.folder = path.Join(module.folder, childNames.segment)
		childNames.access = api.Qualify(module.access, childNames.export)
	}
}

func (n *names) nameChild(child *plan.Module, scopes moduleScopes) {
	folder := naming.NewClaim(&n.module(child).segment, child, child.Name(), rankModule)
	scopes.files.Want(n.ledger.KeepModule(folder, child.Path, roleFile))
	export := naming.NewClaim(&n.module(child).export, child, child.Name(), rankModule)
	scopes.exports.Want(n.ledger.KeepModule(export, child.Path, roleIndex))
}

// nameMain names the file of a resource or a function, and the class or the function in it.
func (n *names) nameMain(of model.Element, role api.Role, wanted string, scopes moduleScopes) {
	decl := model.DeclOf(of)
	fileName := n.table.Add(of, roleFile, scopes.access, n.fileStem(decl))
	file := naming.NewClaim(&fileName.Public, of, decl.Name, rankDeclared)
	scopes.files.Want(n.ledger.KeepAs(file, of, roleFile, valueName(decl.Name)))
	name := n.table.Add(of, role, scopes.access, wanted)
	export := naming.NewClaim(&name.Public, of, decl.Name, rankDeclared)
	scopes.exports.Want(n.ledger.Keep(export, of, role))
}

// exportDerived claims a name that is made from the name of a resource or a function.
// Messages refer to the named thing as part.
func (n *names) exportDerived(name *naming.Name, part string, scopes moduleScopes) {
	subject := naming.Part(part, name.Of)
	claim := naming.NewClaim(&name.Public, subject, model.DeclOf(name.Of).Name, rankDerived)
	scopes.exports.Want(n.ledger.Keep(claim, name.Of, name.Role))
}

func (n *names) nameResource(resource *model.Resource, scopes moduleScopes) {
	class := typeName(resource.Name)
	n.nameMain(resource, api.Resource, class, scopes)
	args := n.table.Add(resource, api.Args, scopes.access, class+"Args")
	n.exportDerived(args, "the argument type", scopes)
	state := n.table.Add(resource, api.State, scopes.access, class+"State")
	if resource.State != nil {
		n.exportDerived(state, "the state type", scopes)
	}
}

func (n *names) nameFunction(function *model.Function, scopes moduleScopes) {
	plainForm := valueName(function.Name)
	n.nameMain(function, api.Call, plainForm, scopes)
	derive := func(role api.Role, wanted, part string, exists bool) {
		name := n.table.Add(function, role, scopes.access, wanted)
		if exists {
			n.exportDerived(name, part, scopes)
		}
	}
	title := naming.Title(plainForm)
	derive(api.OutputCall, plainForm+"Output", "the Output form", function.HasOutputForm())
	derive(api.Args, title+"Args", "the argument type", hasArgs(function))
	derive(api.OutputArgs, title+"OutputArgs", "the Output form's argument type", hasOutputArgs(function))
	derive(api.Result, title+"Result", "the result type", function.InlineResult() != nil)
}

// nameEnums names each enum in its file under types/enums, and then claims the same name among the module's exports.
func (n *names) nameEnums(enums []*model.Enum, scopes moduleScopes) {
	inFile := naming.NewScope(n.report, fileWords)
	for _, enum := range enums {
		name := n.table.Add(enum, api.Enum, scopes.access, "")
		name.Local = typeName(enum.Name)
		claim := naming.NewClaim(&name.Local, enum, enum.Name, rankEnum)
		inFile.Want(n.ledger.Keep(claim, enum, api.Enum))
	}
	inFile.Settle()
	for _, enum := range enums {
		name := n.table.Get(enum, api.Enum)
		name.Public = name.Local
		claim := naming.NewClaim(&name.Public, enum, enum.Name, rankEnum)
		scopes.exports.Want(n.ledger.Keep(claim, enum, roleIndex))
		report := n.report
		if !n.declaresType(&enum.Decl, enum.Use) {
			report = diag.Discard()
		}
		spellMember := func(text string) string { return memberName(enum.Name, text) }
		name.Members = naming.SettleMembers(enum, n.ledger, report, spellMember)
	}
}

// memberName spells a member of an enum. It puts the enum's name before a member that would start with "_".
func memberName(enumName, text string) string {
	name := naming.Title(identifier(text))
	if strings.HasPrefix(name, "_") {
		name = typeName(enumName) + name
	}
	return naming.SqueezeUnderscores(name)
}

func (n *names) nameVariables(scopes moduleScopes) {
	members := make([]string, len(n.pkg.Config))
	n.table.Add(n.pkg, api.Config, scopes.access, "").Members = members
	for i, variable := range n.pkg.Config {
		members[i] = variableName(variable.Name)
		if members[i] != variable.Name {
			naming.WarnRenamed(n.report, variable, members[i], variable.Name+" is no identifier")
		}
		n.ledger.Class(n.pkg, api.Config).Restore(&members[i], variable)
		scopes.exports.Ask(&members[i], variable, variable.Name, rankDeclared)
	}
}

// npmName returns the name under which the package is installed and imported.
func (n *names) npmName() string {
	return cmp.Or(n.options.PackageName, "@"+cmp.Or(n.pkg.Namespace, "pulumi")+"/"+n.pkg.Name)
}

func (n *names) publicNames(of model.Element, roles ...api.Role) []string {
	public := make([]string, len(roles))
	for i, role := range roles {
		public[i] = n.table.Public(of, role)
	}
	return public
}
