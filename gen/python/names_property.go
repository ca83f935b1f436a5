package python

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// nameProperties names the properties of one class or the parameters of one function.
func (n *names) nameProperties(properties []*model.Property, reserved ...naming.Set) []string {
	names := n.spellProperties(properties)
	if reserved = append(reserved, fileWords); hasClash(names, reserved) {
		scope := naming.NewScope(n.report, reserved...)
		claimProperties(scope, properties, names)
		scope.Settle()
	}
	return names
}

// spellProperties returns the names that the properties want.
func (n *names) spellProperties(properties []*model.Property) []string {
	names := make([]string, len(properties))
	for i, property := range properties {
		if len(property.Language) > 0 {
			plan.DecodeOptions[propertyOptions](property, property.Language, language, n.report)
		}
		wanted := snake(property.Name)
		if names[i] = unmangled(wanted); names[i] != wanted {
			naming.WarnRenamed(n.report, property, names[i], "Python rewrites a name that starts with two underscores")
		}
	}
	return names
}

// hasClash spares nearly every class the cost of a scope.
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
		scope.Want(naming.NewClaim(&names[i], property, property.Name, rankDeclared))
	}
}
