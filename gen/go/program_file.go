package golang

import (
	"cmp"
	"fmt"
	"go/doc"
	"go/format"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// mainFile is the main.go of a program or of some probes, as far as it has been written.
type mainFile struct {
	sdkPackage *model.Package
	sdkPath    string
	imports    []*importSpec
	lines      []codeLine

	declaresErr bool
	// unfilledValues counts the variables that are left for the reader to fill in.
	unfilledValues int
}

// codeLine is a line with its mark. Until it is added to a file, the text may go on over further, unmarked lines.
type codeLine struct {
	text     string
	key      api.Key
	mentions []*model.Property
}

func (f *mainFile) add(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		f.lines = append(f.lines, codeLine{text: line})
	}
}

func (f *mainFile) addLines(lines []codeLine) {
	for _, line := range lines {
		first := len(f.lines)
		f.add(line.text)
		f.lines[first].key = line.key
		f.lines[first].mentions = line.mentions
	}
}

// enclose adds code to the start of the first line and to the end of the last line.
func enclose(before string, lines []codeLine, after string) []codeLine {
	lines[0].text = before + lines[0].text
	lines[len(lines)-1].text += after
	return lines
}

func joinLines(lines []codeLine) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.text
	}
	return strings.Join(texts, "\n")
}

// gofmt returns the formatted lines of a declaration. Code that does not parse is a bug, and panics.
func gofmt(declaration string) []string {
	formatted, err := format.Source([]byte(declaration))
	if err != nil {
		panic(fmt.Errorf("%w in:\n%s", err, declaration))
	}
	return strings.Split(string(formatted), "\n")
}

// importAs imports a package, and returns the package's name in the file. A name that is taken gets a number.
func (f *mainFile) importAs(spec importSpec) string {
	taken := naming.Set{"err": true}
	for _, earlier := range f.imports {
		if earlier.path == spec.path {
			return earlier.name
		}
		taken[earlier.name] = true
	}
	wanted := spec.name
	for number := 1; taken[spec.name] || keywords[spec.name] || doc.IsPredeclared(spec.name); number++ {
		spec.name = wanted + strconv.Itoa(number)
		spec.isAliased = true
	}
	f.imports = append(f.imports, &spec)
	return spec.name
}

func (f *mainFile) print(p *printer.Printer) {
	p.UseTabs()
	p.Line("package main")
	p.Blank()
	if len(f.imports) == 1 {
		p.LineOf(f.importKey(f.imports[0]), "import ", f.imports[0].String())
	} else if len(f.imports) > 1 {
		p.Open("import (")
		for _, spec := range slices.SortedFunc(slices.Values(f.imports), compareImports) {
			p.LineOf(f.importKey(spec), spec.String())
		}
		p.Close(")")
	}
	p.Blank()
	for _, line := range f.lines {
		printer.Mention(p, line.mentions...)
		p.LineOf(cmp.Or(line.key, unmarked), line.text)
	}
}

var unmarked = api.Key{Role: api.Frame}

func (f *mainFile) importKey(spec *importSpec) api.Key {
	if strings.HasPrefix(spec.path+"/", f.sdkPath+"/") {
		return api.KeyOf(f.sdkPackage, api.Import)
	}
	return unmarked
}
