package plan

import "github.com/sdkgen/sdkgen/internal/core/model"

// BaseClass returns the class of Pulumi's runtime that a resource extends.
func BaseClass(r *model.Resource) string {
	switch {
	case r.IsProvider:
		return "ProviderResource"
	case r.IsComponent:
		return "ComponentResource"
	default:
		return "CustomResource"
	}
}
