package plan

import (
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// MovedTo returns the docs of a forwarder's declaration, given the name that programs should use in its place.
func MovedTo(name string) model.Docs {
	return model.Docs{Deprecation: "This has moved. Use " + name + " instead."}
}

// ForwarderDecls yields the top-level declarations of the SDK's forwarders, each with the path of its file.
func (s *SDK) ForwarderDecls(yield func(string, *api.Decl) bool) {
	for _, file := range s.Files {
		if file.Decls == nil || !model.IsOfForwarder(file.Of) {
			continue
		}
		for _, d := range file.Decls() {
			if !d.Private && !yield(file.Path, d) {
				return
			}
		}
	}
}
