package java

import (
	"encoding/xml"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var keywords = naming.Words(`
	_ abstract assert boolean break byte case catch char class const continue default do double else enum
	extends false final finally float for goto if implements import instanceof int interface long native new
	null package private protected public return short static strictfp super switch synchronized this throw
	throws transient true try var void volatile while`)

// objectMethods are the methods that every class inherits.
var objectMethods = naming.Words("clone equals finalize getClass hashCode notify notifyAll toString wait")

func isIdentifierPart(r rune) bool {
	return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

// identifier drops hyphens and puts "_" after a keyword, as Pulumi's SDKs do.
func identifier(text string) string {
	name := naming.Identifier(strings.ReplaceAll(text, "-", ""), isIdentifierPart)
	if keywords[name] {
		return name + "_"
	}
	return name
}

// typeName spells a class or an enum.
func typeName(name string) string { return identifier(naming.Pascal(name)) }

// functionName puts only the first letter in lower case. The result may be a keyword.
func functionName(name string) string {
	class := typeName(name)
	first, size := utf8.DecodeRuneInString(class)
	return string(unicode.ToLower(first)) + class[size:]
}

// accessorName spells the getter and the setters of a property.
func accessorName(text string) string {
	name := identifier(text)
	if objectMethods[name] || name == "builder" {
		return name + "_"
	}
	return name
}

// constantName spells a member of an enum.
func constantName(text string) string {
	if digits, isSigned := strings.CutPrefix(text, "-"); isSigned && strings.IndexFunc(digits, unicode.IsDigit) == 0 {
		text = "Minus" + digits
	}
	name := naming.SqueezeUnderscores(identifier(text))
	words := strings.Split(name, "$")
	for i, word := range words {
		words[i] = naming.Title(word)
	}
	return identifier(strings.Join(words, "$"))
}

// packageSegments spells a dotted name as the parts of a Java package. A slash does not start a part.
func packageSegments(name string) []string {
	segments := strings.FieldsFunc(name, func(r rune) bool { return r == '.' })
	for i, segment := range segments {
		segments[i] = identifier(segment)
	}
	return segments
}

// literal spells a value as a string, a boolean, an int or a double.
func literal(kind model.Kind, value model.Value) string {
	if text, isText := value.(string); isText {
		return quote(text)
	}
	return values.Literal(kind, value)
}

// quote spells a string. A string that is too long for a constant is put together when the code runs.
func quote(text string) string {
	// A class file takes up to twice the bytes of UTF-8, for NUL.
	const most = maxConstantBytes / 2
	if len(text) <= most {
		return printer.Quote(text)
	}
	cut := most
	for cut > most-utf8.UTFMax && !utf8.RuneStart(text[cut]) {
		cut--
	}
	return printer.Quote(text[:cut]) + ".concat(" + quote(text[cut:]) + ")"
}

// groovyString spells a string for a Gradle script, where "$" would start code.
func groovyString(text string) string { return strings.ReplaceAll(printer.Quote(text), "$", `\$`) }

// xmlText spells the content of an element of a POM. Maven has no escape for its "${", so that is broken up.
func xmlText(text string) string {
	var escaped strings.Builder
	text = strings.ReplaceAll(text, "${", "$ {")
	_ = xml.EscapeText(&escaped, []byte(text)) // A strings.Builder never fails.
	return escaped.String()
}
