package naming

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Title puts the first letter in upper case.
func Title(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	if !unicode.IsLower(first) {
		return name
	}
	return string(unicode.ToUpper(first)) + name[size:]
}

// Camel puts the leading run of capitals in lower case: DNSZone becomes dnszone.
func Camel(name string) string {
	end := strings.IndexFunc(name, unicode.IsLower)
	if end < 0 {
		end = len(name)
	}
	return strings.ToLower(name[:end]) + name[end:]
}

// Unhyphenate joins hyphenated words in camel case: get-item becomes getItem.
func Unhyphenate(name string) string {
	if !strings.Contains(name, "-") {
		return name
	}
	words := strings.Split(name, "-")
	for i := 1; i < len(words); i++ {
		words[i] = Title(words[i])
	}
	return strings.Join(words, "")
}

// Pascal joins hyphenated words in Pascal case: get-item becomes GetItem.
func Pascal(name string) string { return Title(Unhyphenate(name)) }

// Identifier replaces each character that is not legal with "_", and puts "_" before a leading digit.
func Identifier(name string, legal func(rune) bool) string {
	name = strings.Map(func(r rune) rune {
		if legal(r) {
			return r
		}
		return '_'
	}, name)
	first, _ := utf8.DecodeRuneInString(name)
	if name == "" || unicode.IsDigit(first) {
		return "_" + name
	}
	return name
}

// SqueezeUnderscores replaces each run of underscores with one.
func SqueezeUnderscores(name string) string {
	for strings.Contains(name, "__") {
		name = strings.ReplaceAll(name, "__", "_")
	}
	return name
}
