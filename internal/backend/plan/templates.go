package plan

import (
	"io/fs"
	"strings"
	"sync"
	"text/template"
)

// Templates are the files of fixed shape that go into a language's SDKs. They are parsed on first use.
type Templates struct{ parsed func() *template.Template }

// NewTemplates returns the templates in the folder "runtime", whose names end in ".tmpl".
func NewTemplates(files fs.FS, functions template.FuncMap) Templates {
	return Templates{sync.OnceValue(func() *template.Template {
		return template.Must(template.New("").Funcs(functions).ParseFS(files, "runtime/*.tmpl"))
	})}
}

// Fill returns one of the files. A template that does not fit its data is a bug, and panics.
func (t Templates) Fill(name string, data any) string {
	var text strings.Builder
	if err := t.parsed().ExecuteTemplate(&text, name+".tmpl", data); err != nil {
		panic(err)
	}
	return text.String()
}
