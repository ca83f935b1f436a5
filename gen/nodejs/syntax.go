package nodejs

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

var keywords = naming.Words(`
	arguments await break case catch class const continue debugger default delete do else enum eval
	export extends false finally for function if implements import in instanceof interface let new
	null package private protected public return static super switch this throw true try typeof
	undefined var void while with yield`)

// fileWords are the names that every file uses, in our code or in what TypeScript compiles it to.
var fileWords = naming.Words(`pulumi utilities exports require globalThis __config __esModule`)

// globalObject is used by every compiled file before anything else. It can be the name of an
// export, but not of a class or a namespace.
const globalObject = "Object"

// inherited are the members that every object has.
var inherited = naming.Words(`
	constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf __proto__`)

func isIdentifierPart(r rune) bool {
	return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

func identifier(text string) string { return naming.Identifier(text, isIdentifierPart) }

// typeName spells a class, an interface or an enum.
func typeName(name string) string { return identifier(naming.Title(naming.Unhyphenate(name))) }

// valueName spells a function, a method or a file.
func valueName(name string) string { return naming.Camel(typeName(name)) }

// namespaceName spells one segment of a module.
func namespaceName(segment string) string {
	if keywords[segment] {
		return "_" + segment
	}
	return identifier(segment)
}

// propertyKey spells the key of a property in a type or an object literal.
func propertyKey(name string) string {
	if identifier(name) == name {
		return name
	}
	return printer.Quote(name)
}

// propertyOf spells the reading of a property in the SDK's source. An object that ends in "?" may be undefined.
func propertyOf(object, name string) string {
	switch bare, mayBeUndefined := strings.CutSuffix(object, "?"); {
	case inherited[name]:
		return "utilities.own(" + bare + ", " + printer.Quote(name) + ")"
	case mayBeUndefined && identifier(name) != name:
		return member(object+".", name)
	default:
		return member(object, name)
	}
}

func member(object, name string) string {
	if identifier(name) == name {
		return object + "." + name
	}
	return object + "[" + printer.Quote(name) + "]"
}

// relativeImport returns the specifier by which the file at from imports a path in the SDK.
func relativeImport(from, target string) string {
	folders := strings.Split(from, "/")
	folders = folders[:len(folders)-1]
	steps := strings.Split(target, "/")
	for len(folders) > 0 && len(steps) > 1 && folders[0] == steps[0] {
		folders = folders[1:]
		steps = steps[1:]
	}
	if len(folders) == 0 {
		return "./" + strings.Join(steps, "/")
	}
	return strings.Join(append(slices.Repeat([]string{".."}, len(folders)), steps...), "/")
}

// escapeComment keeps text from ending a comment, and from being taken for the tag that makes
// the compiler leave a declaration out of the published types.
func escapeComment(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "*/", `*\/`), "@internal", "&#64;internal")
}
