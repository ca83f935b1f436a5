package classes

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// Callable returns the signature of a method or a constructor. head ends with the opening parenthesis.
func Callable(head api.Phrase, d *api.Decl, param func(api.Param) api.Phrase) api.Signature {
	return api.Signature{Head: head, Params: api.Phrases(d.Params, param), Tail: api.Phrase{Before: ")"}}
}

// PrintSignature prints a line that has a signature between some text. spell writes a type as the file has to.
func PrintSignature(p *printer.Printer, spell func(*api.Type) string, before string, s api.Signature, after ...string) {
	parts := make([]string, 0, 32)
	parts = append(parts, before)
	parts = appendPhrase(parts, s.Head, spell)
	for i, param := range s.Params {
		if i > 0 {
			parts = append(parts, ", ")
		}
		parts = appendPhrase(parts, param, spell)
	}
	parts = appendPhrase(parts, s.Tail, spell)
	p.Line(append(parts, after...)...)
}

func appendPhrase(parts []string, phrase api.Phrase, spell func(*api.Type) string) []string {
	parts = append(parts, phrase.Before)
	if phrase.Type != nil {
		parts = append(parts, spell(phrase.Type))
	}
	return append(parts, phrase.After)
}
