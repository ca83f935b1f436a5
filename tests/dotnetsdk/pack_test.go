// Package dotnetsdk_test checks what only the .NET SDKs have: their ways with inputs, and a project file to pack.
package dotnetsdk_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

const program = `return await Pulumi.Deployment.RunAsync(() => {
    new Pulumi.Shelf.Shelf("shelf", new() { Thing = new Smith.OddName.Thing("thing") });
});`

const laterRuntime = "3.100.0"

// oldestRuntime finds the lowest runtime that a project allows. NuGet warns if no feed has exactly that version.
var oldestRuntime = regexp.MustCompile(`Include="Pulumi" Version="\[([\d.]+),`)

// The first SDK is built as a provider's Makefile builds it: with a version.txt and a logo, and taking the package
// that `dotnet build` leaves. Its project file is changed to need a later runtime. The second SDK takes its version
// from the schema, has no logo, uses a type of the first, and is packed by the oldest .NET SDK.
func TestSDKsPackAsTheyAre(t *testing.T) {
	odd := generate(t, "packages/odd-name-2.5.0.json", "--version", "2.0.0-alpha.0+dev")
	shelf := generate(t, "shelf.yaml")
	oldest := oldestRuntime.FindStringSubmatch(golden.Read(t, odd)["Smith.OddName.csproj"])[1]
	oldFeed := toolchain.StandInFeed(t, oldest)
	laterFeed := toolchain.StandInFeed(t, laterRuntime)
	project := toolchain.NewProject(t, "dotnet", odd, shelf)
	raised := strings.Replace(golden.Read(t, odd)["Smith.OddName.csproj"], oldest, laterRuntime, 1)
	golden.Tree{"version.txt": "2.5.0\n", "logo.png": logo(t), "Smith.OddName.csproj": raised}.Write(t, odd)

	toolchain.Output(t, toolchain.MSBuild(t, odd, "build", "-warnaserror", "--source", laterFeed))
	built := filepath.Join(odd, "bin", "Debug")
	toolchain.Output(t, toolchain.OldestMSBuild(t, shelf, "pack", "-warnaserror", "--output", shelf,
		"--source", oldFeed, "--source", laterFeed, "--source", built))
	packages := []golden.Tree{
		unzip(t, filepath.Join(built, "Smith.OddName.2.5.0.nupkg")),
		unzip(t, filepath.Join(shelf, "Pulumi.Shelf.3.0.0-alpha.1.nupkg")),
	}

	checkPackage(t, packages[0], "Smith.OddName", "odd-name", metadata{
		Version: "2.5.0", Icon: "logo.png", Authors: "Smith & <Sons>", License: "Apache-2.0",
		Description:  `Has "quotes", 'ticks', $(Configuration), @(Compile), %41; <tags> & é.`,
		Dependencies: []dependency{{"Pulumi"}},
	})
	checkPackage(t, packages[1], "Pulumi.Shelf", "shelf", metadata{
		Version: "3.0.0-alpha.1", Authors: "Shelving Ltd", Description: "Holds things.",
		Dependencies: []dependency{{"Pulumi"}, {"Smith.OddName"}},
	})
	got := versionsSent(t, project, packages)
	if want := []string{"3.0.0-alpha.1", "2.5.0"}; !slices.Equal(got, want) {
		t.Errorf("the packed assemblies send the versions %q, want %q", got, want)
	}
}

func generate(t *testing.T, schema string, flags ...string) string {
	t.Helper()
	dir := toolchain.Repo("tests", "dotnetsdk", "testdata")
	flags = append(flags, "--language", "dotnet", "--schema-dir", filepath.Join(dir, "packages"))
	return filepath.Join(toolchain.Generate(t, filepath.Join(dir, schema), flags...), "dotnet")
}

func logo(t *testing.T) string {
	t.Helper()
	var content bytes.Buffer
	must(t, png.Encode(&content, image.NewGray(image.Rect(0, 0, 1, 1))))
	return content.String()
}

func unzip(t *testing.T, path string) golden.Tree {
	t.Helper()
	archive, err := zip.OpenReader(path)
	must(t, err)
	defer archive.Close()
	files := golden.Tree{}
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		must(t, err)
		files[file.Name] = string(content)
	}
	return files
}

type metadata struct {
	Version      string       `xml:"metadata>version"`
	Authors      string       `xml:"metadata>authors"`
	Description  string       `xml:"metadata>description"`
	License      string       `xml:"metadata>license"`
	Icon         string       `xml:"metadata>icon"`
	Dependencies []dependency `xml:"metadata>dependencies>group>dependency"`
}

type dependency struct {
	ID string `xml:"id,attr"`
}

// checkPackage checks a package's metadata, documentation and logo.
// It also checks the two files in content/ from which the Pulumi CLI learns of the package's plugin.
func checkPackage(t *testing.T, files golden.Tree, id, plugin string, want metadata) {
	t.Helper()
	var got metadata
	must(t, xml.Unmarshal([]byte(files[id+".nuspec"]), &got))
	slices.SortFunc(got.Dependencies, func(a, b dependency) int { return strings.Compare(a.ID, b.ID) })
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s.nuspec (-want +got):\n%s", id, diff)
	}
	var described struct {
		Resource bool
		Name     string
	}
	err := json.Unmarshal([]byte(files["content/pulumi-plugin.json"]), &described)
	if err != nil || !described.Resource || described.Name != plugin {
		t.Errorf("%s describes its plugin as %+v (%v)", id, described, err)
	}
	if version := strings.TrimSpace(files["content/version.txt"]); version != want.Version {
		t.Errorf("%s has the version.txt %q", id, version)
	}
	if !strings.Contains(files[library(id+".xml")], "<member name=\"T:"+id+".") {
		t.Errorf("%s has no documentation", id)
	}
	if _, has := files["logo.png"]; has != (want.Icon != "") {
		t.Errorf("%s: it is %v that it has a logo", id, has)
	}
}

func library(file string) string { return "lib/" + toolchain.TargetFramework + "/" + file }

var versionLine = regexp.MustCompile(`(?m)^    version = "(.*)"$`)

// versionsSent runs the program on the assemblies that MSBuild made, and returns the versions that they send.
// Each assembly has to find the version.txt that is embedded in it.
func versionsSent(t *testing.T, project *toolchain.Project, packages []golden.Tree) []string {
	t.Helper()
	project.AddProgram("packed", program)
	project.MustBuild()
	for i, assembly := range project.Assemblies() {
		packed := packages[i][library(filepath.Base(assembly))]
		must(t, os.WriteFile(assembly, []byte(packed), 0o666))
	}
	var versions []string
	for _, match := range versionLine.FindAllStringSubmatch(wire.Sent(t, project.Command("packed")), -1) {
		versions = append(versions, match[1])
	}
	return versions
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
