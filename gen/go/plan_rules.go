package golang

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// planRules builds the table that tells the SDK's runtime which defaults, constants and secrets apply to each input.
func (p *planner) planRules() {
	// The runtime recognises a member of a union by the name of the struct that its Input resolves to.
	structNames := func(o *model.Object) []string { return []string{p.NamesOf(&o.Decl).mainName(o).Public} }
	p.rules = rules.Plan(p.pkg, rules.Dialect{Classes: structNames, FillsResults: true})
	p.objectsNeedingCarriers = findObjectsNeedingCarriers(p.pkg)
}

// planResourceRules plans what happens to the Args or State struct of a resource before it is sent.
func (fp filePlanner) planResourceRules(s *structDecl, r *model.Resource, rulesKey string) {
	fp.planCarriers(s, r)
	s.rulesKey = rulesKey
	s.needsRules = rulesKey != "" || len(s.carriers) > 0
}

// planCallRules plans what happens to the arguments of a function or a method before they are sent.
func (fp filePlanner) planCallRules(args *structDecl, f *model.Function) {
	// Pulumi's runtime cannot send every struct of the generic variant as it is, so the rules convert the structs.
	hasGenericStructs := fp.isGeneric && f.Receiver != nil && len(model.Reach(f.Params())) > 0
	args.rulesKey = fp.rules.Call(f)
	args.needsRules = args.rulesKey != "" || hasGenericStructs
}

// hasDefaults reports whether a struct with these properties gets a Defaults method.
func (n *names) hasDefaults(properties []*model.Property) bool {
	return !n.options.DisableObjectDefaults && slices.ContainsFunc(properties, func(p *model.Property) bool {
		return p.HasDefault() || p.Type.Object != nil && p.Type.Object.HasDefaults
	})
}

// planDefaults gives a struct its Defaults method.
func (fp filePlanner) planDefaults(s *structDecl, rulesKey string) {
	fp.file.need(fp.runtimeImport)
	self := typeOf(s.Decl)
	name := naming.Free("Defaults", func(name string) bool { return hasField(s.fields, name) })
	s.defaultsMethod = s.AddImplied("defaults", name, pointerTo(self))
	s.rulesKey = rulesKey
}
