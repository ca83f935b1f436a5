package nodejs

import (
	"unicode"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

var keywords = naming.Words(`
	arguments await break case catch class const continue debugger default delete do else enum eval
	export extends false finally for function if implements import in instanceof interface let new
	null package private protected public return static super switch this throw true try typeof
	undefined var void while with yield`)

// fileWords are the names that every file uses, either in the generated code or in what TypeScript compiles it to.
var fileWords = naming.Words(`pulumi utilities exports require globalThis __config __esModule`)

// globalObject is the first name that every compiled file uses. So it can be the name of an export,
// but not the name of a class or a namespace inside its file.
const globalObject = "Object"

// inherited are the members that every JavaScript object has.
var inherited = naming.Words(`
	constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf __proto__`)

func isIdentifierPart(r rune) bool {
	return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

func identifier(text string) string { return naming.Identifier(text, isIdentifierPart) }

func isIdentifier(text string) bool { return identifier(text) == text }

// typeName spells a class, an interface or an enum.
func typeName(name string) string { return identifier(naming.Pascal(name)) }

// valueName spells a function, a method or a file.
func valueName(name string) string { return naming.Camel(typeName(name)) }

// variableName spells a parameter or a config variable.
func variableName(name string) string { return identifier(naming.Unhyphenate(name)) }

// namespaceName spells one segment of a module.
func namespaceName(segment string) string {
	if keywords[segment] {
		return "_" + segment
	}
	return identifier(segment)
}

// propertyKey spells the key of a property in a type or an object literal.
func propertyKey(name string) string {
	if isIdentifier(name) {
		return name
	}
	return printer.Quote(name)
}

// member spells a property of an object, with a dot or in brackets.
func member(object, name string) string {
	if isIdentifier(name) {
		return object + "." + name
	}
	return object + "[" + printer.Quote(name) + "]"
}
