package nodejs

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) manifest(m manifest) {
	m.Description = w.markup.Line(m.Description)
	plan.PrintJSON(w.Printer, m)
}

func (w writer) tsconfig(sources []string) {
	paths := slices.Compact(slices.Sorted(slices.Values(sources)))
	for i, path := range paths {
		paths[i] = printer.Quote(path)
	}
	w.Line("// ", printer.Notice)
	w.Raw(strings.Replace(runtimeText("tsconfig.json"), `"utilities.ts"`, strings.Join(paths, ",\n        "), 1))
}

func (w writer) utilities(pkg *model.Package, runtime plan.Runtime) {
	w.Raw(strings.NewReplacer(
		`packageName: string = ""`, "packageName: string = "+printer.Quote(pkg.Name),
		`pluginDownloadURL: string = ""`, "pluginDownloadURL: string = "+printer.Quote(pkg.PluginDownloadURL),
	).Replace(runtimeText("utilities.ts")))
	base := pkg.Parameterization
	if base == nil {
		return
	}
	request := []assignment{
		{"baseProviderName", printer.Quote(base.BaseName)},
		{"baseProviderVersion", printer.Quote(base.BaseVersion)},
		{"baseProviderDownloadUrl", "pluginDownloadURL"},
		{"packageName", printer.Quote(pkg.Name)},
		{"packageVersion", printer.Quote(pkg.Version)},
		{"base64Parameter", printer.Quote(base64.StdEncoding.EncodeToString(base.Parameter))},
	}
	if runtime.Has(features.Extension) {
		request = append(request, assignment{"extension", printer.Literal(base.Extension)})
	}
	w.Blank()
	w.Line("/** Tells the engine how to parameterize the base plugin, and returns the reference that requests carry. */")
	w.Open("export function getPackage(): Promise<string | undefined> {")
	w.objectLiteral("return pulumi.runtime.registerPackage(", request, ");")
	w.Close("}")
}
