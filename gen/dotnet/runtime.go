package dotnet

import (
	"embed"
	"strings"
	"text/template"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

//go:embed runtime
var runtimeFiles embed.FS

var templates = plan.NewTemplates(runtimeFiles, template.FuncMap{
	"quote": quote,
	"text":  projectText,
	"join":  strings.Join,
})
