package docs

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// spelledCode is a type or a signature as programs spell it. It takes far less memory than the trees that it came from.
type spelledCode struct {
	text string
	// names are the names in the text that a page may link or emphasise, in order.
	names []spelledName
}

// spelledName is a name in a [spelledCode].
type spelledName struct {
	start, end int32
	// of is what the name refers to. It is nil for a type of the language or of the runtime.
	of *model.Decl
	// holds matters only for a class that belongs to a resource or a function.
	holds   contents
	isMinor bool
}

// contents says which properties of a resource or a function a class holds.
type contents uint8

const (
	holdsOthers contents = iota
	holdsInputs
	holdsState
)

func contentsOf(role api.Role) contents {
	switch role {
	case api.Args, api.OutputArgs:
		return holdsInputs
	case api.State:
		return holdsState
	default:
		return holdsOthers
	}
}

// codeSpeller spells the types and the signatures of one SDK.
type codeSpeller struct {
	syntax *api.Syntax
	// text and names hold the code that is being spelled.
	text  []byte
	names []spelledName
	// types has the latest type with each text, so that most equal types share their memory.
	types map[string]*spelledCode
}

func (s *codeSpeller) start() {
	s.text = s.text[:0]
	s.names = s.names[:0]
}

func (s *codeSpeller) add(before string, phrase api.Phrase) {
	s.text = append(s.text, before...)
	s.text = s.syntax.Append(s.text, phrase, func(ref *api.Ref, start, end int) {
		name := spelledName{start: int32(start), end: int32(end), of: model.DeclOf(ref.Of), isMinor: ref.Minor}
		name.holds = contentsOf(ref.Role)
		if name.of != nil || !name.isMinor {
			s.names = append(s.names, name)
		}
	})
}

func (s *codeSpeller) finish() *spelledCode {
	return &spelledCode{text: string(s.text), names: slices.Clone(s.names)}
}

// spellType spells a type, which may be nil.
func (s *codeSpeller) spellType(t *api.Type) *spelledCode {
	s.start()
	s.add("", api.Phrase{Type: t})
	code := s.types[string(s.text)]
	if code == nil || !slices.Equal(code.names, s.names) {
		code = s.finish()
		s.types[code.text] = code
	}
	return code
}

// spellSignature spells a function's signature. A long one gets a line for each parameter.
func (s *codeSpeller) spellSignature(function *api.Decl) *spelledCode {
	const maxWidth = 80
	signature := s.syntax.Usage(function)
	s.layOut(signature, "", ", ", "")
	if len(signature.Params) > 0 && len(s.text) > maxWidth {
		beforeTail := ",\n"
		if s.syntax.NoTrailingComma {
			beforeTail = "\n"
		}
		s.layOut(signature, "\n    ", ",\n    ", beforeTail)
	}
	// A signature has links, but no emphasis.
	s.names = slices.DeleteFunc(s.names, func(name spelledName) bool { return name.of == nil })
	return s.finish()
}

func (s *codeSpeller) layOut(signature api.Signature, beforeParams, betweenParams, beforeTail string) {
	s.start()
	s.add("", signature.Head)
	separator := beforeParams
	for _, param := range signature.Params {
		s.add(separator, param)
		separator = betweenParams
	}
	s.add(beforeTail, signature.Tail)
}
