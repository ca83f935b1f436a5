package classes

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// IsSentAsJSON reports whether a provider's input is sent as JSON text. As in Pulumi's SDKs for both languages, that
// puts an enum of strings in quotes too.
func IsSentAsJSON(t *model.Type) bool { return t.Kind != model.KindString }

// Options returns the options of a resource that the runtimes can take. They have none for a component's secrets.
func Options(r *model.Resource) []model.Option {
	return slices.DeleteFunc(r.Options(), func(option model.Option) bool {
		return r.IsComponent && option.Kind == model.SecretOutputs
	})
}
