package golang

import (
	"slices"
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
	// riskyFields may be reserved or have a special getter, and so may a name that looks like a conversion.
	riskyFields = naming.Words(`ElementType GetProvider IsSecret ApplyT ApplyTWithContext OutputState Elem Defaults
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
	// withGetters is the element whose Output types have a getter for each field, or nil if there are no getters.
	withGetters model.Element
	hasDefaults bool
	// resource is set for the outputs of a resource, which share a struct with the resource's methods.
	resource *model.Resource
}

// nameAllFields names the fields of every struct of a module, and the methods of its resources.
func (n *names) nameAllFields(m *plan.Module) {
	for _, r := range m.Resources {
		report := plan.ReportOn(n.pkg, &r.Decl, n.report)
		members := n.nameFields(r.Outputs, fieldOwner{withGetters: r, resource: r}, report)
		n.mainName(r).Members = members[:len(r.Outputs)]
		n.table.Get(r, api.Args).Members = n.nameFields(r.Inputs, fieldOwner{}, report)
		if r.CanLookUp() {
			n.table.Get(r, api.State).Members = n.nameFields(r.StateInputs(), fieldOwner{}, report)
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
		owner := fieldOwner{withGetters: o, hasDefaults: n.hasDefaults(o.Properties)}
		n.mainName(o).Members = n.nameFields(o.Properties, owner, plan.ReportOn(n.pkg, &o.Decl, n.report))
	}
}

// nameFunctionFields names the fields of the arguments and the result. A method's structs have no Defaults method.
func (n *names) nameFunctionFields(f *model.Function) {
	report := plan.ReportOn(n.pkg, &f.Decl, n.report)
	isFunction := f.Receiver == nil
	if hasArgs(f) {
		owner := fieldOwner{hasDefaults: isFunction && n.hasDefaults(f.Params())}
		n.table.Get(f, api.Args).Members = n.nameFields(f.Params(), owner, report)
	}
	if f.Reply != nil {
		owner := fieldOwner{withGetters: f, hasDefaults: isFunction && n.hasDefaults(f.Reply.Properties)}
		n.mainName(f).Members = n.nameFields(f.Reply.Properties, owner, report)
	}
}

// nameFields returns the names of the fields, followed by the names of the methods if the owner is a resource.
func (n *names) nameFields(properties []*model.Property, owner fieldOwner, report *diag.Report) []string {
	fields := make([]string, len(properties))
	mayClash := owner.resource != nil && len(owner.resource.Methods) > 0
	for i, p := range properties {
		fields[i] = fieldName(p, report)
		mayClash = mayClash || !isCamelCase(p.Name) || riskyFields[fields[i]] || looksLikeConversion(fields[i])
	}
	if !mayClash {
		return fields // Nearly every struct ends here, which saves making a scope for it.
	}
	scope := naming.NewScope(report, n.reservedFields(owner))
	want := func(name *string, of model.Element, spelling string, rank int) {
		if suffixedFields[*name] {
			*name += "_"
		}
		claim := naming.NewClaim(name, of, spelling, rank)
		claim.Family = func(field string) []string {
			return []string{field, getterName(field, valueForm), getterName(field, ptrForm)}
		}
		scope.Want(claim)
	}
	if owner.resource != nil {
		// Claims point into the slice, so it must not move while it is appended to.
		fields = slices.Grow(fields, len(owner.resource.Methods))
		for _, f := range owner.resource.Methods {
			fields = append(fields, exported(f, f.Name, report))
			want(&fields[len(fields)-1], f, f.Name, rankDerived)
		}
	}
	for i, p := range properties {
		want(&fields[i], p, p.Name, rankObject)
	}
	scope.Settle()
	return fields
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
