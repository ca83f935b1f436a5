package dotnet

import (
	"encoding/base64"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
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
	Parameter string
	// LooksUpByPackage is [planner.looksUpByPackage].
	LooksUpByPackage bool
}

// planHelpers returns the files of fixed shape that the SDK needs. They are placed first, as overlays know their paths.
func (p *planner) planHelpers(subjects []rules.Subject) []plan.File {
	h := helpers{
		Root: p.root.whole, Internals: p.wholeName(p.internals), ID: p.id(), Name: p.pkg.Name, DownloadURL: p.pkg.PluginDownloadURL,
		Attribute: p.resourceAttribute + "Attribute", Base: p.pkg.Parameterization,
		LooksUpByPackage: p.looksUpByPackage(),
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
	hasLooseObjects := len(p.loose.methods) > 0
	if hasLooseObjects || slices.ContainsFunc(subjects, p.needsInputValues) {
		files = append(files, helper(inputValuesName, p.internals))
	}
	if hasLooseObjects {
		files = append(files, helper(looseObjectsName, p.internals), p.objectTypesFile())
	}
	return files
}

// needsInputValues reports whether the classes for some inputs may call the helpers that take values of any type.
func (p *planner) needsInputValues(subject rules.Subject) bool {
	for i, rule := range p.rules.Rules(subject) {
		input := subject.Properties[i]
		isTyped := !input.Type.Plain && input.Type.Kind != model.KindUnion && rule.Env == nil
		if rule.Secret && !isTyped || isSentWhole(input, rule) {
			return true
		}
	}
	return false
}
