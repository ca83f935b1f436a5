package golang

import (
	"go/token"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	gomodule "golang.org/x/mod/module"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

var (
	keywords = naming.Words(`break case chan const continue default defer else fallthrough for func go goto if import
		interface map package range return select struct switch type var`)

	// fileWords are what generated code means by a lower-case name, so no import or parameter may take one.
	fileWords = naming.Words(`_ init any bool error false float64 int nil string true append
		config context errors internal pulumi pulumix reflect
		args ctx d err i id k name o ok opts out r resource result state v value vs`)

	// buildSuffixes are the endings of a file's name that make the go command leave it out of some builds.
	buildSuffixes = naming.Words(`test
		aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris wasip1 windows zos
		386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32 mips64p32le
		ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm`)
)

func isIdentifierRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func isImportPath(path string) bool { return gomodule.CheckImportPath(path) == nil }

func isPackageName(name string) bool {
	return token.IsIdentifier(name) && name != "_" && name != "main"
}

// exportedName makes an exported identifier of a schema's name. If that took more than putting it
// in Pascal case, it is not exact.
func exportedName(text string) (name string, exact bool) {
	if isWord(text) {
		return naming.Title(text), true
	}
	joined := naming.Title(naming.Unhyphenate(strings.TrimPrefix(text, "$")))
	name = strings.TrimLeftFunc(joined, func(r rune) bool { return !isIdentifierRune(r) })
	name = naming.Title(naming.Identifier("X"+name, isIdentifierRune)[1:])
	if !token.IsExported(name) {
		name = "X" + name
	}
	return name, name == joined
}

// isWord reports whether a name is ASCII letters and digits that start with a letter, as nearly all are.
func isWord(text string) bool {
	for i := range len(text) {
		c := text[i]
		if (c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (i == 0 || c < '0' || c > '9') {
			return false
		}
	}
	return text != ""
}

// isCamelCase names give different fields whenever they differ.
func isCamelCase(text string) bool { return isWord(text) && text[0] >= 'a' }

// unexported puts the first letter in lower case. Exported names that differ still do.
func unexported(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	if lower := unicode.ToLower(first); lower != first && unicode.ToUpper(lower) == first {
		return string(lower) + name[size:]
	}
	return "_" + name
}

// packageName is what the package in a folder is called.
func packageName(folder string) string {
	name := naming.Identifier(strings.ReplaceAll(folder, "-", ""), isIdentifierRune)
	if !isPackageName(name) {
		return name + "_"
	}
	return name
}

// folderName makes an element of an import path.
func folderName(text string) string {
	name := strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && (isIdentifierRune(r) || r == '-' || r == '.') {
			return r
		}
		return '_'
	}, text)
	// The go command skips folders that start with these.
	name = strings.TrimLeft(name, "._")
	if !isImportPath("a/" + name) {
		return strings.ReplaceAll(name, ".", "_") + "_"
	}
	return name
}

// fileStem names the file of a declaration, so that it is part of every build.
func fileStem(name string) string {
	stem := naming.Camel(name)
	if cut := strings.LastIndexByte(stem, '_'); cut >= 0 && buildSuffixes[stem[cut+1:]] {
		return stem + "_"
	}
	return stem
}

// structTag tells the runtime the name of a field on the wire.
func structTag(name string) string {
	tag := "pulumi:" + printer.Quote(name)
	if strings.Contains(tag, "`") {
		return strconv.Quote(tag)
	}
	return "`" + tag + "`"
}
