package python

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These are the two kinds of manifest.
const (
	pyproject   = "pyproject.toml"
	setupScript = "setup.py"
)

// packaging fills the templates of the files that make the sources a package.
type packaging struct {
	Package *model.Package
	// Distribution is the name that is installed, and Root is the name that is imported.
	Distribution, Root string
	// Version is spelled as PEP 440 asks.
	Version string
	// VersionIsFixed is set if the SDK asks for the plugin of the schema's version, whichever version is installed.
	VersionIsFixed bool
	// VersionInCode is the plugin's version, if the helpers may state it. There no tool that bundles programs loses it.
	VersionInCode  string
	IsLocal        bool
	PythonVersions string
	Requirements   []requirement
	// HasExtensions is set if the runtime accepts the argument "extension" when a package is registered.
	HasExtensions bool
	// HasListInUnion is set if the SDK has to patch the runtime, which cannot send or read a list for a union.
	// That is assumed of a package that refers to others, since its classes can then hold theirs.
	HasListInUnion bool

	sdk *plan.SDK
}

// Summary returns the package's description as one line. Its markup can be resolved only when the SDK is printed.
func (k *packaging) Summary() string { return k.sdk.Descriptions.Line(k.Package.Description) }

func (p *planner) addPackaging() {
	p.checkManifest()
	version := plan.FixedVersion(p.pkg, p.options.RespectSchemaVersion || p.run.Local)
	listInUnion := firstListInUnion(p.pkg)
	data := &packaging{
		Package:        p.pkg,
		Distribution:   p.distribution,
		Root:           p.root,
		Version:        pep440(cmp.Or(version, "0.0.0")),
		VersionIsFixed: version != "" && p.pkg.SupportPack,
		IsLocal:        p.run.Local,
		PythonVersions: cmp.Or(p.options.PythonRequires, rangesFor(p.runtime).python),
		Requirements:   p.planRequirements(),
		HasExtensions:  p.runtime.Has(features.Extension),
		HasListInUnion: listInUnion != nil || len(p.pkg.Referenced) > 0,
		sdk:            p.sdk,
	}
	if p.run.Local || p.pkg.Parameterization != nil {
		data.VersionInCode = version
	}
	p.sdk.Version = version
	p.sdk.Minimums = data.minimums()
	p.sdk.TieMinimums(p.distributionOf)
	manifest := templates.File(p.manifest(), notice, data)
	if p.run.Local && manifest.Path == pyproject {
		manifest.Supersedes = setupScript
	}
	distribution := plan.PackageName(p.pkg, api.Distribution, p.distribution)
	importName := plan.PackageName(p.pkg, api.Import, p.root)
	utilities := templates.File(p.root+"/_utilities.py", notice, data)
	utilities.NeededBy = listInUnion
	p.sdk.Add(
		utilities,
		plan.GitIgnore("__pycache__/", "*.egg-info/", ".mypy_cache/", "/bin/", "/build/", "/dist/", "/venv/"),
		manifest.Declaring(distribution, importName),
	)
	p.sdk.Add(
		p.sdk.Readme("README.md", p.pkg, p.options.Readme),
		p.sdk.Readme(p.root+"/README.md", p.pkg, p.options.Readme),
		plan.JSON(p.root+"/pulumi-plugin.json", plan.NewPlugin(p.pkg, version)),
		plan.Text(p.root+"/py.typed", ""),
		plan.GitAttributes(),
	)
}

// manifest returns the name of the file that describes the distribution. A local SDK has a pyproject.toml, which uv
// needs, unless that file would override a hand-written setup.py.
func (p *planner) manifest() string {
	if p.options.PyProject.Enabled || p.run.Local && !slices.Contains(p.run.Overlays, setupScript) {
		return pyproject
	}
	return setupScript
}

// minimums returns what the SDK's users must have, and where either kind of manifest states each version.
func (k *packaging) minimums() []plan.Minimum {
	manifests := []string{pyproject, setupScript}
	minimums := []plan.Minimum{{
		Name:    "Python",
		Range:   k.PythonVersions,
		Setting: plan.NewSetting(`(?:requires-python|python_requires) ?= ?["']([^"']*)`, manifests...),
	}}
	for _, required := range k.Requirements {
		minimums = append(minimums, plan.Minimum{
			Name:      required.name,
			Range:     required.versions,
			Setting:   plan.NewSetting(`["']`+regexp.QuoteMeta(required.name)+` ?([<>=~][^"']*)`, manifests...),
			IsRuntime: required.name == "pulumi",
		})
	}
	return minimums
}

var (
	knownPrerelease = regexp.MustCompile(`^(?:(a|b|rc)(?:lpha|eta)?\.?(\d+))?\.?(?:post\.?(\d+))?\.?(?:dev\.?(\d+))?$`)
	notAlphanumeric = regexp.MustCompile(`[^A-Za-z0-9]+`)
)

// pep440 spells a semantic version for Python. What PEP 440 has no place for goes in the local part, after a "+".
func pep440(semanticVersion string) string {
	version, local, _ := strings.Cut(semanticVersion, "+")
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
