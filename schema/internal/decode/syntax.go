package decode

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

const (
	space   = " \t\r\n"
	letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

func (d *decoder) syntaxError(err error) {
	at := d.offset()
	message := err.Error()
	if cause, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		at = int(cause.ByteOffset)
		message = cause.Err.Error()
	}
	text := d.doc.JSON
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		at = len(strings.TrimRight(text, space))
		message = "the file ends in the middle of the JSON; it may have been cut short"
	case strings.Contains(message, "max depth"):
		d.failure = d.doc.Refuse(diag.CodeLimit, d.doc.At(at), "values are nested too deeply here")
		return
	default:
		at, message = explainSyntax(text, min(at, len(text)), message)
		message = "invalid JSON: " + message
	}
	d.failure = d.doc.SyntaxError(d.doc.At(at), message)
}

// explainSyntax rewords the errors that are common in hand-written JSON. It may move the offset to the real mistake.
func explainSyntax(text string, at int, message string) (int, string) {
	before := strings.TrimRight(text[:at], space)
	rest := text[at:]
	afterComma := strings.TrimLeft(strings.TrimPrefix(rest, ","), space)
	isBareWord := strings.Contains(message, "in literal") ||
		strings.Contains(message, "start of value") && startsWithAny(rest, letters)
	switch {
	case strings.Contains(message, "escape"):
		return at, message + `; a backslash is written \\`
	case strings.Contains(message, "in string") && startsWithAny(rest, "\r\n"):
		return at, `this string has no closing quote; a line break in one is written \n`
	case strings.Contains(message, "in string"):
		return at, message
	case startsWithAny(rest, ",") && startsWithAny(afterComma, "}]"):
		return at, fmt.Sprintf("remove this comma before %q", afterComma[:1])
	case startsWithAny(rest, "}]") && strings.HasSuffix(before, ","):
		return len(before) - 1, fmt.Sprintf("remove this comma before %q", rest[:1])
	case startsWithAny(rest, "/#"):
		return at, "comments are not allowed; remove this one, or write the schema as YAML"
	case startsWithAny(rest, "'\u201c\u201d"):
		return at, `strings and keys take plain double quotes (")`
	case startsWithAny(rest, `"{[`) && strings.Contains(message, "expecting ','"):
		return at, "a comma is missing before this"
	case isBareWord:
		wordStart := len(strings.TrimRight(text[:at], letters))
		return wordStart, "a word other than true, false and null must be in double quotes"
	default:
		return at, message
	}
}

func startsWithAny(text, characters string) bool {
	for _, first := range text {
		return strings.ContainsRune(characters, first)
	}
	return false
}

func (d *decoder) expectEnd() {
	rest := strings.TrimLeft(d.doc.JSON[d.tokens.InputOffset():], space)
	if d.failure == nil && rest != "" {
		d.failure = d.doc.SyntaxError(d.doc.At(len(d.doc.JSON)-len(rest)),
			`invalid JSON: the schema has ended before this; there may be one "}" too many above`)
	}
}
