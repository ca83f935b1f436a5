package python

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

func (w writer) utilities(p *packaging) {
	for line := range strings.Lines(runtimeText("_utilities.py")) {
		for _, setting := range p.settings {
			if strings.HasPrefix(line, setting.name+" = ") {
				line = setting.name + " = " + setting.value + "\n"
			}
		}
		w.Raw(line)
	}
	if p.parameterization == nil {
		return
	}
	w.section()
	w.Open("async def get_package() -> str:")
	w.Line(`"""Tells the engine how to parameterize the base plugin, and returns the reference that requests carry."""`)
	w.Open("return await pulumi.runtime.register_package(")
	for _, argument := range p.parameterization {
		w.Line(argument.name, "=", argument.value, ",")
	}
	w.Close(")")
	w.Dedent()
}

const packageData = `["py.typed", "pulumi-plugin.json", "*.pyi"]`

// optional prints a setting whose value is text, unless that is empty.
func (w writer) optional(before, text, after string) {
	if text != "" {
		w.Line(before, printer.Quote(text), after)
	}
}

// pyProject indents keys by two spaces: release scripts look for "  version = " to set the version.
func (w writer) pyProject(p *packaging) {
	w.Line("[project]")
	w.Line("  name = ", printer.Quote(p.distribution))
	w.Line("  version = ", printer.Quote(p.version))
	w.optional("  description = ", w.markup.Line(p.of.Description), "")
	w.Line(`  readme = "README.md"`)
	w.Line("  keywords = [", printer.QuoteAll(p.of.Keywords), "]")
	if p.of.License != "" {
		w.Line("  license = ", printer.Quote(plan.License(p.of.License)))
	}
	w.Line("  requires-python = ", printer.Quote(p.pythonVersions))
	w.list("  dependencies = [", p.requirementLines(), "  ]")
	w.optional("  urls.Homepage = ", p.of.Homepage, "")
	w.optional("  urls.Repository = ", p.of.Repository, "")
	w.Blank()
	w.Line("[build-system]")
	w.Line(`  requires = ["setuptools>=77.0"]`)
	w.Line(`  build-backend = "setuptools.build_meta"`)
	w.Blank()
	w.Line("[tool.setuptools]")
	w.Line("  packages.find.include = [", printer.QuoteAll([]string{p.root, p.root + ".*"}), "]")
	w.Line(`  package-data."*" = `, packageData)
}

// setup has VERSION on a line of its own, where release scripts look for it.
func (w writer) setup(p *packaging) {
	w.Line("from pathlib import Path")
	w.Blank()
	w.Line("from setuptools import find_packages, setup")
	w.Blank()
	w.Line("VERSION = ", printer.Quote(p.version))
	w.Blank()
	w.Open("setup(")
	w.Line("name=", printer.Quote(p.distribution), ",")
	w.Line("version=VERSION,")
	w.optional("description=", w.markup.Line(p.of.Description), ",")
	w.Line(`long_description=Path(__file__).with_name("README.md").read_text(encoding="utf-8"),`)
	w.Line(`long_description_content_type="text/markdown",`)
	w.Line("keywords=[", printer.QuoteAll(p.of.Keywords), "],")
	w.optional("license=", p.of.License, ",")
	w.optional("url=", p.of.Homepage, ",")
	w.optional(`project_urls={"Repository": `, p.of.Repository, "},")
	w.Line("packages=find_packages(include=[", printer.QuoteAll([]string{p.root, p.root + ".*"}), "]),")
	w.Line(`package_data={"": `, packageData, "},")
	w.Line("python_requires=", printer.Quote(p.pythonVersions), ",")
	w.list("install_requires=[", p.requirementLines(), "],")
	w.Close(")")
}
