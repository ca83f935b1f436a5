package dotnet

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// printLooseTypes prints a method for each type, so that types can refer to each other and only those that a program
// uses cost anything.
func (p *planner) printLooseTypes(out *printer.Printer, all []looseType) {
	home := newNamespace(p.internals, p.root, p.pkg, nil)
	home.fullName = p.fullName(p.internals)
	w := writer{Printer: out, file: &file{planner: p, home: home}}
	p.printHeader(out)
	w.open("namespace ", home.fullName)
	w.summary("The rules of the object types that no class of this SDK looks after.")
	w.open("internal static class ", objectTypesName)
	for _, t := range all {
		w.Blank()
		w.Begin(api.KeyOf(t.of, rules.Role))
		classNames := printer.QuoteAll(t.classes)
		w.open("public static ", looseObjectsName, ".ObjectType ", t.method, "() => new(", classNames, ")")
		for i, property := range t.of.Properties {
			key := api.Key{Of: t.of, Member: property, Role: rules.Role}
			w.LineOf(key, w.looseProperty(property, t.rules[i]), ",")
		}
		w.Close("};")
		w.End()
	}
	w.Close("}")
	w.Close("}")
}

// looseProperty spells a rule as a LooseObjects.Property.
func (w writer) looseProperty(property *model.Property, rule rules.Rule) string {
	var members []string
	switch {
	case rule.Const != nil:
		members = append(members, "Constant = "+untypedValue(rule.Const))
	case rule.SuppliesValue():
		fallback := firstNotNull(w.readEnv(rule), untypedValue(rule.Default))
		members = append(members, "Default = "+fallback)
	case property.Required:
		members = append(members, "IsNeeded = true")
	}
	if rule.Secret {
		members = append(members, "IsSecret = true")
	}
	if rule.Shape != nil {
		members = append(members, "Shape = "+w.looseShape(rule.Shape))
	}
	return "new(" + quote(rule.Name) + ")" + initializeInline(members)
}

// looseShape spells a shape as a LooseObjects.Shape.
func (w writer) looseShape(shape *rules.Shape) string {
	var members []string
	if shape.Union {
		members = append(members, "IsUnion = true")
	}
	if len(shape.Objects) > 0 {
		methods := make([]string, len(shape.Objects))
		for i, o := range shape.Objects {
			methods[i] = w.internal(objectTypesName, w.loose.methods[o])
		}
		members = append(members, "Objects ="+initializeInline(methods))
	}
	if shape.Items != nil {
		members = append(members, "Items = "+w.looseShape(shape.Items))
	}
	if shape.Values != nil {
		members = append(members, "Values = "+w.looseShape(shape.Values))
	}
	return "new()" + initializeInline(members)
}

func initializeInline(members []string) string {
	if len(members) == 0 {
		return ""
	}
	return " { " + strings.Join(members, ", ") + " }"
}
