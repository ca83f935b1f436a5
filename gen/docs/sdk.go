package docs

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// sdkView holds what the pages need to know about one SDK. It does not keep the SDK's plan, which is much larger.
type sdkView struct {
	*plan.Language
	// languageSet holds just this SDK's language.
	languageSet markup.Set
	// rootImport is what a program imports for the package's root module.
	rootImport string
	// decls holds the declarations that the pages show, except for the declarations of properties.
	decls map[model.Element][]*api.Decl
	// searchNames holds the names of each element's top-level declarations, such as NewTree and TreeArgs.
	searchNames map[model.Element][]string
	// modules holds the SDK's modules, such as s3.inputs, by the module of the schema whose declarations they have.
	modules map[string][]string
	fields  map[*model.Property]*sdkField
	// examples holds a program for each resource and function that gives it its required inputs.
	examples map[model.Element]string
}

// sdkField is the name and the type of a property in one role. The roles of a property form a linked list.
// To save memory, properties that are alike share one list.
type sdkField struct {
	role api.Role
	name string
	typ  *api.Type
	next *sdkField
}

// inRole returns the field in the list that has a role, or nil. The list may be nil.
func (f *sdkField) inRole(role api.Role) *sdkField {
	for f != nil && f.role != role {
		f = f.next
	}
	return f
}

// mainRoles are the roles of the declaration by which an element is known, in order of preference.
var mainRoles = []api.Role{api.Resource, api.Call, api.OutputCall, api.Enum, api.Output, api.PlainInput, api.Input}

// Each list of properties on a page looks for its properties in some roles, in order of preference.
var (
	resourceInputRoles  = []api.Role{api.Args}
	resourceOutputRoles = []api.Role{api.Resource}
	stateRoles          = []api.Role{api.Get, api.State}
	parameterRoles      = []api.Role{api.Args, api.Call, api.OutputArgs, api.OutputCall}
	resultRoles         = []api.Role{api.Result, api.Output}
	configRoles         = []api.Role{api.Config}

	inputTypeRoles  = []api.Role{api.Input, api.PlainInput, api.Output}
	plainTypeRoles  = []api.Role{api.PlainInput, api.Input, api.Output}
	outputTypeRoles = []api.Role{api.Output, api.Result, api.PlainInput, api.Input}

	listedRoles = slices.Concat(
		resourceInputRoles, resourceOutputRoles, stateRoles, parameterRoles, configRoles, outputTypeRoles)
)

// planSDKs plans the SDKs that the pages show. An SDK that has errors is left out with a warning, unless no SDK
// remains. The planners' own warnings are dropped, because they do not concern the pages and gen sdk gives them.
func (s *site) planSDKs(chosen []*plan.Language, options plan.Options) error {
	views := make([]*sdkView, len(chosen))
	diagnostics := make([][]diag.Diagnostic, len(chosen))
	parallel.For(len(chosen), func(i int) {
		var planned languages.Planned
		planned, diagnostics[i] = languages.PlanOne(s.pkg, chosen[i], options)
		if diag.Err(diagnostics[i]) == nil {
			views[i] = s.newSDKView(chosen[i], planned.SDK)
		}
	})
	for i, view := range views {
		if view == nil {
			s.warnings = append(s.warnings, leftOutWarning(chosen[i], diagnostics[i]))
			continue
		}
		s.sdks = append(s.sdks, view)
		s.sdkLanguages |= view.languageSet
	}
	if len(s.sdks) == 0 {
		return diag.Err(slices.Concat(diagnostics...))
	}
	return nil
}

// leftOutWarning turns the first error in an SDK into a warning that the pages leave the SDK out.
func leftOutWarning(language *plan.Language, diagnostics []diag.Diagnostic) diag.Diagnostic {
	isError := func(d diag.Diagnostic) bool { return d.Severity == diag.Error }
	cause := diagnostics[slices.IndexFunc(diagnostics, isError)]
	return diag.Diagnostic{
		Severity: diag.Warning,
		Code:     "sdk-left-out",
		Language: cause.Language,
		Position: cause.Position,
		Pointer:  cause.Pointer,
		Message:  cause.Message + "; until then the pages leave out the " + language.Title + " SDK",
	}
}

// newSDKView keeps as little as it can of each declaration, because a large SDK has very many of them.
func (s *site) newSDKView(language *plan.Language, planned *plan.SDK) *sdkView {
	sdk := &sdkView{
		Language:    language,
		languageSet: s.knownLanguages.Named(language.Markup.Name),
		decls:       map[model.Element][]*api.Decl{},
		searchNames: map[model.Element][]string{},
		modules:     map[string][]string{},
		fields:      map[*model.Property]*sdkField{},
		examples:    minimalExamples(s.pkg, planned),
	}
	types := api.NewInterner()
	sharedFields := map[sdkField]*sdkField{}
	addField := func(property *model.Property, role api.Role, name string, t *api.Type) {
		earlier := sdk.fields[property]
		if property == nil || !slices.Contains(listedRoles, role) || earlier.inRole(role) != nil {
			return
		}
		field := sdkField{role: role, name: name, typ: types.Type(t), next: earlier}
		if sharedFields[field] == nil {
			sharedFields[field] = new(field)
		}
		sdk.fields[property] = sharedFields[field]
	}
	for d := range planned.StatedDecls() {
		if property := d.Property(); property != nil {
			addField(property, d.Role, d.Name, d.Type)
			continue
		}
		for _, param := range d.Params {
			addField(param.Of, d.Role, param.Name, param.Type)
		}
		subject := d.Subject()
		if !d.IsMember() && d.Kind != api.PackageDecl {
			sdk.addToSearch(d)
		}
		if isShown(d) {
			sdk.decls[subject] = append(sdk.decls[subject], sdk.withoutMembers(d, types))
		}
	}
	sdk.rootImport = sdk.decl(s.pkg, api.Import).Name
	return sdk
}

func (sdk *sdkView) addToSearch(d *api.Decl) {
	subject := d.Subject()
	sdk.searchNames[subject] = append(sdk.searchNames[subject], d.InModule())
	decl := model.DeclOf(subject)
	if decl != nil && !slices.Contains(sdk.modules[decl.Module], d.Module) {
		sdk.modules[decl.Module] = append(sdk.modules[decl.Module], d.Module)
	}
}

func isShown(d *api.Decl) bool {
	if d.Kind == api.FunctionDecl {
		return d.Owner == nil || d.Owner.Role == api.Resource
	}
	return d.Kind != api.TypeDecl || slices.Contains(mainRoles, d.Role)
}

// withoutMembers returns a copy of a declaration that keeps neither its members nor its owner's members in memory.
func (sdk *sdkView) withoutMembers(d *api.Decl, types *api.Interner) *api.Decl {
	copied := *d
	copied.Members = nil
	copied.Type = types.Type(d.Type)
	copied.Params = slices.Clone(d.Params)
	for i, param := range d.Params {
		copied.Params[i].Type = types.Type(param.Type)
	}
	if d.Owner != nil {
		copied.Owner = sdk.decl(d.Owner.Subject(), d.Owner.Role)
		if copied.Owner == nil {
			copied.Owner = sdk.withoutMembers(d.Owner, types)
		}
	}
	return &copied
}

// decl returns an element's declaration in the first of the roles that the element has, or nil.
func (sdk *sdkView) decl(of model.Element, roles ...api.Role) *api.Decl {
	decls := sdk.decls[of]
	for _, role := range roles {
		for _, d := range decls {
			if d.Role == role {
				return d
			}
		}
	}
	return nil
}

// overloads returns the function that an element has in a role, along with the other functions of that name.
func (sdk *sdkView) overloads(of model.Element, role api.Role) []*api.Decl {
	first := sdk.decl(of, role)
	return slices.DeleteFunc(slices.Clone(sdk.decls[of]), func(d *api.Decl) bool {
		return first == nil || d.Kind != api.FunctionDecl || d.Name != first.Name || d.Owner != first.Owner
	})
}

// field returns a member of an enum, or a property in the first of the roles that the property has.
func (sdk *sdkView) field(of model.Element, roles []api.Role) (field sdkField, isFound bool) {
	property, isProperty := of.(*model.Property)
	if !isProperty {
		if member := sdk.decl(of, api.Enum); member != nil {
			return sdkField{name: member.Name}, true
		}
	}
	fields := sdk.fields[property]
	for _, role := range roles {
		if found := fields.inRole(cmp.Or(sdk.StandIns[role], role)); found != nil {
			return *found, true
		}
	}
	return sdkField{}, false
}

func minimalExamples(pkg *model.Package, planned *plan.SDK) map[model.Element]string {
	examples := map[model.Element]string{}
	add := func(use program.Use) {
		if file := planned.Program([]program.Use{use}); file.Print != nil {
			examples[use.Of()] = printer.String(file.Print)
		}
	}
	for _, r := range pkg.AllResources() {
		add(program.Construct(r))
	}
	for _, f := range pkg.Functions {
		add(program.Call(f))
	}
	return examples
}
