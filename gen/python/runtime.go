package python

import (
	"embed"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

//go:embed runtime/_utilities.py runtime/_input_rules.py
var runtimeFiles embed.FS

// runtimeText returns one of the files of fixed shape that go into every SDK.
func runtimeText(name string) string { return plan.Embedded(runtimeFiles, "runtime/"+name) }
