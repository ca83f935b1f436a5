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

	// namesInGeneratedCode are the lower-case names that generated code uses. No import or parameter may take them.
	namesInGeneratedCode = naming.Words(`_ init any bool error false float64 int nil string true append
		config context errors internal pulumi pulumix reflect
		args ctx d err i id k name o ok opts out r resource result state v value vs`)

	// unusedInFunctions are the namesInGeneratedCode that no function's body uses, so a parameter may take them.
	unusedInFunctions = naming.Words("config context id name resource state")

	// buildSuffixes are the endings of a file's name that make the go command leave it out of some builds.
	buildSuffixes = naming.Words(`test
		aix android darwin dragonfly freebsd hurd illumos ios js linux nacl netbsd openbsd plan9 solaris
		wasip1 windows zos
		386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le mips64p32 mips64p32le
		ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm`)
)

func isIdentifierRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func isImportPath(path string) bool { return gomodule.CheckImportPath(path) == nil }

func isPackageName(name string) bool {
	return token.IsIdentifier(name) && name != "_" && name != "main"
}

// exportedName makes an exported identifier from a name in the schema.
// It also reports whether putting the name in Pascal case was all that it took.
func exportedName(text string) (name string, isExact bool) {
	if isWord(text) {
		return naming.Title(text), true
	}
	joined := naming.Pascal(strings.TrimPrefix(text, "$"))
	name = strings.TrimLeftFunc(joined, func(r rune) bool { return !isIdentifierRune(r) })
	// The temporary X keeps Identifier from changing a name that starts with a digit.
	name = naming.Identifier("X"+name, isIdentifierRune)[1:]
	name = naming.Title(name)
	if !token.IsExported(name) {
		name = "X" + name
	}
	return name, name == joined
}

// isWord reports whether a name starts with an ASCII letter and has only ASCII letters and digits. Nearly all do.
func isWord(text string) bool {
	for i := range len(text) {
		c := text[i]
		if (c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (i == 0 || c < '0' || c > '9') {
			return false
		}
	}
	return text != ""
}

// isCamelCase reports whether a name is a word that starts in lower case. Two such names never give the same field.
func isCamelCase(text string) bool { return isWord(text) && text[0] >= 'a' }

// unexported makes an unexported name from an exported name. Different names give different results.
func unexported(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	if lower := unicode.ToLower(first); lower != first && unicode.ToUpper(lower) == first {
		return string(lower) + name[size:]
	}
	return "_" + name
}

// packageName returns the name of the package in a folder.
func packageName(folder string) string {
	name := naming.Identifier(strings.ReplaceAll(folder, "-", ""), isIdentifierRune)
	if !isPackageName(name) {
		return name + "_"
	}
	return name
}

// folderName turns text into a valid element of an import path.
func folderName(text string) string {
	name := strings.Map(func(r rune) rune {
		if r < unicode.MaxASCII && (isIdentifierRune(r) || r == '-' || r == '.') {
			return r
		}
		return '_'
	}, text)
	// The go command skips folders that start with a dot or an underscore.
	name = strings.TrimLeft(name, "._")
	if !isImportPath("a/" + name) {
		return strings.ReplaceAll(name, ".", "_") + "_"
	}
	return name
}

// fileStem returns the name of a declaration's file, without ".go". It avoids the endings that exclude a file.
func fileStem(name string) string {
	stem := naming.Camel(name)
	if cut := strings.LastIndexByte(stem, '_'); cut >= 0 && buildSuffixes[stem[cut+1:]] {
		return stem + "_"
	}
	return stem
}

// structTag returns the tag that tells Pulumi's runtime a field's name in the schema.
func structTag(name string) string {
	tag := "pulumi:" + printer.Quote(name)
	if strings.Contains(tag, "`") {
		return strconv.Quote(tag)
	}
	return "`" + tag + "`"
}
