package dotnet

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

var keywords = naming.Words(`
	__arglist __makeref __reftype __refvalue abstract as base bool break byte case catch char checked class const
	continue decimal default delegate do double else enum event explicit extern false finally fixed float for foreach
	goto if implicit in int interface internal is lock long namespace new null object operator out override params
	private protected public readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this
	throw true try typeof uint ulong unchecked unsafe ushort using virtual void volatile while`)

// isIdentifierPart leaves out the letters that take two UTF-16 units, which the compiler does not know.
func isIdentifierPart(r rune) bool {
	return r == '_' || r <= 0xFFFF && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// identifier puts "@" before a keyword, which is then no part of the name.
func identifier(text string) string {
	name := naming.Identifier(strings.TrimPrefix(text, "@"), isIdentifierPart)
	if keywords[name] {
		return "@" + name
	}
	return name
}

// pascal spells a class, a method or a property.
func pascal(text string) string {
	if !strings.HasPrefix(text, "@") {
		text = naming.Title(naming.Unhyphenate(strings.TrimLeft(text, "$")))
	}
	return identifier(text)
}

// typeName spells a class or an enum. The compiler keeps names in lower case for keywords to come.
func typeName(text string) string { return pascal(strings.TrimLeft(text, "@")) }

func lowerFirst(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return strings.ToLower(string(first)) + text[size:]
}

// parameterName spells the parameter for a property, which has the property's own name if that can be.
func parameterName(text string) string {
	return identifier(naming.Unhyphenate(strings.TrimLeft(text, "$")))
}

// constantName spells a member of an enum. One that would start with no letter starts with the name of the enum.
func constantName(enum, text string) string {
	name := naming.SqueezeUnderscores(naming.Identifier(naming.Title(strings.TrimPrefix(text, "@")), isIdentifierPart))
	switch {
	case strings.HasPrefix(name, "_"):
		return enum + name
	case name == "Equals":
		return "EqualsValue"
	default:
		return name
	}
}

// namespaceOf spells a module, or the name of a package. A dot starts a part too, but not a new word.
func namespaceOf(module string) string {
	parts := strings.Split(module, "/")
	for i, part := range parts {
		parts[i] = naming.Title(naming.Unhyphenate(part))
	}
	return strings.Join(parts, ".")
}

// segments spells a dotted name as the parts of a namespace.
func segments(name string) []string {
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '.' || r == '/' })
	for i, part := range parts {
		parts[i] = identifier(part)
	}
	return parts
}

// unescaped returns a name as reflection, files and NuGet know it.
func unescaped(name string) string { return strings.ReplaceAll(name, "@", "") }

// literal spells a value as a string, a bool, an int or a double.
func literal(kind model.Kind, value model.Value) string {
	if kind == model.KindNumber {
		return printer.Double(value)
	}
	return printer.Literal(value)
}

func quote(text string) string { return printer.Quote(text) }

// projectText spells text for a project file. MSBuild reads "%" as an escape, and the others as its own syntax.
func projectText(text string) string { return projectEscapes.Replace(validXML(markup.Visible(text))) }

var projectEscapes = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "%", "%25", "$", "%24", "@", "%40", ";", "%3B")

// validXML drops the two characters that XML has no way to hold, of those that [markup.Visible] leaves.
func validXML(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\uFFFE", ""), "\uFFFF", "")
}
