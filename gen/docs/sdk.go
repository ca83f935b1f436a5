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

// sdk is what the pages need of one SDK's plan. It does not hold on to the plan, which is larger.
type sdk struct {
	*plan.Language
	// set is the language among those that descriptions can have.
	set markup.Set
	// decls are those that pages show, but for those of properties.
	decls map[model.Element][]*api.Decl
	// aliases are the names of an element's declarations that no type holds.
	aliases map[model.Element][]string
	fields  map[*model.Property]*field
	// examples are programs that give a resource or a function its required inputs.
	examples map[model.Element]string
}

// field is a property as one type or one function has it, or a member of an enum. Properties that
// are alike share theirs.
type field struct {
	role api.Role
	name string
	typ  *api.Type
	// next is the same property in another role.
	next *field
}

// in returns the field of a role, starting from the first of a property. Either may be nil.
func (f *field) in(role api.Role) *field {
	for f != nil && f.role != role {
		f = f.next
	}
	return f
}

// planSDKs plans the SDKs that the pages show. A language that cannot be planned is left out with a warning, unless
// that leaves none. The planners' own warnings are for gen sdk to give, as they say nothing of the pages.
func (s *site) planSDKs(chosen []*plan.Language, planning plan.Options) ([]*sdk, []diag.Diagnostic, error) {
	sdks := make([]*sdk, len(chosen))
	diagnostics := make([][]diag.Diagnostic, len(chosen))
	parallel.For(len(chosen), func(i int) { sdks[i], diagnostics[i] = s.planSDK(chosen[i], planning) })
	sdks = slices.DeleteFunc(sdks, func(planned *sdk) bool { return planned == nil })
	if len(sdks) == 0 {
		return nil, nil, diag.Err(slices.Concat(diagnostics...))
	}
	var warnings []diag.Diagnostic
	for i, language := range chosen {
		firstError := slices.IndexFunc(diagnostics[i], func(d diag.Diagnostic) bool { return d.Severity == diag.Error })
		if firstError >= 0 {
			warnings = append(warnings, leftOut(language, diagnostics[i][firstError]))
		}
	}
	return sdks, warnings, nil
}

// planSDK returns nil if the diagnostics hold an error.
func (s *site) planSDK(language *plan.Language, planning plan.Options) (*sdk, []diag.Diagnostic) {
	planned, diagnostics := languages.PlanOne(s.pkg, language, planning)
	if diag.Err(diagnostics) != nil {
		return nil, diagnostics
	}
	a := &sdk{Language: language, set: s.known.Named(language.Markup.Name), examples: examplesOf(s.pkg, planned.SDK)}
	a.read(planned.SDK)
	return a, diagnostics
}

// leftOut makes a warning of the error that keeps a language's SDK out of the pages.
func leftOut(language *plan.Language, cause diag.Diagnostic) diag.Diagnostic {
	return diag.Diagnostic{
		Severity: diag.Warning, Code: "sdk-left-out", Language: cause.Language, Position: cause.Position, Pointer: cause.Pointer,
		Message: cause.Message + "; until then the pages leave out the " + language.Title + " SDK",
	}
}

// read keeps little of each declaration, as there are very many.
func (a *sdk) read(planned *plan.SDK) {
	a.decls = map[model.Element][]*api.Decl{}
	a.aliases = map[model.Element][]string{}
	a.fields = map[*model.Property]*field{}
	types := api.NewInterner()
	fields := fieldInterner{}
	for d := range planned.StatedDecls() {
		if property := d.Property(); property != nil {
			a.addField(property, field{role: d.Role, name: d.Name, typ: d.Type}, types, fields)
			continue
		}
		for _, param := range d.Params {
			a.addField(param.Of, field{role: d.Role, name: param.Name, typ: param.Type}, types, fields)
		}
		if !d.IsMember() && d.Kind != api.PackageDecl {
			a.aliases[d.Subject()] = append(a.aliases[d.Subject()], d.InModule())
		}
		if isShown(d) {
			a.decls[d.Subject()] = append(a.decls[d.Subject()], a.detach(d, types))
		}
	}
}

func isShown(d *api.Decl) bool {
	if d.Kind == api.FunctionDecl {
		return d.Owner == nil || d.Owner.Role == api.Resource
	}
	return d.Kind != api.TypeDecl || slices.Contains(mainRoles, d.Role)
}

// detach copies a declaration, so that it holds on to none of its members, nor to those of its owner.
func (a *sdk) detach(d *api.Decl, types *api.Interner) *api.Decl {
	kept := *d
	kept.Members = nil
	kept.Type = types.Type(d.Type)
	kept.Params = slices.Clone(d.Params)
	for i, param := range d.Params {
		kept.Params[i].Type = types.Type(param.Type)
	}
	if d.Owner != nil {
		kept.Owner = a.decl(d.Owner.Subject(), d.Owner.Role)
		if kept.Owner == nil {
			kept.Owner = a.detach(d.Owner, types)
		}
	}
	return &kept
}

// addField keeps the first of each role.
func (a *sdk) addField(property *model.Property, f field, types *api.Interner, fields fieldInterner) {
	if property == nil || !slices.Contains(listedRoles, f.role) {
		return
	}
	f.next = a.fields[property]
	if f.next.in(f.role) == nil {
		f.typ = types.Type(f.typ)
		a.fields[property] = fields.intern(f)
	}
}

type fieldInterner map[field]*field

func (in fieldInterner) intern(f field) *field {
	known := in[f]
	if known == nil {
		known = new(f)
		in[f] = known
	}
	return known
}

// decl returns the element's declaration in the first of the roles that it has, or nil.
func (a *sdk) decl(of model.Element, roles ...api.Role) *api.Decl {
	decls := a.decls[of]
	for _, role := range roles {
		if at := slices.IndexFunc(decls, func(d *api.Decl) bool { return d.Role == role }); at >= 0 {
			return decls[at]
		}
	}
	return nil
}

// overloads returns the function in a role, and any others of its name.
func (a *sdk) overloads(of model.Element, role api.Role) []*api.Decl {
	first := a.decl(of, role)
	return slices.DeleteFunc(slices.Clone(a.decls[of]), func(d *api.Decl) bool {
		return first == nil || d.Kind != api.FunctionDecl || d.Name != first.Name || d.Owner != first.Owner
	})
}

// main returns the declaration by which an element is known, or nil.
func (a *sdk) main(of model.Element) *api.Decl {
	return a.decl(of, mainRoles...)
}

// field returns a property or a member of an enum in the first of the roles that it has.
func (a *sdk) field(of model.Element, roles []api.Role) (field, bool) {
	property, isProperty := of.(*model.Property)
	if !isProperty {
		if member := a.decl(of, api.Enum); member != nil {
			return field{role: member.Role, name: member.Name}, true
		}
	}
	fields := a.fields[property]
	for _, role := range roles {
		if found := fields.in(cmp.Or(a.StandIns[role], role)); found != nil {
			return *found, true
		}
	}
	return field{}, false
}

func examplesOf(pkg *model.Package, planned *plan.SDK) map[model.Element]string {
	examples := map[model.Element]string{}
	add := func(of model.Element, use program.Use) {
		if file := planned.Program([]program.Use{use}); file.Print != nil {
			examples[of] = printer.String(file.Print)
		}
	}
	for _, r := range pkg.AllResources() {
		add(r, program.Construct(r))
	}
	for _, f := range pkg.Functions {
		add(f, program.Call(f))
	}
	return examples
}

var mainRoles = []api.Role{api.Resource, api.Call, api.OutputCall, api.Enum, api.Output, api.PlainInput, api.Input}

// The roles in which to look for a property, by where a page lists it.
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

	listedRoles = slices.Concat(resourceInputRoles, resourceOutputRoles, stateRoles, parameterRoles, configRoles, outputTypeRoles)
)
