package python

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// docstringEscapes keep text from ending a docstring, and from being read as an escape sequence.
var docstringEscapes = strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`)

// docText returns a description as a docstring holds it.
func (w writer) docText(description string) string {
	text, isKnown := w.docTexts[description]
	if !isKnown && description != "" {
		text = w.descriptions.Text(description)
		if strings.Contains(text, `\`) || strings.Contains(text, `"""`) {
			text = docstringEscapes.Replace(text)
		}
		w.docTexts[description] = text
	}
	return text
}

// docstring prints a description and a deprecation, and reports whether there was anything to print.
func (w writer) docstring(docs model.Docs) bool { return w.functionDocstring(docs, &api.Decl{}) }

// functionDocstring is [writer.docstring] with a line for each parameter that has a description.
func (w writer) functionDocstring(docs model.Docs, function *api.Decl) bool {
	text := w.docText(docs.Description)
	if docs.Deprecation != "" {
		text = strings.TrimLeft(text+"\n\nDeprecated: "+w.docText(docs.Deprecation), "\n")
	}
	isDescribed := func(param api.Param) bool { return param.Of != nil && w.docText(param.Of.Description) != "" }
	hasParams := slices.ContainsFunc(function.Params, isDescribed)
	w.BeginTopic(printer.Comment)
	defer w.EndTopic()
	switch {
	case text == "" && !hasParams:
		return false
	case !hasParams && !strings.Contains(text, "\n") && !strings.HasSuffix(text, `"`):
		w.Line(`"""`, text, `"""`)
		return true
	}
	w.Line(`"""`)
	if text != "" {
		w.Lines("", text)
	}
	if text != "" && hasParams {
		w.Blank()
	}
	for _, param := range function.Params {
		if param.Of != nil {
			w.describeParam(function, param)
		}
	}
	w.Line(`"""`)
	return true
}

func (w writer) describeParam(function *api.Decl, param api.Param) {
	first, rest, hasMore := strings.Cut(w.docText(param.Of.Description), "\n")
	w.Begin(function.KeyFor(param.Of))
	if first != "" {
		w.Line(":param ", param.Name, ": ", strings.TrimRight(first, " \t"))
	}
	if hasMore {
		w.Lines("    ", rest)
	}
	w.End()
}
