package setup

import (
	"fmt"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/semver"

	"github.com/sdkgen/sdkgen/gen/languages"
)

const (
	bridgeModule = "github.com/pulumi/pulumi-terraform-bridge/v3"
	// firstBridgeOnCLI is the first version of the Terraform bridge that runs "pulumi package gen-sdk".
	firstBridgeOnCLI = "v3.109.0"
)

// goSources is what a provider's own Go code says about how it generates SDKs.
type goSources struct {
	// bridgeVersion is the version of the Terraform bridge, or "" if the provider does not use it.
	bridgeVersion string
	// libraryCalls has, by program and language, the FILE:LINE at which the program calls Pulumi's generator.
	libraryCalls map[string]map[string]string
	// bridgeOverlays are the paths that the provider lists for the bridge to keep in its SDKs.
	bridgeOverlays []string
}

func readGoSources(files *repository) *goSources {
	s := &goSources{libraryCalls: map[string]map[string]string{}}
	for _, file := range files.paths() {
		switch {
		case isExample(file) || strings.HasPrefix(file, "sdk/") || strings.HasSuffix(file, "_test.go"):
		case path.Base(file) == "go.mod":
			s.readModule(file)
		case path.Ext(file) == ".go":
			text := readText(file)
			s.readLibraryCalls(file, text)
			s.readBridgeOverlays(text)
		}
	}
	return s
}

func (s *goSources) readModule(file string) {
	module, err := modfile.Parse(file, []byte(readText(file)), nil)
	if err != nil {
		return // The provider's own build says what is wrong with it.
	}
	var version string
	for _, required := range module.Require {
		if required.Mod.Path == bridgeModule {
			version = required.Mod.Version
		}
	}
	for _, replaced := range module.Replace {
		if replaced.Old.Path == bridgeModule && replaced.New.Version != "" {
			version = replaced.New.Version
		}
	}
	// Helper modules, such as a shim, can name an older bridge than the one that is built.
	if semver.Compare(version, s.bridgeVersion) > 0 {
		s.bridgeVersion = version
	}
}

func (s *goSources) hasOldBridge() bool {
	return s.bridgeVersion != "" && semver.Compare(s.bridgeVersion, firstBridgeOnCLI) < 0
}

var generatorImport = regexp.MustCompile(`^github\.com/pulumi/(?:.*/codegen/(\w+)|pulumi-(\w+)/.*/codegen)$`)

// readLibraryCalls records where a file calls Pulumi's generators.
// It names the program after the file's folder, as the go command does.
func (s *goSources) readLibraryCalls(file, text string) {
	const call = ".GeneratePackage("
	if !strings.Contains(text, call) {
		return
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), file, text, parser.ImportsOnly)
	if err != nil {
		return
	}
	program := path.Base(path.Dir(file))
	for _, imported := range parsed.Imports {
		importPath, _ := strconv.Unquote(imported.Path.Value) // The parser has checked it.
		parts := generatorImport.FindStringSubmatch(importPath)
		if parts == nil || languages.Named(parts[1]+parts[2]) == nil {
			continue
		}
		// A package's name may differ from its folder, so without an alias any qualifier counts.
		var qualifier string
		if imported.Name != nil {
			qualifier = imported.Name.Name
		}
		before, _, isCalled := strings.Cut(text, qualifier+call)
		if !isCalled {
			continue
		}
		if s.libraryCalls[program] == nil {
			s.libraryCalls[program] = map[string]string{}
		}
		language := languages.Named(parts[1] + parts[2])
		s.libraryCalls[program][language.Name] = fmt.Sprintf("%s:%d", file, 1+strings.Count(before, "\n"))
	}
}

func (s *goSources) isGenerator(program string) bool { return s.libraryCalls[program] != nil }

var (
	overlayList  = regexp.MustCompile(`DestFiles:\s*\[\]string\{[^}]*\}`)
	quotedString = regexp.MustCompile(`"([^"]+)"`)
)

func (s *goSources) readBridgeOverlays(text string) {
	if !strings.Contains(text, "DestFiles") {
		return
	}
	for _, list := range overlayList.FindAllString(text, -1) {
		for _, parts := range quotedString.FindAllStringSubmatch(list, -1) {
			s.bridgeOverlays = append(s.bridgeOverlays, parts[1])
		}
	}
}
