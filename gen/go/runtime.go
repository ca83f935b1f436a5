package golang

import (
	"embed"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

//go:embed runtime
var runtimeFiles embed.FS

// copiedRuntimeFiles are the files of the runtime that every SDK gets as they are.
var copiedRuntimeFiles = []string{
	"carriers", "defaults", "environment", "outputs", "parts", "resolve", "rules", "slots", "unions",
}

// templates holds the files of the runtime that depend on the version of Pulumi's runtime.
var templates = plan.NewTemplates(runtimeFiles, nil)

func runtimeText(name string) string { return plan.Embedded(runtimeFiles, "runtime/"+name) }
