package golang

import (
	"path"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// runtimeFile returns a file of the SDK's runtime package, given the function that prints its declarations.
func (pk *packaging) runtimeFile(name string, printBody func(*printer.Printer)) plan.File {
	return plan.File{
		Path: path.Join(pk.folder, pk.runtimeFolder, name),
		Print: func(p *printer.Printer) {
			printNotice(p)
			p.Line("package ", pk.runtimeFolder)
			p.Blank()
			printBody(p)
		},
	}
}

// copiedFile returns a file of the runtime package that is the same in every SDK.
func (pk *packaging) copiedFile(name string) plan.File {
	return pk.runtimeFile("pulumi"+naming.Title(name)+".go", func(p *printer.Printer) {
		p.Raw(runtimeText(name + ".go.txt"))
	})
}

func (pk *packaging) printTable(p *printer.Printer) {
	p.Raw(runtimeText("table.go.txt"))
	p.Blank()
	pk.rules.Print(p, printer.Around{Before: "const tableText = `", After: "`"}, literalInRawString)
}

// printUtilities prints the version too, because this is the only file of code in which providers' CI lets it change.
func (pk *packaging) printUtilities(p *printer.Printer) {
	p.Raw(templates.Fill("utilities.go", pk.requirements))
	p.Blank()
	p.Line("const pkgVersion = ", printer.Quote(pk.version))
}

func (pk *packaging) printVersion(p *printer.Printer) {
	p.Raw(runtimeText("version.go.txt"))
	p.Blank()
	p.Open("const (")
	p.Line("pkgName           = ", printer.Quote(pk.pkg.Name))
	p.Line("pkgMajorVersion   = ", pk.majorVersion)
	p.Line("pluginDownloadURL = ", printer.Quote(pk.pkg.PluginDownloadURL))
	p.Close(")")
	p.Blank()
	base := pk.pkg.Parameterization
	if base == nil {
		p.Line("// basePlugin is nil, because the package has a plugin of its own.")
		p.Line("var basePlugin *parameterizedPlugin")
		return
	}
	p.Line("var basePlugin = &parameterizedPlugin{name: ", printer.Quote(base.BaseName),
		", version: ", printer.Quote(base.BaseVersion),
		", extended: ", printer.Literal(base.Extension), ", parameter: parameter}")
	p.Blank()
	p.Line("const parameter = ", strconv.QuoteToASCII(string(base.Parameter)))
}

func (pk *packaging) printGoMod(p *printer.Printer) {
	printNotice(p)
	p.LineOf(api.KeyOf(pk.pkg, api.Distribution), "module ", pk.modulePath)
	p.Blank()
	p.Line("go ", pk.goVersion)
	p.Blank()
	p.Open("require (")
	p.Line(semverModule, " ", semverVersion)
	p.Line(pulumiModule, " ", pk.pulumiVersion)
	p.Close(")")
}
