package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// customaryField is how programs spell a property that has the name of one of the runtime's methods.
type customaryField struct{ field, getter, ptrGetter string }

var customaryFields = []customaryField{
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
	for _, custom := range customaryFields {
		if custom.field == field {
			return custom.getter, custom.ptrGetter
		}
	}
	return field, field
}

// holder describes the types that have a field or a getter for each of some properties.
type holder struct {
	// forms is nil if there are no Input and Output types.
	forms       *typeNames
	hasDefaults bool
	// resource is set for the outputs of a resource, which share a struct with its methods.
	resource *model.Resource
}

// nameFields names the properties, and after them any methods.
func (n *names) nameFields(properties []*model.Property, h holder) []string {
	fields := make([]string, len(properties))
	safe := h.resource == nil || len(h.resource.Methods) == 0
	for i, p := range properties {
		fields[i] = n.fieldName(p)
		safe = safe && isCamelCase(p.Name) && !riskyFields[fields[i]] && !isConversion(fields[i])
	}
	if safe {
		return fields
	}
	scope := naming.NewScope(n.report, n.reservedFields(h))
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
			fields = append(fields, n.exported(f, f.Name))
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
		for _, name := range []string{strings.TrimPrefix(baseStruct(h.resource), "pulumi."), "PulumiResourceName", "PulumiResourceType"} {
			reserved[name] = true
		}
	}
	if h.forms == nil {
		return reserved
	}
	for _, suffix := range []string{valueForm, ptrForm} {
		if form := h.forms.form(suffix); form != nil {
			conversion := "To" + form.stem + "Output"
			for _, name := range []string{"ApplyT", "ApplyTWithContext", "OutputState", conversion, conversion + "WithContext"} {
				reserved[name] = true
			}
			reserved["Elem"] = suffix == ptrForm
		}
	}
	return reserved
}

func (n *names) fieldName(p *model.Property) string {
	if !strings.Contains(p.Name, ",") {
		return n.exported(p, p.Name)
	}
	n.report.Errorf("unsupported-name", p.Pointer(),
		"%s cannot be in a Go SDK, because Pulumi's runtime ends the name in a struct tag at a comma; rename it", p.Label())
	return p.Name
}
