package golang

import (
	"fmt"
	"go/doc"
	"go/format"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// mainFile is the main.go of a program or of some probes, as far as it has been written.
type mainFile struct {
	*printer.Printer
	imports []*importSpec

	declaresErr bool
	// unfilledValues counts the variables that are left for the reader to fill in.
	unfilledValues int
}

// programFile returns a program that has what body prints, after the imports that body turns out to need.
func (p *planner) programFile(body func(script)) plan.File {
	return plan.File{Path: "main.go", Print: func(out *printer.Printer) {
		s := script{mainFile: &mainFile{}}
		s.goPackage = &goPackage{planner: p}
		out.UseTabs()
		out.Prefaced(s.printHeader, func(out *printer.Printer) {
			s.Printer = out
			body(s.within(p.names))
		})
	}}
}

// gofmt formats a declaration. Code that does not parse is a bug, and panics.
func gofmt(declaration string) string {
	formatted, err := format.Source([]byte(declaration))
	if err != nil {
		panic(fmt.Errorf("%w in:\n%s", err, declaration))
	}
	return string(formatted)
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

func (s script) printHeader(p *printer.Printer) {
	p.Line("package main")
	p.Blank()
	if len(s.imports) == 1 {
		p.LineOf(s.importKey(s.imports[0]), "import ", s.imports[0].String())
	} else if len(s.imports) > 1 {
		p.Open("import (")
		for _, spec := range slices.SortedFunc(slices.Values(s.imports), compareImports) {
			p.LineOf(s.importKey(spec), spec.String())
		}
		p.Close(")")
	}
	p.Blank()
}

func (s script) importKey(spec *importSpec) api.Key {
	if strings.HasPrefix(spec.path+"/", s.layout.importPath+"/") {
		return api.KeyOf(s.pkg, api.Import)
	}
	return api.Key{}
}
