package validate

import (
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// checkReach finds the types that no resource, function or config variable leads to. Overlays
// count as users here, as their hand-written code needs the types.
func checkReach(pkg *model.Package, report *diag.Report) {
	reached := pkg.Subset(func(*model.Decl) bool { return true })
	check := func(decl *model.Decl, element model.Element) {
		if !reached.Selects(decl) && !decl.Overlay {
			const message = "no resource, function or config variable leads to %s, so some SDKs leave it out; " +
				"use it or remove it"
			report.Warnf("unreachable-type", element.Pointer(), message, element.Label())
		}
	}
	for _, object := range pkg.Objects {
		check(&object.Decl, object)
	}
	for _, enum := range pkg.Enums {
		check(&enum.Decl, enum)
	}
}

// markupCheck looks for malformed markup. Descriptions often repeat, so it remembers the faults of each text.
type markupCheck struct {
	report    *diag.Report
	languages markup.Languages
	faults    map[string][]string
}

func checkMarkup(pkg *model.Package, report *diag.Report) {
	c := markupCheck{report: report, languages: languages.InMarkup(), faults: map[string][]string{}}
	c.text(pkg, "description", pkg.Description)
	c.properties(pkg.Config)
	for _, r := range pkg.AllResources() {
		c.docs(r, r.Docs)
		c.properties(r.Inputs)
		c.properties(r.Outputs)
		c.object(r.State)
	}
	for _, f := range pkg.AllFunctions() {
		c.docs(f, f.Docs)
		c.object(f.Inputs)
		c.object(f.InlineResult())
	}
	for _, object := range pkg.Objects {
		c.object(object)
	}
	for _, enum := range pkg.Enums {
		c.docs(enum, enum.Docs)
		for _, member := range enum.Members {
			c.docs(member, member.Docs)
		}
	}
}

func (c markupCheck) object(object *model.Object) {
	if object != nil {
		c.docs(object, object.Docs)
		c.properties(object.Properties)
	}
}

func (c markupCheck) properties(properties []*model.Property) {
	for _, property := range properties {
		c.docs(property, property.Docs)
	}
}

func (c markupCheck) docs(of model.Element, docs model.Docs) {
	c.text(of, "description", docs.Description)
	c.text(of, "deprecationMessage", docs.Deprecation)
}

func (c markupCheck) text(of model.Element, field, text string) {
	faults, checked := c.faults[text]
	if !checked {
		faults = c.languages.Check(text)
		c.faults[text] = faults
	}
	for _, fault := range faults {
		c.report.Warnf("malformed-markup", of.Pointer()+"/"+field, "malformed markup: %s", fault)
	}
}
