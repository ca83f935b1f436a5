package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// nameProperties names the properties of one class or the parameters of one function.
func nameProperties(
	class naming.Class, properties []*model.Property, report *diag.Report, reserved ...naming.Set,
) []string {
	names := spellProperties(class, properties, report)
	reserved = append(reserved, fileWords)
	if hasClash(names, reserved) {
		scope := naming.NewScope(report, reserved...)
		claimProperties(scope, properties, names)
		scope.Settle()
	}
	return names
}

// spellProperties returns the names that the properties want.
func spellProperties(class naming.Class, properties []*model.Property, report *diag.Report) []string {
	names := make([]string, len(properties))
	for i, property := range properties {
		if len(property.Language) > 0 {
			// The options have no effect, but mistakes in them are reported.
			plan.DecodeOptions[propertyOptions](property, property.Language, language, report)
		}
		wanted := snake(property.Name)
		names[i] = unmangled(wanted)
		if names[i] != wanted {
			naming.WarnRenamed(report, property, names[i], "Python rewrites a name that starts with two underscores")
		}
		class.Restore(&names[i], property)
	}
	return names
}

// hasClash reports whether a name is reserved or repeated. It spares nearly every class the cost of a scope.
func hasClash(names []string, reserved []naming.Set) bool {
	for _, set := range reserved {
		if slices.ContainsFunc(names, func(name string) bool { return set[name] }) {
			return true
		}
	}
	sorted := slices.Clone(names)
	slices.Sort(sorted)
	return len(slices.Compact(sorted)) < len(names)
}

func claimProperties(scope *naming.Scope, properties []*model.Property, names []string) {
	for i, property := range properties {
		scope.Ask(&names[i], property, property.Name, rankDeclared)
	}
}

// These are the parameters that the SDK adds to those for the inputs.
var (
	constructorParams = naming.Words("resource_name opts")
	lookupParams      = naming.Words("resource_name id opts")
	functionParams    = naming.Words("opts")
)

// nameParams returns the name of the parameter for each field. A name that one of the SDK's fixed parameters has
// gets "_" after it, with a warning. There is no warning for "resource_name", which Pulumi's SDKs rename too.
func nameParams(
	class naming.Class, properties []*model.Property, fields []string, reserved naming.Set, report *diag.Report,
) []string {
	params := slices.Clone(fields)
	// kept has the released names that differ from those of their fields. A new field may want one of them.
	var kept []string
	for i, property := range properties {
		if class.Restore(&params[i], property) {
			kept = append(kept, params[i])
		}
	}
	isTaken := func(name string) bool { return slices.Contains(fields, name) || slices.Contains(params, name) }
	for i, field := range fields {
		if params[i] != field || !reserved[field] && !slices.Contains(kept, field) {
			continue
		}
		params[i] = naming.Free(field, isTaken)
		if params[i] != "resource_name_" {
			naming.WarnRenamed(report, naming.Part("the parameter", properties[i]), params[i], field+" is reserved")
		}
	}
	return params
}

// nameCall names the parameters of a function or a method, and the fields of its result if that is written in place.
func (n *names) nameCall(f *model.Function, call *naming.Name, reserved ...naming.Set) {
	report := n.reportOn(&f.Decl)
	call.Members = nameProperties(n.ledger.Class(f, api.Call), f.Params(), report, reserved...)
	if f.Reply != nil && f.Reply.Inline {
		result := n.ledger.Class(f, api.Result)
		n.table.Add(f.Reply, roleFields, "", "").Members = nameProperties(result, f.Reply.Properties, report)
	}
}
