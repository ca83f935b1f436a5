package python

import (
	"cmp"
	"encoding/base64"
	"path"
	"regexp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// packaging is the files that make the sources a package.
type packaging struct {
	of                 *model.Package
	distribution, root string
	// version is in the form of PEP 440.
	version        string
	pythonVersions string
	// requirements are distributions, each with its range of versions.
	requirements []assignment
	plugin       plan.Plugin
	// settings replace the constants of the same names in _utilities.py.
	settings []assignment
	// parameterization is the arguments that register a parameterized package.
	parameterization []assignment
}

func (p *planner) addPackaging() {
	k := p.planPackaging()
	p.sdk.Minimums = k.minimums()
	commented := func(path string, body func(writer, *packaging)) plan.File {
		return plan.File{Path: path, Print: func(out *printer.Printer) { body(p.newWriter(out), k) }}
	}
	manifest := commented("setup.py", writer.setup)
	if p.options.PyProject.Enabled {
		manifest = commented("pyproject.toml", writer.pyProject)
	}
	p.sdk.Add(
		commented(path.Join(p.root, "_utilities.py"), writer.utilities),
		plan.GitIgnore("__pycache__/", "*.egg-info/", ".mypy_cache/", "/bin/", "/build/", "/dist/", "/venv/"),
		manifest.Declaring(plan.PackageName(p.pkg, api.Distribution, p.distribution), plan.PackageName(p.pkg, api.Import, p.root)),
		p.sdk.Readme("README.md", p.pkg, p.options.Readme),
		p.sdk.Readme(path.Join(p.root, "README.md"), p.pkg, p.options.Readme),
		plan.JSON(path.Join(p.root, "pulumi-plugin.json"), k.plugin),
		plan.Text(path.Join(p.root, "py.typed"), ""),
		plan.GitAttributes(),
	)
}

func (p *planner) planPackaging() *packaging {
	version := plan.FixedVersion(p.pkg, p.options.RespectSchemaVersion || p.run.Local)
	p.sdk.Version = version
	p.checkManifest()
	return &packaging{
		of: p.pkg, distribution: p.distribution, root: p.root, version: pep440(cmp.Or(version, "0.0.0")),
		pythonVersions: cmp.Or(p.options.PythonRequires, rangesFor(p.runtime).python), requirements: p.planRequirements(),
		plugin: plan.NewPlugin(p.pkg, version), parameterization: parameterization(p.pkg, p.runtime),
		settings: []assignment{
			{"_DISTRIBUTION", printer.Quote(p.distribution)},
			{"_VERSION_IS_FIXED", literal(version != "" && (p.pkg.SupportPack || p.run.Local))},
			{"_PLUGIN_DOWNLOAD_URL", printer.Quote(p.pkg.PluginDownloadURL)},
		},
	}
}

// minimums are looked for in either kind of manifest.
func (k *packaging) minimums() []plan.Minimum {
	manifests := []string{"pyproject.toml", "setup.py"}
	minimums := []plan.Minimum{{
		Name: "Python", Range: k.pythonVersions, Setting: plan.NewSetting(`(?:requires-python|python_requires) ?= ?["']([^"']*)`, manifests...),
	}}
	for _, r := range k.requirements {
		minimums = append(minimums, plan.Minimum{
			Name: r.name, Range: r.value, Setting: plan.NewSetting(`["']`+regexp.QuoteMeta(r.name)+` ?([<>=~][^"']*)`, manifests...),
			IsRuntime: r.name == "pulumi",
		})
	}
	return minimums
}

var (
	knownPrerelease = regexp.MustCompile(`^(?:(a|b|rc)(?:lpha|eta)?\.?(\d+))?\.?(?:post\.?(\d+))?\.?(?:dev\.?(\d+))?$`)
	notAlphanumeric = regexp.MustCompile(`[^A-Za-z0-9]+`)
)

// pep440 spells a semantic version for Python. What PEP 440 has no place for goes after a "+".
func pep440(version string) string {
	version, local, _ := strings.Cut(version, "+")
	version, prerelease, _ := strings.Cut(version, "-")
	if parts := knownPrerelease.FindStringSubmatch(prerelease); parts == nil {
		local = prerelease + "." + local
	} else {
		for i, tag := range []string{parts[1], ".post", ".dev"} {
			if number := parts[i+2]; number != "" {
				version += tag + number
			}
		}
	}
	local = strings.Trim(notAlphanumeric.ReplaceAllString(local, "."), ".")
	if local != "" {
		return version + "+" + local
	}
	return version
}

func parameterization(pkg *model.Package, runtime plan.Runtime) []assignment {
	base := pkg.Parameterization
	if base == nil {
		return nil
	}
	arguments := []assignment{
		{"base_provider_name", printer.Quote(base.BaseName)},
		{"base_provider_version", printer.Quote(base.BaseVersion)},
		{"base_provider_download_url", "_PLUGIN_DOWNLOAD_URL"},
		{"package_name", printer.Quote(pkg.Name)},
		{"package_version", "get_version()"},
		{"base64_parameter", printer.Quote(base64.StdEncoding.EncodeToString(base.Parameter))},
	}
	if runtime.Has(features.Extension) {
		arguments = append(arguments, assignment{"extension", literal(base.Extension)})
	}
	return arguments
}
