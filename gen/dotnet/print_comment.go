package dotnet

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// comment starts a declaration with a blank line and its doc comment, which tells of any deprecation.
// It is for what Pulumi's SDKs do not mark as obsolete: a program that has warnings as errors could not switch otherwise.
func (w writer) comment(docs model.Docs) {
	w.Blank()
	summary := w.xmldoc.Whole(docs.Description)
	if docs.Deprecation != "" {
		summary = strings.TrimSpace(summary + "\n<para><b>Deprecated:</b> " + w.xmldoc.Whole(docs.Deprecation) + "</para>")
	}
	w.element("summary", summary)
}

// markedComment is [writer.comment] with an attribute for the deprecation.
func (w writer) markedComment(docs model.Docs) {
	w.comment(model.Docs{Description: docs.Description})
	w.obsolete(docs)
}

// longComment is for a description that may have examples. Only its first paragraph is the summary.
func (w writer) longComment(docs model.Docs) {
	w.Blank()
	whole := w.xmldoc.Whole(docs.Description)
	summary := w.xmldoc.Summary(docs.Description)
	if remarks, isStart := strings.CutPrefix(whole, summary); isStart && (summary == "" || strings.HasPrefix(remarks, "\n\n")) {
		w.element("summary", summary)
		w.element("remarks", strings.TrimSpace(remarks))
	} else {
		w.element("summary", whole)
	}
}

func (w writer) obsolete(docs model.Docs) {
	if docs.Deprecation != "" {
		w.Line(w.attribute(obsoleteType, quote(w.sdk.Descriptions.Text(docs.Deprecation))))
	}
}

func (w writer) element(name, content string) {
	switch {
	case content == "":
	case strings.Contains(content, "\n"):
		w.Line("/// <", name, ">")
		w.Lines("/// ", content)
		w.Line("/// </", name, ">")
	default:
		w.Line("/// <", name, ">", content, "</", name, ">")
	}
}
