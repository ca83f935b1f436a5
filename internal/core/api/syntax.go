package api

import (
	"cmp"
	"slices"
	"strings"
)

// Syntax is how a language writes types and signatures. SDKs, reports and docs are all spelled by it.
type Syntax struct {
	// Brackets has, for each [Form] of the language, the text around its arguments.
	// The brackets of Named follow the name of a generic type.
	Brackets []Brackets
	// Signature declares something in one line, without its module or its owner.
	Signature func(*Decl) Signature
	// Usage shows a function as the docs do. It differs from Signature for a constructor, which has to name its class.
	Usage func(*Decl) Signature
	// Param declares a parameter.
	Param func(Param) Phrase
	// NoTrailingComma is set if the language allows no comma after the last parameter.
	NoTrailingComma bool
}

// Brackets are the text before, between and after some types.
type Brackets struct{ Open, Between, Close string }

// Phrase is a type with text around it. Any part may be missing.
type Phrase struct {
	Before string
	Type   *Type
	After  string
}

// Signature is a declaration, with its types yet to be spelled. Commas go between the parameters.
type Signature struct {
	Head   Phrase
	Params []Phrase
	Tail   Phrase
}

// Phrases returns the phrase that declares each parameter.
func Phrases(params []Param, declare func(Param) Phrase) []Phrase {
	phrases := make([]Phrase, len(params))
	for i, param := range params {
		phrases[i] = declare(param)
	}
	return phrases
}

// Append appends a phrase as programs spell it, and calls visit with each name and its offsets in the result.
func (s *Syntax) Append(text []byte, p Phrase, visit func(ref *Ref, start, end int)) []byte {
	s.walk(p, func(piece string, ref *Ref) {
		text = append(text, piece...)
		if ref != nil {
			start := len(text)
			text = ref.appendName(text, Public)
			visit(ref, start, len(text))
		}
	})
	return text
}

// Respell spells a type, which may be nil, with names of the caller's choice.
func (s *Syntax) Respell(t *Type, name func(*Ref) string) string {
	text := make([]byte, 0, 128)
	s.walk(Phrase{Type: t}, func(piece string, ref *Ref) {
		if ref != nil {
			piece = name(ref)
		}
		text = append(text, piece...)
	})
	return string(text)
}

// A Style is a way to spell names.
type Style uint8

// These are the styles.
const (
	// Public spells names as programs do.
	Public Style = iota
	// Source spells names as the SDK's own files do.
	Source
	// Full is like Public, but spells out the package of another SDK in place of its alias.
	Full
)

// Text spells a phrase.
func (s *Syntax) Text(p Phrase, style Style) string {
	text := make([]byte, 0, 128)
	s.walk(p, func(piece string, ref *Ref) {
		if ref == nil {
			text = append(text, piece...)
		} else {
			text = ref.appendName(text, style)
		}
	})
	return string(text)
}

// TypeText spells a type.
func (s *Syntax) TypeText(t *Type, style Style) string { return s.Text(Phrase{Type: t}, style) }

// Speller spells types in the [Source] style, and remembers each. It is for one file, since files differ in imports.
type Speller struct {
	syntax  *Syntax
	spelled map[*Type]string
}

// NewSpeller returns an empty speller.
func (s *Syntax) NewSpeller() Speller { return Speller{syntax: s, spelled: map[*Type]string{}} }

// Spell spells a type, which may be nil.
func (s Speller) Spell(t *Type) string {
	if t != nil && t.Form == Named && t.Args == nil && t.Qualifier == "" {
		return cmp.Or(t.Local, t.Name)
	}
	text, known := s.spelled[t]
	if !known {
		text = s.syntax.TypeText(t, Source)
		s.spelled[t] = text
	}
	return text
}

// Distinct returns the types of one file without those that repeat.
func (s *Syntax) Distinct(types []*Type) []*Type {
	seen := make(map[string]bool, len(types))
	return slices.DeleteFunc(types, func(t *Type) bool {
		text := s.TypeText(t, Source)
		repeats := seen[text]
		seen[text] = true
		return repeats
	})
}

func (r *Ref) appendName(text []byte, style Style) []byte {
	switch {
	case style == Source && r.Local != "":
		return append(text, r.Local...)
	case style == Full && r.IsForeign():
		text = append(text, r.Package...)
		text = append(text, '.')
	case r.Qualifier != "":
		text = append(text, r.Qualifier...)
		text = append(text, '.')
	}
	return append(text, r.Name...)
}

func (s *Syntax) walk(p Phrase, visit func(string, *Ref)) {
	visit(p.Before, nil)
	if p.Type != nil {
		s.walkType(p.Type, visit)
	}
	visit(p.After, nil)
}

func (s *Syntax) walkType(t *Type, visit func(string, *Ref)) {
	if t.Form == Named {
		visit("", t.Ref)
		if len(t.Args) == 0 {
			return
		}
	}
	brackets := s.Brackets[t.Form]
	if t.Form == List && t.Elem().Form == Union {
		brackets.Open += "("
		brackets.Close = ")" + brackets.Close
	}
	visit(brackets.Open, nil)
	for i, arg := range t.Args {
		if i > 0 {
			visit(brackets.Between, nil)
		}
		s.walkType(arg, visit)
	}
	visit(brackets.Close, nil)
}

// Spelled is a signature as text, still in its parts.
type Spelled struct {
	Head   string
	Params []string
	Tail   string
}

// Spell spells a signature.
func (s *Syntax) Spell(signature Signature, style Style) Spelled {
	spelled := Spelled{
		Head:   s.Text(signature.Head, style),
		Params: make([]string, len(signature.Params)),
		Tail:   s.Text(signature.Tail, style),
	}
	for i, param := range signature.Params {
		spelled.Params[i] = s.Text(param, style)
	}
	return spelled
}

// String returns the signature in one line.
func (s Spelled) String() string { return s.Head + strings.Join(s.Params, ", ") + s.Tail }

// Declare spells a declaration.
func (s *Syntax) Declare(d *Decl, style Style) Spelled {
	if d.Kind == ParamDecl {
		phrase := s.Param(Param{Name: d.Name, Type: d.Type})
		return Spelled{Head: s.Text(phrase, style)}
	}
	return s.Spell(s.Signature(d), style)
}
