package nodejs

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// manifest is the content of package.json.
type manifest struct {
	Name             string            `json:"name"`
	Version          string            `json:"version,omitempty"`
	Description      string            `json:"description,omitempty"`
	Keywords         []string          `json:"keywords,omitempty"`
	Homepage         string            `json:"homepage,omitempty"`
	Repository       string            `json:"repository,omitempty"`
	License          string            `json:"license,omitempty"`
	Type             string            `json:"type,omitempty"`
	Main             string            `json:"main,omitempty"`
	Scripts          map[string]string `json:"scripts,omitempty"`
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
	// IsBuilt is set if the SDK is JavaScript, which needs a helper in place of "export *".
	IsBuilt bool
}

// addPackaging adds the files that make the sources a package. It must come last, as tsconfig.json lists the sources.
func (p *planner) addPackaging() {
	p.addUtilities()
	p.checkPackageName()
	p.sdk.Version = plan.FixedVersion(p.pkg, p.options.RespectSchemaVersion || p.run.Local)
	m := p.planManifest(p.sdk.Version)
	p.sdk.Minimums = m.minimums()
	p.sdk.TieMinimums(p.dependencyName)
	distribution := plan.PackageName(p.pkg, api.Distribution, m.Name)
	importName := plan.PackageName(p.pkg, api.Import, m.Name)
	manifestFile := p.manifestFile(m).Declaring(distribution, importName)
	readme := p.sdk.Readme("README.md", p.pkg, p.options.Readme)
	if p.run.Local {
		p.sdk.BuildOverlay = buildOverlay
		p.checkExtraFiles()
		p.sdk.Add(manifestFile, readme, plan.GitAttributes(), plan.GitIgnore("node_modules/"))
		return
	}
	tsconfig := tsconfigFile(p.compiledFiles())
	p.sdk.Add(manifestFile, tsconfig, readme, plan.GitAttributes(), plan.GitIgnore("node_modules/", "/bin/"))
}

func (p *planner) addUtilities() {
	data := utilitiesData{Package: p.pkg, HasExtensions: p.runtime.Has(features.Extension), IsBuilt: p.run.Local}
	declarations := templates.File("utilities.d.ts", notice+"\n", data)
	p.addRuntimeFile(templates.File("utilities.ts", emptyModuleHeader, data), declarations)
}

// checkExtraFiles warns of the files that only tsc would find in the SDK's folder, since it does not build a local SDK.
func (p *planner) checkExtraFiles() {
	isOverlay := func(path string) bool { return slices.Contains(p.run.Overlays, path) }
	missing := slices.DeleteFunc(slices.Clone(p.options.ExtraTypeScriptFiles), isOverlay)
	if len(missing) > 0 {
		const pointer = "/language/nodejs/extraTypeScriptFiles"
		const message = "a local SDK has only the hand-written files that are overlays; add %s to --overlays"
		p.report.Warnf("unknown-option", pointer, message, english.List(missing))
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
		Dependencies:     p.planDependencies(),
		PeerDependencies: p.planPeerDependencies(),
		Resolutions:      p.options.Resolutions,
		Pulumi:           plan.NewPlugin(p.pkg, version),
	}
	if p.run.Local {
		// With a made-up version here, the engine would look for a plugin of that version.
		m.Version = version
		m.Type = "commonjs"
		m.Main = "index.js"
		return m
	}
	m.Scripts = map[string]string{"build": "tsc"}
	m.DevDependencies = map[string]string{}
	maps.Copy(m.DevDependencies, p.options.DevDependencies)
	maps.Copy(m.DevDependencies, p.planBuildTools())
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
