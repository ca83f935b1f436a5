package nodejs

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// manifest is package.json.
type manifest struct {
	Name             string            `json:"name"`
	Version          string            `json:"version"`
	Description      string            `json:"description,omitempty"`
	Keywords         []string          `json:"keywords,omitempty"`
	Homepage         string            `json:"homepage,omitempty"`
	Repository       string            `json:"repository,omitempty"`
	License          string            `json:"license,omitempty"`
	Main             string            `json:"main,omitempty"`
	Scripts          map[string]string `json:"scripts"`
	Dependencies     map[string]string `json:"dependencies"`
	DevDependencies  map[string]string `json:"devDependencies,omitempty"`
	PeerDependencies map[string]string `json:"peerDependencies,omitempty"`
	Resolutions      map[string]string `json:"resolutions,omitempty"`
	Pulumi           plan.Plugin       `json:"pulumi"`
}

// addPackaging adds the files that make the sources a package. It comes last, as tsconfig.json lists the sources.
func (p *planner) addPackaging() {
	printUtilities := func(w writer, _ *file) { w.utilities(p.pkg, p.runtime) }
	addSource(p, "utilities.ts", 0, func(f *file) *file { return f }, printUtilities)
	sources := slices.Concat(p.options.ExtraTypeScriptFiles, p.run.Overlays)
	sources = slices.DeleteFunc(sources, func(path string) bool { return !strings.HasSuffix(path, ".ts") })
	for _, source := range p.sdk.Files {
		sources = append(sources, source.Path)
	}
	p.checkPackageName()
	m := p.planManifest()
	p.sdk.Minimums = []plan.Minimum{{
		Name:      pulumiPackage,
		Range:     cmp.Or(m.Dependencies[pulumiPackage], m.PeerDependencies[pulumiPackage]),
		Setting:   runtimeSetting,
		IsRuntime: true,
	}}
	p.sdk.Add(
		plan.File{Path: "package.json", Print: func(out *printer.Printer) { writer{Printer: out, markup: p.sdk.Descriptions}.manifest(m) }}.
			Declaring(plan.PackageName(p.pkg, api.Distribution, m.Name), plan.PackageName(p.pkg, api.Import, m.Name)),
		plan.File{Path: "tsconfig.json", Print: func(out *printer.Printer) { writer{Printer: out}.tsconfig(sources) }},
		p.sdk.Readme("README.md", p.pkg, p.options.Readme),
		plan.GitAttributes(),
		plan.GitIgnore("node_modules/", "/bin/"),
	)
	if p.run.Local {
		p.sdk.Add(plan.Text("scripts/postinstall.js", "// "+printer.Notice+"\n\n"+runtimeText("postinstall.js")))
	}
}

func (p *planner) planManifest() manifest {
	version := plan.FixedVersion(p.pkg, p.options.RespectSchemaVersion || p.run.Local)
	p.sdk.Version = version
	m := manifest{
		Name: p.npmName(), Version: cmp.Or(version, "${VERSION}"), Description: p.options.PackageDescription,
		Keywords: p.pkg.Keywords, Homepage: p.pkg.Homepage, Repository: p.pkg.Repository, License: p.pkg.License,
		Scripts: map[string]string{"build": "tsc"}, Dependencies: p.planDependencies(), DevDependencies: map[string]string{},
		PeerDependencies: maps.Clone(p.options.PeerDependencies), Resolutions: p.options.Resolutions, Pulumi: plan.NewPlugin(p.pkg, version),
	}
	lowest := rangesFor(p.runtime)
	if versions, isPeer := m.PeerDependencies[pulumiPackage]; isPeer {
		m.PeerDependencies[pulumiPackage] = plan.AtLeast(versions, lowest.pulumi)
	}
	maps.Copy(m.DevDependencies, p.options.DevDependencies)
	buildTools := m.DevDependencies
	if p.run.Local {
		// Whoever installs a local package builds it, and npm gives them no devDependencies.
		m.Version, m.Main, buildTools = cmp.Or(version, "0.0.0"), "bin/index.js", m.Dependencies
		m.Scripts["postinstall"] = "node ./scripts/postinstall.js"
	}
	delete(m.DevDependencies, "typescript")
	delete(m.DevDependencies, "@types/node")
	typeScript := plan.AtLeast(p.options.DevDependencies["typescript"], lowest.typeScript)
	buildTools["typescript"] = cmp.Or(p.options.TypeScriptVersion, typeScript)
	nodeTypes := cmp.Or(p.options.DevDependencies["@types/node"], usualNodeTypes)
	buildTools["@types/node"] = plan.AtLeast(nodeTypes, lowest.nodeTypes)
	return m
}

// npmNames has capitals too, which npm allows in packages that exist already.
var npmNames = regexp.MustCompile(`^(@[\w~-][\w.~-]*/[\w.~-]+|[A-Za-z0-9~-][\w.~-]*)$`)

func (p *planner) checkPackageName() {
	if name := p.options.PackageName; name != "" && !npmNames.MatchString(name) {
		p.report.Errorf("invalid-option", "/language/nodejs/packageName", `packageName %q is no npm name, such as "@acme/shop"`, name)
	}
}

// planDependencies lists every package that the SDK imports. The schema's options have the last word.
func (p *planner) planDependencies() map[string]string {
	dependencies := map[string]string{}
	listed := map[string]string{}
	for _, dependency := range p.pkg.Dependencies {
		listed[dependency.Name] = cmp.Or(dependency.Version, "*")
	}
	for _, pkg := range p.pkg.Referenced {
		other := p.NamesOfPackage(pkg)
		versions := cmp.Or(p.options.Dependencies[other.npmName()], listed[pkg.Name], "^"+cmp.Or(pkg.Version, "0.0.0"))
		if p.options.ProviderNameToModuleName[pkg.Name] == "" && p.specifierOf(other) != other.npmName() {
			versions = "npm:" + other.npmName() + "@" + versions
		}
		dependencies[p.specifierOf(other)] = versions
		delete(listed, pkg.Name)
	}
	for _, dependency := range p.pkg.Dependencies {
		name := "@pulumi/" + dependency.Name
		if dependency.Package != nil {
			name = p.NamesOfPackage(dependency.Package).npmName()
		}
		if versions, isLeft := listed[dependency.Name]; isLeft {
			dependencies[name] = versions
		}
	}
	maps.Copy(dependencies, p.options.Dependencies)
	dependencies[pulumiPackage] = plan.AtLeast(dependencies[pulumiPackage], rangesFor(p.runtime).pulumi)
	for peer := range p.options.PeerDependencies {
		if p.options.Dependencies[peer] == "" {
			delete(dependencies, peer)
		}
	}
	return dependencies
}
