package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var zeroLiterals = map[model.Kind]string{
	model.KindString:  `""`,
	model.KindInteger: "0",
	model.KindNumber:  "0",
	model.KindBoolean: "false",
}

// literal spells a value so that Go infers the type that the kind has.
func literal(kind model.Kind, value model.Value) string {
	if value == nil {
		return "nil"
	}
	return values.Literal(kind, value)
}

func stringSlice(texts []string) string { return "[]string{" + printer.QuoteAll(texts) + "}" }

// literalInRawString spells a value as JSON that has no backquote, so that it can stand inside a raw string.
func literalInRawString(value model.Value) string {
	return strings.ReplaceAll(printer.Literal(value), "`", `\u0060`)
}
