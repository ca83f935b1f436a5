package golang

import (
	"path"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

func (k *packaging) files() []plan.File {
	files := []plan.File{
		plan.GitAttributes(),
		k.runtimeFile("pulumiUtilities.go", k.printUtilities),
		k.runtimeFile("pulumiVersion.go", k.printVersion),
		k.runtimeFile("pulumiTable.go", k.printTable),
	}
	for _, name := range fixedRuntime {
		files = append(files, k.fixedFile(name))
	}
	if k.hasGenerics {
		files = append(files, k.fixedFile("generics"))
	}
	if k.hasGoMod {
		files = append(files, plan.File{Path: goModName, Print: k.printGoMod, Accepts: k.acceptsGoMod, Update: k.updateGoMod})
	}
	return files
}

// fixedRuntime names the files of the runtime that are the same in every SDK.
var fixedRuntime = []string{
	"carriers", "defaults", "environment", "outputs", "parts", "resolve", "rules", "slots", "unions",
}

func (k *packaging) fixedFile(name string) plan.File {
	return k.runtimeFile("pulumi"+naming.Title(name)+".go", func(p *printer.Printer) {
		p.Raw(runtimeText(name + ".go.txt"))
	})
}

func (k *packaging) printTable(p *printer.Printer) {
	p.Raw(runtimeText("table.go.txt"))
	p.Blank()
	k.rules.Print(p, printer.Around{Before: "const tableText = `", After: "`"}, rawLiteral)
}

func (k *packaging) runtimeFile(name string, body func(*printer.Printer)) plan.File {
	return plan.File{Path: path.Join(k.folder, k.runtime, name), Print: func(p *printer.Printer) {
		p.UseTabs()
		p.Line("// ", printer.Notice)
		p.Blank()
		p.Line("package ", k.runtime)
		p.Blank()
		body(p)
	}}
}

// printUtilities has the version, since this is the one file of code in which providers' CI lets that change.
func (k *packaging) printUtilities(p *printer.Printer) {
	p.Raw(templates.Fill("utilities.go", k.requirements))
	p.Blank()
	p.Line("const pkgVersion = ", printer.Quote(k.version))
}

func (k *packaging) printVersion(p *printer.Printer) {
	p.Raw(runtimeText("version.go.txt"))
	p.Blank()
	p.Open("const (")
	p.Line("pkgName           = ", printer.Quote(k.of.Name))
	p.Line("pkgMajorVersion   = ", k.major)
	p.Line("pluginDownloadURL = ", printer.Quote(k.of.PluginDownloadURL))
	p.Close(")")
	p.Blank()
	base := k.of.Parameterization
	if base == nil {
		p.Line("// basePlugin is nil, because the package has a plugin of its own.")
		p.Line("var basePlugin *parameterizedPlugin")
		return
	}
	p.Line("var basePlugin = &parameterizedPlugin{name: ", printer.Quote(base.BaseName), ", version: ", printer.Quote(base.BaseVersion),
		", extended: ", printer.Literal(base.Extension), ", parameter: parameter}")
	p.Blank()
	p.Line("const parameter = ", strconv.QuoteToASCII(string(base.Parameter)))
}

func (k *packaging) printGoMod(p *printer.Printer) {
	p.UseTabs()
	p.Line("// ", printer.Notice)
	p.Blank()
	p.Line("module ", k.modulePath)
	p.Blank()
	p.Line("go ", k.goVersion)
	p.Blank()
	p.Open("require (")
	p.Line(semverModule, " ", semverVersion)
	p.Line(pulumiModule, " ", k.pulumiVersion)
	p.Close(")")
}
