package java

import (
	"embed"
	"strings"
	"sync"
	"text/template"
)

//go:embed runtime
var runtimeFiles embed.FS

// templates are the files of fixed shape that go into SDKs.
var templates = sync.OnceValue(func() *template.Template {
	escapes := template.FuncMap{"groovy": groovyString, "xml": xmlText, "join": strings.Join}
	return template.Must(template.New("").Funcs(escapes).ParseFS(runtimeFiles, "runtime/*"))
})

// fillIn returns one of those files. A template that does not fit its data is a bug, and panics.
func fillIn(name string, data any) string {
	var text strings.Builder
	if err := templates().ExecuteTemplate(&text, name+".tmpl", data); err != nil {
		panic(err)
	}
	return text.String()
}
