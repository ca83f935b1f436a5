package plan

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Plugin tells the engine which provider an SDK needs. It is the content of pulumi-plugin.json,
// and of "pulumi" in package.json.
type Plugin struct {
	Resource         bool       `json:"resource"`
	Name             string     `json:"name,omitempty"`
	Version          string     `json:"version,omitempty"`
	Server           string     `json:"server,omitempty"`
	Parameterization *Parameter `json:"parameterization,omitempty"`
	Extension        *Parameter `json:"extensionParameterization,omitempty"`
}

// Parameter is what a base plugin needs in order to serve a parameterized package.
type Parameter struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Value   []byte `json:"value"`
}

// NewPlugin describes a package's plugin. The version is that of the SDK, or "" if it is not fixed.
func NewPlugin(pkg *model.Package, version string) Plugin {
	plugin := Plugin{Resource: true, Name: pkg.Name, Version: version, Server: pkg.PluginDownloadURL}
	base := pkg.Parameterization
	if base == nil {
		return plugin
	}
	plugin.Name = base.BaseName
	plugin.Version = base.BaseVersion
	parameter := &Parameter{Name: pkg.Name, Version: pkg.Version, Value: base.Parameter}
	if base.Extension {
		plugin.Extension = parameter
	} else {
		plugin.Parameterization = parameter
	}
	return plugin
}

// FixedVersion returns the version to write into an SDK, or "" if its publisher sets one later.
func FixedVersion(pkg *model.Package, respectSchemaVersion bool) string {
	if respectSchemaVersion || pkg.SupportPack {
		return pkg.Version
	}
	return ""
}

// JSON returns a file that holds a value made of strings, booleans, slices, maps and structs.
func JSON(path string, value any) File {
	return File{Path: path, Print: func(p *printer.Printer) { PrintJSON(p, value) }}
}

// PrintJSON prints a value as [JSON] does.
func PrintJSON(p *printer.Printer, value any) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "    ")
	_ = encoder.Encode(value) // Such values always encode.
	p.Raw(text.String())
}

// PackageName declares one of the names of the package itself.
func PackageName(pkg *model.Package, role api.Role, name string) *api.Decl {
	return &api.Decl{Key: api.KeyOf(pkg, role), Kind: api.PackageDecl, Name: name}
}

// GitAttributes returns the file that makes GitHub fold an SDK in pull requests.
func GitAttributes() File { return gitFile(".gitattributes", "* linguist-generated") }

// GitIgnore returns the file that keeps what a build leaves out of git.
func GitIgnore(patterns ...string) File { return gitFile(".gitignore", patterns...) }

func gitFile(name string, lines ...string) File {
	file := Text(name, "# "+printer.Notice+"\n"+strings.Join(lines, "\n")+"\n")
	file.Placeholder = true
	return file
}

const readmeNotice = "<!-- " + printer.Notice + " Without this line the file is yours, and gen leaves it alone. -->"

// Readme returns a README with the given text. Without one, it has the package's description and attribution.
// It also adds a signature to the SDK, by which an earlier README with that text counts as generated.
func (s *SDK) Readme(path string, pkg *model.Package, text string) File {
	page := func() string {
		if text != "" {
			return s.Descriptions.Text(text)
		}
		description := s.Descriptions.Text(pkg.Description)
		return strings.TrimSpace(description + "\n\n" + s.Descriptions.Text(pkg.Attribution))
	}
	// A README that says only what the schema does is a generator's, even without a notice.
	s.OwnSignatures = append(s.OwnSignatures, Signature{Name: "README.md", Matches: func(content string) bool {
		texts := []string{"", text, pkg.Description, pkg.Description + " " + pkg.Attribution, page()}
		return slices.ContainsFunc(texts, HasWords(content))
	}})
	return File{Path: path, Placeholder: true, Print: func(p *printer.Printer) {
		p.Line(readmeNotice)
		if body := page(); body != "" {
			p.Blank()
			p.Raw(body + "\n")
		}
	}}
}
