package dotnet

import (
	"encoding/base64"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// helpers is what differs between the helpers of two SDKs.
type helpers struct {
	// Root is the SDK's namespace, and Internals that of the helpers which overlays have no need of.
	Root, Internals string
	// ID starts the names of the embedded files.
	ID, Name, DownloadURL string
	Attribute             string
	Base                  *model.Parameterization
	// Parameter is that of Base, in base 64.
	Parameter   string
	FixesQuirks bool
}

// planHelpers returns the files of fixed shape that the SDK needs. They are placed first, as overlays know their paths.
func (p *planner) planHelpers() []plan.File {
	h := helpers{
		Root: p.root.whole, Internals: p.wholeName(p.internals), ID: p.id(), Name: p.pkg.Name, DownloadURL: p.pkg.PluginDownloadURL,
		Attribute: p.resourceAttribute + "Attribute", Base: p.pkg.Parameterization, FixesQuirks: p.rules != nil,
	}
	if h.Base != nil {
		h.Parameter = base64.StdEncoding.EncodeToString(h.Base.Parameter)
	}
	helper := func(name string, folders ...string) plan.File {
		return plan.File{Path: p.layout.place(folders, name), Print: func(out *printer.Printer) {
			p.printHeader(out)
			out.Raw(templates.Fill(name+".cs", h))
		}}
	}
	files := []plan.File{helper(utilitiesName)}
	if slices.ContainsFunc(p.pkg.Config, isReadAsJSON) {
		files = append(files, helper(configReaderName, p.internals))
	}
	if p.rules != nil {
		files = append(files, helper(rulesName, p.internals), helper("InputValues", p.internals))
	}
	return files
}
