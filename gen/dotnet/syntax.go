package dotnet

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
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

// identifier puts "@" before a keyword, which the compiler takes as no part of the name.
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
		text = naming.Pascal(strings.TrimLeft(text, "$"))
	}
	return identifier(text)
}

// typeName spells a class or an enum. It drops any "@", since the compiler reserves type names in lower case.
func typeName(text string) string { return pascal(strings.TrimLeft(text, "@")) }

func lowerFirst(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return strings.ToLower(string(first)) + text[size:]
}

// parameterName spells the parameter for a property, which has the property's own name where C# allows that.
func parameterName(text string) string {
	text = strings.TrimLeft(text, "$")
	return identifier(naming.Unhyphenate(text))
}

// constantName spells a member of an enum. A name that would not start with a letter gets the enum's name first.
func constantName(enum, text string) string {
	text = naming.Title(strings.TrimPrefix(text, "@"))
	name := naming.SqueezeUnderscores(naming.Identifier(text, isIdentifierPart))
	switch {
	case strings.HasPrefix(name, "_"):
		return enum + name
	case name == "Equals":
		return "EqualsValue"
	default:
		return name
	}
}

// namespaceOf spells a module, or the name of a package. Only a slash capitalizes the part after it, not a dot.
func namespaceOf(module string) string {
	parts := strings.Split(module, "/")
	for i, part := range parts {
		parts[i] = naming.Pascal(part)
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

func quote(text string) string { return printer.Quote(text) }

// projectText spells text for a project file. MSBuild reads "%" as an escape, and "$", "@" and ";" as syntax.
func projectText(text string) string {
	text = validXML(markup.Visible(text))
	return projectEscapes.Replace(text)
}

var projectEscapes = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "%", "%25", "$", "%24", "@", "%40", ";", "%3B")

// validXML drops the two characters that [markup.Visible] leaves and that XML has no way to hold.
func validXML(text string) string {
	text = strings.ReplaceAll(text, "\uFFFE", "")
	return strings.ReplaceAll(text, "\uFFFF", "")
}
