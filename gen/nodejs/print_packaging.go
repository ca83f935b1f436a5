package nodejs

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// files returns all of the package that is not a source.
func (p *packaging) files(sources []plan.File, docs markup.Resolver) []plan.File {
	manifest := p.manifest
	manifest.Description = docs.Line(manifest.Description)
	files := []plan.File{
		plan.JSON("package.json", manifest),
		{Path: "tsconfig.json", Print: func(out *printer.Printer) { writer{out, docs}.tsconfig(sources, p.handWritten) }},
		plan.Readme("README.md", docs.Text(p.readme)),
		plan.GitAttributes(".gitattributes"),
		plan.Text(".gitignore", "# "+printer.Notice+"\nnode_modules/\n/bin/\n"),
	}
	if p.local {
		files = append(files, plan.Text("scripts/postinstall.js", "// "+printer.Notice+"\n\n"+runtimeText("postinstall.js")))
	}
	return files
}

func (w writer) tsconfig(sources []plan.File, handWritten []string) {
	paths := slices.DeleteFunc(slices.Clone(handWritten), func(path string) bool { return !strings.HasSuffix(path, ".ts") })
	for _, source := range sources {
		paths = append(paths, source.Path)
	}
	slices.Sort(paths)
	paths = slices.Compact(paths)
	for i, path := range paths {
		paths[i] = printer.Quote(path)
	}
	w.Line("// ", printer.Notice)
	w.Raw(strings.Replace(runtimeText("tsconfig.json"), `"utilities.ts"`, strings.Join(paths, ",\n        "), 1))
}

func (w writer) utilities(p *packaging) {
	w.Raw(strings.Replace(runtimeText("utilities.ts"), `pluginDownloadURL: string = ""`,
		"pluginDownloadURL: string = "+printer.Quote(p.of.PluginDownloadURL), 1))
	base := p.of.Parameterization
	if base == nil {
		return
	}
	request := []assignment{
		{"baseProviderName", printer.Quote(base.BaseName)},
		{"baseProviderVersion", printer.Quote(base.BaseVersion)},
		{"baseProviderDownloadUrl", "pluginDownloadURL"},
		{"packageName", printer.Quote(p.of.Name)},
		{"packageVersion", printer.Quote(p.of.Version)},
		{"base64Parameter", printer.Quote(base64.StdEncoding.EncodeToString(base.Parameter))},
		{"extension", printer.Literal(base.Extension)},
	}
	w.Blank()
	w.Line("/** Tells the engine how to parameterize the base plugin, and returns the reference that requests carry. */")
	w.Open("export function getPackage(): Promise<string | undefined> {")
	w.objectLiteral("return pulumi.runtime.registerPackage(", request, ");")
	w.Close("}")
}
