package toolchain

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

// realRuntimeVariable is the environment variable with a version of the NuGet package Pulumi.
// If it is set, the tests compile against that package in place of the stand-in.
const realRuntimeVariable = "SDKGEN_PULUMI_NUGET"

// StandIn returns the assembly of the stand-in for Pulumi's .NET runtime.
func StandIn(t testing.TB) string {
	t.Helper()
	var sources []string
	root := Repo("tests", "toolchain", "standin")
	must(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".cs" {
			sources = append(sources, path)
		}
		return err
	}))
	cache := Cached(t, "dotnet-standin", sources, func(dir string) {
		args := append([]string{"-target:library", "-langversion:" + targetCSharp}, sources...)
		findDotnet(t).csc(t, filepath.Join(dir, "Pulumi.dll"), TargetAssemblies(t), args...)
	})
	return filepath.Join(cache, "Pulumi.dll")
}

// StandInFeed returns a folder from which NuGet restores the stand-in as a version of the package Pulumi.
func StandInFeed(t testing.TB, version string) string {
	t.Helper()
	const nuspec = `<package><metadata><id>Pulumi</id><version>%s</version>` +
		`<authors>sdkgen</authors><description>A stand-in.</description></metadata></package>`
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	must(t, archive.AddFS(fstest.MapFS{
		"Pulumi.nuspec":                          {Data: fmt.Appendf(nil, nuspec, version)},
		"lib/" + TargetFramework + "/Pulumi.dll": {Data: []byte(read(t, StandIn(t)))},
	}))
	must(t, archive.Close())
	feed := t.TempDir()
	write(t, filepath.Join(feed, "Pulumi."+version+".nupkg"), content.String())
	return feed
}

// DotnetRuntime returns the folder with Pulumi.dll and its dependencies, from the stand-in or from the real package.
func DotnetRuntime(t testing.TB) string {
	t.Helper()
	version := os.Getenv(realRuntimeVariable)
	if version == "" {
		return filepath.Dir(StandIn(t))
	}
	cache := Cached(t, "dotnet-pulumi-"+version, nil, func(dir string) { RestoreRuntime(t, dir, version) })
	return filepath.Join(cache, restoredFolder)
}

const restoredFolder = "assemblies"

// RestoreRuntime gets the package Pulumi from the sources that NuGet is set up with.
// It returns a folder in dir with the package's assemblies.
func RestoreRuntime(t testing.TB, dir, version string) string {
	t.Helper()
	const project = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>%s</TargetFramework>
    <CopyLocalLockFileAssemblies>true</CopyLocalLockFileAssemblies>
  </PropertyGroup>
  <ItemGroup><PackageReference Include="Pulumi" Version="[%s]" /></ItemGroup>
</Project>`
	write(t, filepath.Join(dir, "Restored.csproj"), fmt.Sprintf(project, TargetFramework, version))
	Output(t, MSBuild(t, dir, "build", "--output", restoredFolder))
	return filepath.Join(dir, restoredFolder)
}
