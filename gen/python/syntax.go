package python

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
)

// keywords has those of Python 2 as well, since published SDKs have names such as print_.
var keywords = naming.Words(`
	False None True and as assert async await break class continue def del elif else except exec
	finally for from global if import in is lambda nonlocal not or pass print raise return try
	while with yield`)

// fileWords are the names that our code, or Python itself, needs in every file, class and function.
var fileWords = naming.Words(`
	pulumi _utilities _wanted _abc _builtins _enum _types _typing _typing_extensions __self__ __props__ __config__
	__all__ __annotations__ __await__ __class__ __debug__ __dict__ __dir__ __doc__ __eq__ __file__
	__getattr__ __getattribute__ __getitem__ __hash__ __init__ __init_subclass__ __iter__ __len__
	__loader__ __missing__ __module__ __name__ __new__ __package__ __path__ __qualname__ __repr__
	__setattr__ __setitem__ __slots__ __spec__ __str__ __weakref__
	_pulumi_input_type _pulumi_output_type _translate_property`)

func isIdentifierPart(r rune) bool {
	const verticalTilde = '\u2e2f' // the one letter that Python takes for punctuation
	return r == '_' || unicode.IsLetter(r) && r != verticalTilde || unicode.IsDigit(r)
}

// identifier spells text as Python will read it back: it compares names in their NFKC form.
func identifier(text string) string {
	if isASCIIIdentifier(text) {
		return text
	}
	name := naming.Identifier(text, isIdentifierPart)
	if norm.NFKC.IsNormalString(name) {
		return name
	}
	return naming.Identifier(norm.NFKC.String(name), isIdentifierPart)
}

func isASCIIIdentifier(text string) bool {
	for i := range len(text) {
		c := text[i]
		if isLetter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_'; !isLetter && (i == 0 || c < '0' || c > '9') {
			return false
		}
	}
	return text != ""
}

func avoidKeyword(name string) string {
	if keywords[name] {
		return name + "_"
	}
	return name
}

// unmangled leaves one leading underscore where a class body would rewrite a name that has two.
func unmangled(name string) string {
	if strings.HasPrefix(name, "__") && !strings.HasSuffix(name, "__") {
		return "_" + strings.TrimLeft(name, "_")
	}
	return name
}

func title(name string) string { return identifier(naming.Title(naming.Unhyphenate(name))) }

// typeName spells a class.
func typeName(name string) string { return avoidKeyword(unmangled(title(name))) }

// valueName spells a function, or the file of a function or a resource.
func valueName(name string) string { return snake(title(name)) }

// legacySnake holds the names that were published before "s" could end an acronym.
var legacySnake = map[string]string{
	"openXJsonSerDe":    "open_x_json_ser_de",
	"GetPublicIPs":      "get_public_i_ps",
	"GetUptimeCheckIPs": "get_uptime_check_i_ps",
}

// snake spells a name in snake case.
func snake(name string) string {
	if legacy, ok := legacySnake[name]; ok {
		return legacy
	}
	name = identifier(name)
	if !strings.ContainsFunc(name, unicode.IsUpper) {
		return avoidKeyword(name)
	}
	var words strings.Builder
	words.Grow(len(name) + 4)
	afterCapital := false
	for i, r := range name {
		isCapital := unicode.IsUpper(r)
		if isCapital && i > 0 && (!afterCapital || leavesAcronym(name[i+utf8.RuneLen(r):])) {
			words.WriteByte('_')
		}
		words.WriteRune(unicode.ToLower(r))
		afterCapital = isCapital
	}
	return avoidKeyword(words.String())
}

// leavesAcronym reports whether the capital before rest starts a word, as the A of HTTPApi does.
// A digit or a plural "s" stays with the acronym: SHA256, podIPs.
func leavesAcronym(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return rest != "" && !unicode.IsUpper(next) && !unicode.IsDigit(next) && next != 's'
}
