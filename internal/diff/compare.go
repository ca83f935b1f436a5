package diff

import (
	"github.com/sdkgen/sdkgen/internal/languages"
	"github.com/sdkgen/sdkgen/internal/model"
)

// Side is one version of a package, with its planned SDKs.
type Side struct {
	Package *model.Package
	Plans   []languages.Planned
}
