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

// legacyField is how programs spell a property that has the name of one of the runtime's methods.
type legacyField struct{ field, getter, ptrGetter string }

var legacyFields = []legacyField{
	{"ElementType_", "GetElementType_", "ElementTypeProp"},
	{"GetProvider_", "GetProvider_", "GetProvider"},
	{"ID_", "ID_", "ID"},
	{"URN_", "URN_", "URN"},
	{"IsSecret", "GetIsSecret", "IsSecretProp"},
}

var (
	suffixedFields = naming.Words("ElementType GetProvider ID URN")
	// riskyFields are those, besides conversions, that may be reserved or have a getter of another name.
	riskyFields = naming.Words(`ElementType GetProvider IsSecret ApplyT ApplyTWithContext OutputState Elem Defaults
		PulumiResourceName PulumiResourceType ResourceState CustomResourceState ProviderResourceState`)
)

// getterNames returns the methods that read a field from an Output, and from the Output of a pointer.
func getterNames(field string) (getter, ptrGetter string) {
	for _, legacy := range legacyFields {
		if legacy.field == field {
			return legacy.getter, legacy.ptrGetter
		}
	}
	return field, field
}

// holder describes the types that have a field or a getter for each of some properties.
type holder struct {
	// wrapped is the element whose Input and Output types have the getters, or nil if there are none.
	wrapped     model.Element
	hasDefaults bool
	// resource is set for the outputs of a resource, which share a struct with its methods.
	resource *model.Resource
}

// nameAllFields names the fields of every struct of a module, and the methods of its resources.
func (n *names) nameAllFields(m *plan.Module) {
	for _, r := range m.Resources {
		report := plan.ReportOn(n.pkg, &r.Decl, n.report)
		members := n.nameFields(r.Outputs, holder{wrapped: r, resource: r}, report)
		n.main(r).Members, n.table.Get(r, api.Args).Members = members[:len(r.Outputs)], n.nameFields(r.Inputs, holder{}, report)
		if r.CanLookUp() {
			n.table.Get(r, api.State).Members = n.nameFields(r.StateInputs(), holder{}, report)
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
		h := holder{wrapped: o, hasDefaults: n.hasDefaults(o.Properties)}
		n.main(o).Members = n.nameFields(o.Properties, h, plan.ReportOn(n.pkg, &o.Decl, n.report))
	}
}

// nameFunctionFields allows for the Defaults method, which the structs of a method lack.
func (n *names) nameFunctionFields(f *model.Function) {
	report := plan.ReportOn(n.pkg, &f.Decl, n.report)
	isFunction := f.Receiver == nil
	if hasArgs(f) {
		h := holder{hasDefaults: isFunction && n.hasDefaults(f.Params())}
		n.table.Get(f, api.Args).Members = n.nameFields(f.Params(), h, report)
	}
	if f.Reply != nil {
		h := holder{wrapped: f, hasDefaults: isFunction && n.hasDefaults(f.Reply.Properties)}
		n.main(f).Members = n.nameFields(f.Reply.Properties, h, report)
	}
}

// nameFields names the properties, and after them any methods.
func (n *names) nameFields(properties []*model.Property, h holder, report *diag.Report) []string {
	fields := make([]string, len(properties))
	safe := h.resource == nil || len(h.resource.Methods) == 0
	for i, p := range properties {
		fields[i] = fieldName(p, report)
		safe = safe && isCamelCase(p.Name) && !riskyFields[fields[i]] && !isConversion(fields[i])
	}
	if safe {
		return fields
	}
	scope := naming.NewScope(report, n.reservedFields(h))
	want := func(name *string, of model.Element, spelling string, rank int) {
		if suffixedFields[*name] {
			*name += "_"
		}
		c := naming.NewClaim(name, of, spelling, rank)
		c.Family = func(field string) []string {
			getter, ptrGetter := getterNames(field)
			return []string{field, getter, ptrGetter}
		}
		scope.Want(c)
	}
	if h.resource != nil {
		fields = slices.Grow(fields, len(h.resource.Methods))
		for _, f := range h.resource.Methods {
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

func isConversion(field string) bool {
	return strings.HasPrefix(field, "To") && strings.Contains(field, "Output")
}

// reservedFields are the other members of the types of a holder.
func (n *names) reservedFields(h holder) naming.Set {
	reserved := naming.Set{"Defaults": h.hasDefaults, "ToOutput": n.options.hasGenerics()}
	if h.resource != nil {
		for _, name := range []string{baseStruct(h.resource), "PulumiResourceName", "PulumiResourceType"} {
			reserved[name] = true
		}
	}
	for _, suffix := range []string{valueForm, ptrForm} {
		if form := n.table.Get(h.wrapped, formRole(suffix)); form != nil {
			conversion := "To" + form.Public + "Output"
			for _, name := range []string{"ApplyT", "ApplyTWithContext", "OutputState", conversion, conversion + "WithContext"} {
				reserved[name] = true
			}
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
		"%s cannot be in a Go SDK, because Pulumi's runtime ends the name in a struct tag at a comma; rename it", p.Label())
	return p.Name
}
