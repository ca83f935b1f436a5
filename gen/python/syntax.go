package python

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
)

// keywords includes the keywords of Python 2, since published SDKs have names such as print_.
var keywords = naming.Words(`
	False None True and as assert async await break class continue def del elif else except exec
	finally for from global if import in is lambda nonlocal not or pass print raise return try
	while with yield`)

// fileWords are the names that the generated code, or Python itself, needs in every file, class and function.
var fileWords = naming.Words(`
	pulumi _utilities _wanted _abc _builtins _enum _types _typing _typing_extensions __self__ __props__ __config__
	__all__ __annotations__ __await__ __class__ __debug__ __dict__ __dir__ __doc__ __eq__ __file__
	__getattr__ __getattribute__ __getitem__ __hash__ __init__ __init_subclass__ __iter__ __len__
	__loader__ __missing__ __module__ __name__ __new__ __package__ __path__ __qualname__ __repr__
	__setattr__ __setitem__ __slots__ __spec__ __str__ __weakref__
	_pulumi_input_type _pulumi_output_type _translate_property`)

func isIdentifierPart(r rune) bool {
	const verticalTilde = '\u2e2f' // Unicode calls this a letter, but Python reads it as punctuation.
	return r == '_' || unicode.IsLetter(r) && r != verticalTilde || unicode.IsDigit(r)
}

// identifier spells text as Python will read it back, which is in the normal form NFKC.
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

// isASCIIIdentifier spares nearly every name the cost of normalising it.
func isASCIIIdentifier(text string) bool {
	for i := range len(text) {
		c := text[i]
		isLetter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_'
		if !isLetter && (i == 0 || c < '0' || c > '9') {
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

// unmangled keeps only one leading underscore of a name that Python would rewrite inside a class for having two.
func unmangled(name string) string {
	if strings.HasPrefix(name, "__") && !strings.HasSuffix(name, "__") {
		return "_" + strings.TrimLeft(name, "_")
	}
	return name
}

func title(name string) string { return identifier(naming.Pascal(name)) }

// typeName spells a class.
func typeName(name string) string {
	name = unmangled(title(name))
	return avoidKeyword(name)
}

// valueName spells a function, or the file of a function or a resource.
func valueName(name string) string { return snake(title(name)) }

// legacySnake has the names that Pulumi's SDKs published before a plural "s" stayed with its acronym.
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
	var afterCapital bool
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
