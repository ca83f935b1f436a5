package toolchain

import (
	"cmp"
	"encoding/xml"
	"path/filepath"
	"strings"
	"testing"
)

// csproj holds the compiler settings of a C# project file.
// It ignores the file's conditions, which tests/dotnetsdk checks with MSBuild.
type csproj struct {
	// name is the name of both the assembly and the NuGet package.
	name            string
	TargetFramework string   `xml:"PropertyGroup>TargetFramework"`
	LangVersion     string   `xml:"PropertyGroup>LangVersion"`
	Nullable        string   `xml:"PropertyGroup>Nullable"`
	AssemblyName    string   `xml:"PropertyGroup>AssemblyName"`
	RootNamespace   string   `xml:"PropertyGroup>RootNamespace"`
	NoWarn          []string `xml:"PropertyGroup>NoWarn"`
	Resources       []item   `xml:"ItemGroup>EmbeddedResource"`
	Packages        []item   `xml:"ItemGroup>PackageReference"`
}

type item struct {
	Include     string `xml:",attr"`
	LogicalName string `xml:",attr"`
}

func readCsproj(t testing.TB, dir string) *csproj {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*.csproj"))
	if len(paths) != 1 {
		t.Fatalf("%s has %d project files", dir, len(paths))
	}
	p := &csproj{}
	content := read(t, paths[0])
	if err := xml.Unmarshal([]byte(content), p); err != nil {
		t.Fatalf("%s: %v", paths[0], err)
	}
	if p.TargetFramework != TargetFramework || p.Nullable != "enable" {
		t.Fatalf("%s: the tests compile for %s with Nullable enabled, and it says %q and %q",
			paths[0], TargetFramework, p.TargetFramework, p.Nullable)
	}
	file := strings.TrimSuffix(filepath.Base(paths[0]), ".csproj")
	p.name = cmp.Or(p.AssemblyName, file)
	p.RootNamespace = cmp.Or(p.RootNamespace, file)
	return p
}

// silenced returns the compiler's warnings that the project turns off, each as CS and its number.
func (p *csproj) silenced() []string {
	ids := []string{}
	for id := range strings.SplitSeq(strings.Join(p.NoWarn, ";"), ";") {
		ids = append(ids, "CS"+strings.TrimPrefix(id, "CS"))
	}
	return ids
}

// embedded returns the files to embed, by the names under which code finds them.
func (p *csproj) embedded(dir string) map[string]string {
	files := map[string]string{}
	for _, resource := range p.Resources {
		name := cmp.Or(resource.LogicalName, p.RootNamespace+"."+resource.Include)
		files[name] = filepath.Join(dir, resource.Include)
	}
	return files
}
