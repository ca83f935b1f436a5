package java

import (
	"embed"
	"encoding/base64"
	"text/template"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

//go:embed runtime
var runtimeFiles embed.FS

var templates = plan.NewTemplates(runtimeFiles, template.FuncMap{
	"quote":  quote,
	"groovy": groovyString,
	"xml":    xmlText,
	"base64": base64.StdEncoding.EncodeToString,
})
