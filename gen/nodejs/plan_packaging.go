package nodejs

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// manifest is the content of package.json.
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

// utilitiesData fills the template of utilities.ts.
type utilitiesData struct {
	Package *model.Package
	// HasExtensions is set if the runtime accepts the argument "extension" when a package is registered.
	HasExtensions bool
}

// addPackaging adds the files that make the sources a package. It must come last, as tsconfig.json lists the sources.
func (p *planner) addPackaging() {
	utilities := utilitiesData{Package: p.pkg, HasExtensions: p.runtime.Has(features.Extension)}
	p.sdk.Add(templates.File("utilities.ts", emptyModuleHeader, utilities))
	p.checkPackageName()
	p.sdk.Version = plan.FixedVersion(p.pkg, p.options.RespectSchemaVersion || p.run.Local)
	m := p.planManifest(p.sdk.Version)
	p.sdk.Minimums = m.minimums()
	p.sdk.TieMinimums(p.dependencyName)
	distribution := plan.PackageName(p.pkg, api.Distribution, m.Name)
	importName := plan.PackageName(p.pkg, api.Import, m.Name)
	p.sdk.Add(
		p.manifestFile(m).Declaring(distribution, importName),
		tsconfigFile(p.compiledFiles()),
		p.sdk.Readme("README.md", p.pkg, p.options.Readme),
		plan.GitAttributes(),
		plan.GitIgnore("node_modules/", "/bin/"),
	)
	if p.run.Local {
		p.sdk.Add(templates.File("scripts/postinstall.js", notice+"\n", nil))
	}
}

// compiledFiles maps the path of each file to compile to the element that the file is for.
// These are the hand-written sources and all files planned so far.
func (p *planner) compiledFiles() map[string]model.Element {
	files := map[string]model.Element{}
	for _, path := range slices.Concat(p.options.ExtraTypeScriptFiles, p.run.Overlays) {
		if strings.HasSuffix(path, ".ts") {
			files[path] = p.pkg
		}
	}
	for _, source := range p.sdk.Files {
		files[source.Path] = source.Of
	}
	return files
}

func (p *planner) planManifest(version string) manifest {
	m := manifest{
		Name:             p.npmName(),
		Version:          cmp.Or(version, "${VERSION}"),
		Description:      p.options.PackageDescription,
		Keywords:         p.pkg.Keywords,
		Homepage:         p.pkg.Homepage,
		Repository:       p.pkg.Repository,
		License:          p.pkg.License,
		Scripts:          map[string]string{"build": "tsc"},
		Dependencies:     p.planDependencies(),
		DevDependencies:  map[string]string{},
		PeerDependencies: p.planPeerDependencies(),
		Resolutions:      p.options.Resolutions,
		Pulumi:           plan.NewPlugin(p.pkg, version),
	}
	maps.Copy(m.DevDependencies, p.options.DevDependencies)
	if !p.run.Local {
		maps.Copy(m.DevDependencies, p.planBuildTools())
		return m
	}
	// Whoever installs a local package also builds it, and npm does not give them its devDependencies.
	for tool, versions := range p.planBuildTools() {
		m.Dependencies[tool] = versions
		delete(m.DevDependencies, tool)
	}
	m.Version = cmp.Or(version, "0.0.0")
	m.Main = "bin/index.js"
	m.Scripts["postinstall"] = "node ./scripts/postinstall.js"
	return m
}

// validPackageName allows capitals, because npm allows them in packages that exist already.
var validPackageName = regexp.MustCompile(`^(@[\w~-][\w.~-]*/[\w.~-]+|[A-Za-z0-9~-][\w.~-]*)$`)

func (p *planner) checkPackageName() {
	if name := p.options.PackageName; name != "" && !validPackageName.MatchString(name) {
		const pointer = "/language/nodejs/packageName"
		p.report.Errorf("invalid-option", pointer, `packageName %q is no npm name, such as "@acme/shop"`, name)
	}
}
