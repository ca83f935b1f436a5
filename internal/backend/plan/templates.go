package plan

import (
	"encoding/base64"
	"io/fs"
	"path"
	"strings"
	"sync"
	"text/template"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// Templates are the files of fixed shape that go into a language's SDKs. They are parsed on first use.
type Templates struct{ parsed func() *template.Template }

// NewTemplates returns the templates in the folder "runtime", whose names end in ".tmpl".
// Besides the given functions, every template can call base64.
func NewTemplates(files fs.FS, functions template.FuncMap) Templates {
	return Templates{sync.OnceValue(func() *template.Template {
		shared := template.FuncMap{"base64": base64.StdEncoding.EncodeToString}
		return template.Must(template.New("").Funcs(shared).Funcs(functions).ParseFS(files, "runtime/*.tmpl"))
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

// File returns a file that has a header, and then the template with the file's base name.
func (t Templates) File(filePath, header string, data any) File {
	return File{Path: filePath, Print: func(out *printer.Printer) {
		out.Raw(header)
		out.Raw(t.Fill(path.Base(filePath), data))
	}}
}
