package nodejs

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// comment prints a description and a deprecation as a doc comment. Editors read those from the file with the types.
func (w writer) comment(docs model.Docs) {
	if !w.hasTypes() {
		return
	}
	text := w.descriptions.Text(docs.Description)
	if docs.Deprecation != "" {
		text = strings.TrimLeft(text+"\n\n@deprecated "+w.descriptions.Text(docs.Deprecation), "\n")
	}
	text = strings.ReplaceAll(text, "*/", `*\/`)
	// The compiler leaves a declaration with this tag out of the published types.
	text = strings.ReplaceAll(text, "@internal", "&#64;internal")
	w.BeginTopic(printer.Comment)
	defer w.EndTopic()
	switch {
	case strings.Contains(text, "\n"):
		w.Line("/**")
		w.Lines(" * ", text)
		w.Line(" */")
	case text != "":
		w.Line("/** ", text, " */")
	}
}
