package golang

import (
	"embed"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

//go:embed runtime
var runtimeFiles embed.FS

// runtimeText returns one of the files of fixed shape that go into every SDK.
func runtimeText(name string) string { return plan.Embedded(runtimeFiles, "runtime/"+name) }

// templates are those of the files that differ between versions of Pulumi's runtime.
var templates = plan.NewTemplates(runtimeFiles, nil)
