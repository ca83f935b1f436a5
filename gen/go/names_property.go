package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// specialGetters maps the fields that would clash with a method of Pulumi's runtime to the names by which
// existing programs call their getters, on the value form and on the pointer form.
var specialGetters = map[string]struct{ onValue, onPtr string }{
	"ElementType_": {onValue: "GetElementType_", onPtr: "ElementTypeProp"},
	"GetProvider_": {onValue: "GetProvider_", onPtr: "GetProvider"},
	"ID_":          {onValue: "ID_", onPtr: "ID"},
	"URN_":         {onValue: "URN_", onPtr: "URN"},
	"IsSecret":     {onValue: "GetIsSecret", onPtr: "IsSecretProp"},
}

var (
	// suffixedFields always get a "_" at the end.
	suffixedFields = naming.Words("ElementType GetProvider ID URN")
	// lateMethods are methods that a released type can gain. A released field then keeps its name.
	lateMethods = naming.Words("Defaults Elem")
	// riskyFields may be reserved or have a special getter, and so may a name that looks like a conversion.
	riskyFields = naming.Words(`IsSecret ApplyT ApplyTWithContext OutputState Elem Defaults
		PulumiResourceName PulumiResourceType ResourceState CustomResourceState ProviderResourceState`)
)

// getterName returns the name of the method that reads a field from the Output of the value or the pointer form.
func getterName(field, suffix string) string {
	special, isSpecial := specialGetters[field]
	switch {
	case !isSpecial:
		return field
	case suffix == ptrForm:
		return special.onPtr
	default:
		return special.onValue
	}
}

// fieldOwner describes a struct and its Output types, whose other members a field must not clash with.
type fieldOwner struct {
	class naming.Class
	// withGetters is the element whose Output types have a getter for each field, or nil if there are no getters.
	withGetters model.Element
	hasDefaults bool
	// resource is set for the outputs of a resource, which share a struct with the resource's methods.
	resource *model.Resource
}

// nameAllFields names the fields of every struct of a module, and the methods of its resources.
func (n *names) nameAllFields(m *plan.Module) {
	for _, r := range m.NamedResources() {
		report := plan.ReportOn(n.pkg, &r.Decl, n.report)
		owner := fieldOwner{class: n.ledger.Class(r, api.Resource), withGetters: r, resource: r}
		members := n.nameFields(r.Outputs, owner, report)
		n.mainName(r).Members = members[:len(r.Outputs)]
		owner = fieldOwner{class: n.ledger.Class(r, api.Args)}
		n.table.Get(r, api.Args).Members = n.nameFields(r.Inputs, owner, report)
		if r.CanLookUp() {
			owner = fieldOwner{class: n.ledger.Class(r, api.State)}
			n.table.Get(r, api.State).Members = n.nameFields(r.StateInputs(), owner, report)
		}
		for i, f := range r.Methods {
			n.add(f, api.Call, members[len(r.Outputs)+i])
			n.nameFunctionFields(f)
		}
	}
	for _, f := range m.Functions {
		n.nameFunctionFields(f)
	}
	for _, o := range m.Objects {
		owner := fieldOwner{
			class:       n.ledger.Class(o, api.Output),
			withGetters: o,
			hasDefaults: n.hasDefaults(o.Properties),
		}
		n.mainName(o).Members = n.nameFields(o.Properties, owner, plan.ReportOn(n.pkg, &o.Decl, n.report))
	}
}

// nameFunctionFields names the fields of the arguments and the result. A method's structs have no Defaults method.
func (n *names) nameFunctionFields(f *model.Function) {
	report := plan.ReportOn(n.pkg, &f.Decl, n.report)
	isFunction := f.Receiver == nil
	if hasArgs(f) {
		owner := fieldOwner{class: n.ledger.Class(f, api.Args), hasDefaults: isFunction && n.hasDefaults(f.Params())}
		n.table.Get(f, api.Args).Members = n.nameFields(f.Params(), owner, report)
	}
	if f.Reply != nil {
		owner := fieldOwner{withGetters: f, hasDefaults: isFunction && n.hasDefaults(f.Reply.Properties)}
		owner.class = n.ledger.Class(f, api.Result)
		n.mainName(f).Members = n.nameFields(f.Reply.Properties, owner, report)
	}
}

// nameFields returns the names of the fields, followed by the names of the methods if the owner is a resource.
func (n *names) nameFields(properties []*model.Property, owner fieldOwner, report *diag.Report) []string {
	var methods []*model.Function
	if owner.resource != nil {
		methods = owner.resource.Methods
	}
	fields := make([]string, len(properties)+len(methods))
	mayClash := len(methods) > 0
	for i, p := range properties {
		fields[i] = withSuffix(fieldName(p, report))
		isKept := owner.class.Restore(&fields[i], p)
		mayClash = mayClash || isKept || strings.HasSuffix(fields[i], "_")
		mayClash = mayClash || !isCamelCase(p.Name) || riskyFields[fields[i]] || looksLikeConversion(fields[i])
	}
	if !mayClash {
		return fields // Nearly every struct ends here, which saves making a scope for it.
	}
	reserved := n.reservedFields(owner)
	for i, p := range properties {
		if p.IsReleased && lateMethods[fields[i]] {
			delete(reserved, fields[i])
		}
	}
	scope := naming.NewScope(report, reserved)
	want := func(claim naming.Claim) {
		claim.Family = func(field string) []string {
			return []string{field, getterName(field, valueForm), getterName(field, ptrForm)}
		}
		scope.Want(claim)
	}
	for i, f := range methods {
		name := &fields[len(properties)+i]
		*name = withSuffix(exported(f, f.Name, report))
		want(n.ledger.Keep(naming.NewClaim(name, f, f.Name, rankDerived), f, api.Call))
	}
	for i, p := range properties {
		want(naming.NewClaim(&fields[i], p, p.Name, rankObject))
	}
	scope.Settle()
	return fields
}

func withSuffix(field string) string {
	if suffixedFields[field] {
		return field + "_"
	}
	return field
}

func looksLikeConversion(field string) bool {
	return strings.HasPrefix(field, "To") && strings.Contains(field, "Output")
}

// reservedFields returns the names of the other members of a struct and of its Output types.
func (n *names) reservedFields(owner fieldOwner) naming.Set {
	reserved := naming.Set{"Defaults": owner.hasDefaults, "ToOutput": n.options.hasGenerics()}
	if owner.resource != nil {
		for _, name := range []string{baseStruct(owner.resource), "PulumiResourceName", "PulumiResourceType"} {
			reserved[name] = true
		}
	}
	for _, suffix := range []string{valueForm, ptrForm} {
		if form := n.table.Get(owner.withGetters, formRole(suffix)); form != nil {
			conversion := "To" + form.Public + "Output"
			reserved[conversion] = true
			reserved[conversion+"WithContext"] = true
			reserved["ApplyT"] = true
			reserved["ApplyTWithContext"] = true
			reserved["OutputState"] = true
			reserved["Elem"] = suffix == ptrForm
		}
	}
	return reserved
}

func fieldName(p *model.Property, report *diag.Report) string {
	if !strings.Contains(p.Name, ",") {
		return exported(p, p.Name, report)
	}
	report.Errorf("unsupported-name", p.Pointer(),
		"%s cannot be in a Go SDK, because Pulumi's runtime ends the name in a struct tag at a comma; rename it",
		p.Label())
	return p.Name
}
