package docs

import (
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
		modules:     map[string][]string{},
		index:       s.index(),
		fields:      make([]*sdkField, 1+len(s.index().properties)),
		elements:    make([]sdkElement, 1+len(s.index().others)),
	}
	builder := viewBuilder{
		sdkView:      sdk,
		speller:      &codeSpeller{syntax: language.Syntax, types: map[string]*spelledCode{}},
		sharedFields: map[sdkField]*sdkField{},
	}
	for d := range planned.StatedDecls() {
		builder.add(d)
	}
	s.addMinimalExamples(sdk, planned)
	sdk.rootImport = sdk.decl(s.pkg, api.Import).name
	return sdk
}

// viewBuilder holds what is needed only while a view is filled.
type viewBuilder struct {
	*sdkView
	speller      *codeSpeller
	sharedFields map[sdkField]*sdkField
}

func (b viewBuilder) add(d *api.Decl) {
	if property := d.Property(); property != nil {
		b.addField(property, d.Role, d.Name, d.Type)
		return
	}
	for _, param := range d.Params {
		b.addField(param.Of, d.Role, param.Name, param.Type)
	}
	isSearched := !d.IsMember() && d.Kind != api.PackageDecl
	if isSearched {
		b.addModule(d)
	}
	position := b.index.others[d.Subject()]
	if position == 0 {
		return
	}
	element := &b.elements[position]
	if isSearched {
		element.searchNames += d.InModule() + " "
	}
	if isShown(d) {
		// Unlike append, Concat leaves no room to spare.
		element.decls = slices.Concat(element.decls, []shownDecl{b.shown(d)})
	}
}

func (b viewBuilder) addField(property *model.Property, role api.Role, name string, t *api.Type) {
	if property == nil || !slices.Contains(listedRoles, role) {
		return
	}
	position := b.index.properties[property]
	if position == 0 || b.fields[position].inRole(role) != nil {
		return
	}
	field := sdkField{role: role, name: name, typ: b.speller.spellType(t), next: b.fields[position]}
	shared := b.sharedFields[field]
	if shared == nil {
		shared = new(field)
		b.sharedFields[field] = shared
	}
	b.fields[position] = shared
}

func (b viewBuilder) addModule(d *api.Decl) {
	decl := model.DeclOf(d.Subject())
	if decl != nil && !slices.Contains(b.modules[decl.Module], d.Module) {
		b.modules[decl.Module] = append(b.modules[decl.Module], d.Module)
	}
}

func (b viewBuilder) shown(d *api.Decl) shownDecl {
	shown := shownDecl{role: d.Role, module: d.Module, inModule: d.InModule(), name: d.Name}
	if d.Kind == api.FunctionDecl {
		shown.signature = b.speller.spellSignature(d)
	}
	return shown
}

func isShown(d *api.Decl) bool {
	if d.Kind == api.FunctionDecl {
		return d.Owner == nil || d.Owner.Role == api.Resource
	}
	return d.Kind != api.TypeDecl || slices.Contains(mainRoles, d.Role)
}

func (s *site) addMinimalExamples(sdk *sdkView, planned *plan.SDK) {
	add := func(use program.Use) {
		if s.exemplified()[use.Of()]&sdk.languageSet != 0 {
			return
		}
		if file := planned.Program([]program.Use{use}); file.Print != nil {
			sdk.element(use.Of()).example = printer.String(file.Print)
		}
	}
	for _, r := range s.pkg.AllResources() {
		add(program.Construct(r))
	}
	for _, f := range s.pkg.Functions {
		add(program.Call(f))
	}
}

// findExemplified returns, for each resource and function, languages in which its page is sure to have an example
// without a minimal one. An example of how to import a resource does not count.
func (s *site) findExemplified() map[model.Element]markup.Set {
	exemplified := map[model.Element]markup.Set{}
	for _, r := range s.pkg.AllResources() {
		exemplified[r] = s.knownLanguages.ExamplesBefore(r.Description, importAnchor)
	}
	for _, f := range s.pkg.Functions {
		exemplified[f] = s.knownLanguages.ExamplesBefore(f.Description, importAnchor)
	}
	return exemplified
}
