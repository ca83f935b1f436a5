package java

import (
	"embed"
	"strings"
	"text/template"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

//go:embed runtime
var runtimeFiles embed.FS

var templates = plan.NewTemplates(runtimeFiles, template.FuncMap{"groovy": groovyString, "xml": xmlText, "join": strings.Join})
