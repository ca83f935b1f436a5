package docs

import (
	"maps"
	"slices"
	"sync"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/languages"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// api is what the pages need of one SDK's plan.
type api struct {
	prose.Language
	// symbols are all but those of properties.
	symbols  map[model.Element][]symbol.Symbol
	fields   map[*model.Property][]field
	examples map[*model.Decl]string
}

// field is a property as one type or one function has it.
type field struct {
	role      symbol.Role
	name, typ string
}

// planAPIs leaves the SDKs' warnings to gen sdk, as they say nothing of the pages.
func planAPIs(pkg *model.Package) ([]*api, error) {
	plans, diagnostics := languages.Plan(pkg, languages.All, nil)
	if err := diag.Err(diagnostics); err != nil {
		return nil, err
	}
	apis := make([]*api, len(plans))
	var group sync.WaitGroup
	for i, planned := range plans {
		group.Go(func() { apis[i] = readAPI(planned) })
	}
	group.Wait()
	return apis, nil
}

func readAPI(planned languages.Planned) *api {
	a := &api{
		Language: prose.Among(markup.Named(planned.Name))[0],
		symbols:  map[model.Element][]symbol.Symbol{},
		fields:   map[*model.Property][]field{},
		examples: maps.Collect(planned.Examples()),
	}
	for s := range planned.Symbols() {
		if property, isProperty := s.Of.(*model.Property); isProperty {
			a.addField(property, field{s.Role, s.Name, s.Type})
			continue
		}
		for _, param := range s.Params {
			a.addField(param.Of, field{s.Role, param.Name, param.Type})
		}
		s.Params = nil
		a.symbols[s.Of] = append(a.symbols[s.Of], s)
	}
	return a
}

func (a *api) addField(property *model.Property, f field) {
	if property != nil && slices.Contains(listedRoles, f.role) {
		a.fields[property] = append(a.fields[property], f)
	}
}

// symbol returns the element's symbol in the first of the roles that it has, or nil.
func (a *api) symbol(of model.Element, roles ...symbol.Role) *symbol.Symbol {
	symbols := a.symbols[of]
	for _, role := range roles {
		if at := slices.IndexFunc(symbols, func(s symbol.Symbol) bool { return s.Role == role }); at >= 0 {
			return &symbols[at]
		}
	}
	return nil
}

// overloads returns the function in a role, and any others of its name.
func (a *api) overloads(of model.Element, role symbol.Role) []symbol.Symbol {
	first := a.symbol(of, role)
	return slices.DeleteFunc(slices.Clone(a.symbols[of]), func(s symbol.Symbol) bool {
		return first == nil || s.Kind != symbol.Function || s.Name != first.Name || s.Owner != first.Owner
	})
}

// main returns the symbol by which a declaration is known, or nil.
func (a *api) main(of model.Element) *symbol.Symbol {
	return a.symbol(of, symbol.Resource, symbol.Call, symbol.OutputCall, symbol.Enum, symbol.Output, symbol.PlainInput, symbol.Input)
}

// field returns a property or a member of an enum in the first of the roles that it has.
func (a *api) field(of model.Element, roles []symbol.Role) (field, bool) {
	property, isProperty := of.(*model.Property)
	if !isProperty {
		if member := a.symbol(of, symbol.Enum); member != nil {
			return field{member.Role, member.Name, member.Type}, true
		}
	}
	fields := a.fields[property]
	for _, role := range roles {
		if role == symbol.PlainInput && a.Set == markup.Go {
			role = symbol.Output // Go has one struct of plain values for both
		}
		if at := slices.IndexFunc(fields, func(f field) bool { return f.role == role }); at >= 0 {
			return fields[at], true
		}
	}
	return field{}, false
}

// The roles in which to look for a property, by where a page lists it.
var (
	resourceInputRoles  = []symbol.Role{symbol.Args}
	resourceOutputRoles = []symbol.Role{symbol.Resource}
	stateRoles          = []symbol.Role{symbol.Get, symbol.State}
	parameterRoles      = []symbol.Role{symbol.Args, symbol.Call, symbol.OutputArgs, symbol.OutputCall}
	resultRoles         = []symbol.Role{symbol.Result, symbol.Output}
	configRoles         = []symbol.Role{symbol.Config}

	inputTypeRoles  = []symbol.Role{symbol.Input, symbol.PlainInput, symbol.Output}
	plainTypeRoles  = []symbol.Role{symbol.PlainInput, symbol.Input, symbol.Output}
	outputTypeRoles = []symbol.Role{symbol.Output, symbol.Result, symbol.PlainInput, symbol.Input}

	listedRoles = slices.Concat(resourceInputRoles, resourceOutputRoles, stateRoles, parameterRoles, configRoles, outputTypeRoles)
)
