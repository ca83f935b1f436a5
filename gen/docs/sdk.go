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
)

// sdkView holds what the pages need to know about one SDK. It does not keep the SDK's plan, which is much larger.
type sdkView struct {
	*plan.Language
	// languageSet holds just this SDK's language.
	languageSet markup.Set
	// rootImport is what a program imports for the package's root module.
	rootImport string
	// decls holds the declarations that the pages show, except for the declarations of properties.
	decls map[model.Element][]shownDecl
	// searchNames holds the names of each element's top-level declarations, such as NewTree and TreeArgs.
	searchNames map[model.Element][]string
	// modules holds the SDK's modules, such as s3.inputs, by the module of the schema whose declarations they have.
	modules map[string][]string
	fields  map[*model.Property]*sdkField
	// examples holds a program for each resource and function that gives it its required inputs.
	examples map[model.Element]string
}

// shownDecl is what the pages show of an [api.Decl].
type shownDecl struct {
	role                   api.Role
	module, inModule, name string
	// signature is nil unless the declaration is a function.
	signature *spelledCode
}

// sdkField is the name and the type of a property in one role. The roles of a property form a linked list.
// To save memory, properties that are alike share one list.
type sdkField struct {
	role api.Role
	name string
	typ  *spelledCode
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

// planSDK returns the view of one SDK, or nil if the SDK has errors.
func (s *site) planSDK(language *plan.Language, options plan.Options) (*sdkView, []diag.Diagnostic) {
	planned, diagnostics := languages.PlanOne(s.pkg, language, options)
	if diag.Err(diagnostics) != nil {
		return nil, diagnostics
	}
	return s.newSDKView(language, planned.SDK), nil
}

// keepSDKs keeps the SDKs that the pages show. An SDK that has errors is left out with a warning, unless no SDK
// remains. The planners' own warnings are dropped, because they do not concern the pages and gen sdk gives them.
func (s *site) keepSDKs(chosen []*plan.Language, views []*sdkView, diagnostics [][]diag.Diagnostic) error {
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
		decls:       map[model.Element][]shownDecl{},
		searchNames: map[model.Element][]string{},
		modules:     map[string][]string{},
		fields:      map[*model.Property]*sdkField{},
		examples:    minimalExamples(s.pkg, planned),
	}
	speller := &codeSpeller{syntax: language.Syntax, types: map[string]*spelledCode{}}
	sharedFields := map[sdkField]*sdkField{}
	addField := func(property *model.Property, role api.Role, name string, t *api.Type) {
		if property == nil || !slices.Contains(listedRoles, role) {
			return
		}
		earlier := sdk.fields[property]
		if earlier.inRole(role) != nil {
			return
		}
		field := sdkField{role: role, name: name, typ: speller.spellType(t), next: earlier}
		shared := sharedFields[field]
		if shared == nil {
			shared = new(field)
			sharedFields[field] = shared
		}
		sdk.fields[property] = shared
	}
	for d := range planned.StatedDecls() {
		if property := d.Property(); property != nil {
			addField(property, d.Role, d.Name, d.Type)
			continue
		}
		for _, param := range d.Params {
			addField(param.Of, d.Role, param.Name, param.Type)
		}
		if !d.IsMember() && d.Kind != api.PackageDecl {
			sdk.addToSearch(d)
		}
		if isShown(d) {
			sdk.addDecl(d, speller)
		}
	}
	sdk.rootImport = sdk.decl(s.pkg, api.Import).name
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

// addDecl keeps what the pages show of a declaration.
func (sdk *sdkView) addDecl(d *api.Decl, speller *codeSpeller) {
	shown := shownDecl{role: d.Role, module: d.Module, inModule: d.InModule(), name: d.Name}
	if d.Kind == api.FunctionDecl {
		shown.signature = speller.spellSignature(d)
	}
	sdk.decls[d.Subject()] = append(sdk.decls[d.Subject()], shown)
}

// decl returns an element's declaration in the first of the roles that the element has, or nil.
func (sdk *sdkView) decl(of model.Element, roles ...api.Role) *shownDecl {
	decls := sdk.decls[of]
	for _, role := range roles {
		for i := range decls {
			if decls[i].role == role {
				return &decls[i]
			}
		}
	}
	return nil
}

// overloads returns the signatures of the function that an element has in a role, and of the others of that name.
func (sdk *sdkView) overloads(of model.Element, role api.Role) []*spelledCode {
	first := sdk.decl(of, role)
	if first == nil {
		return nil
	}
	var signatures []*spelledCode
	for _, d := range sdk.decls[of] {
		if d.signature != nil && d.inModule == first.inModule {
			signatures = append(signatures, d.signature)
		}
	}
	return signatures
}

// field returns a member of an enum, or a property in the first of the roles that the property has.
func (sdk *sdkView) field(of model.Element, roles []api.Role) (field sdkField, isFound bool) {
	property, isProperty := of.(*model.Property)
	if !isProperty {
		if member := sdk.decl(of, api.Enum); member != nil {
			return sdkField{name: member.name}, true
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
