package dotnet

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/rules"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These are the helper classes that only some SDKs have.
const (
	inputValuesName  = "InputValues"
	looseObjectsName = "LooseObjects"
	objectTypesName  = "ObjectTypes"
	configReaderName = "ConfigReader"
)

// helpers fills the templates of the SDK's helper classes.
type helpers struct {
	// Root is the SDK's namespace, and Internals is the namespace of the helpers that overlays have no need of.
	Root, Internals string
	// ID starts the names of the embedded files.
	ID                           string
	Name, DownloadURL, Attribute string
	// Base is nil unless the package is parameterized.
	Base             *model.Parameterization
	LooksUpByPackage bool
}

// planHelpers returns the files of the helpers that the SDK needs. Overlays know the paths of these files, so they
// are placed before any other.
func (p *planner) planHelpers(subjects []rules.Subject) []plan.File {
	data := helpers{
		Root:             p.root.fullName,
		Internals:        p.fullName(p.internals),
		ID:               p.id(),
		Name:             p.pkg.Name,
		DownloadURL:      p.pkg.PluginDownloadURL,
		Attribute:        p.resourceAttribute + "Attribute",
		Base:             p.pkg.Parameterization,
		LooksUpByPackage: p.looksUpByPackage(),
	}
	filled := func(name string, neededBy model.Element, folders ...string) plan.File {
		return plan.File{
			Path:     p.layout.place(folders, name),
			NeededBy: neededBy,
			Print:    func(out *printer.Printer) { p.printHelper(out, name, data) },
		}
	}
	files := []plan.File{filled(utilitiesName, nil)}
	if at := slices.IndexFunc(p.pkg.Config, isReadAsJSON); at >= 0 {
		files = append(files, filled(configReaderName, p.pkg.Config[at], p.internals))
	}
	if input := cmp.Or(p.loose.first, p.firstNeedingInputValues(subjects)); input != nil {
		files = append(files, filled(inputValuesName, input, p.internals))
	}
	if p.loose.first != nil {
		files = append(files, filled(looseObjectsName, p.loose.first, p.internals), plan.File{
			Path:     p.layout.place([]string{p.internals}, objectTypesName),
			NeededBy: p.loose.first,
			Print:    func(out *printer.Printer) { p.printLooseTypes(out, p.planLooseTypes()) },
		})
	}
	return files
}

// firstNeedingInputValues returns the first input whose class may call the helpers for values of any type, or nil.
func (p *planner) firstNeedingInputValues(subjects []rules.Subject) *model.Property {
	for _, subject := range subjects {
		for i, rule := range p.rules.Rules(subject) {
			input := subject.Properties[i]
			isTyped := !input.Type.Plain && input.Type.Kind != model.KindUnion && rule.Env == nil
			if rule.Secret && !isTyped || isSentWhole(input, rule) {
				return input
			}
		}
	}
	return nil
}
