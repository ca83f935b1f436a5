package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// javaTools calls javac itself, as Gradle would take most of a minute for each test.
type javaTools struct{}

func (javaTools) setUp(cache string) error {
	return once(cache, func() error {
		const copyDependencies = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
		return errors.Join(
			run("", "go", "build", "-modfile", "java.mod", "-o", filepath.Join(cache, "javaprogram"), "conformance/javaprogram/main.go"),
			run("", "mvn", "--quiet", "--batch-mode", "--file", "../tests/toolchain/pins/java/pom.xml", copyDependencies,
				"-DoutputDirectory="+filepath.Join(cache, "lib"), "-DmarkersDirectory="+cache))
	})
}

var (
	gradleProject = regexp.MustCompile(`rootProject\.name = "(.+\.(.+))"`)
	// gradleVersion finds the version in our build file, and in Pulumi's.
	gradleVersion = regexp.MustCompile(`(?:getOrElse\(|\? )"(\d[^"]*)"`)
)

// pack writes the version.txt that Gradle would, and for the runner a pulumi-plugin.json with that version.
func (t javaTools) pack(h *host, folder string) (string, error) {
	name := gradleProject.FindSubmatch(must(os.ReadFile(filepath.Join(folder, "settings.gradle"))))
	version := string(gradleVersion.FindSubmatch(must(os.ReadFile(filepath.Join(folder, "build.gradle"))))[1])
	resources := strings.ReplaceAll(string(name[1]), ".", "/")
	found := plugin.PulumiPluginJSON{Name: string(name[2])}
	// Pulumi's SDKs have none until they are built.
	if content, err := os.ReadFile(filepath.Join(folder, "src/main/resources", resources, "plugin.json")); err == nil {
		found = must(decode[plugin.PulumiPluginJSON](content))
	}
	if found.Version == "" {
		found.Version = version
	}
	classes := filepath.Join(folder, "classes")
	// Ours have the rules of their inputs among the resources, and Pulumi's have no such folder.
	err := os.CopyFS(classes, os.DirFS(filepath.Join(folder, "src/main/resources")))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	return classes, errors.Join(t.build(h, folder), write(filepath.Join(classes, resources, "version.txt"), version),
		write(filepath.Join(classes, "pulumi-plugin.json"), string(must(json.Marshal(found)))))
}

// program leaves the one that the runner has bound aside: the translator has to bind it with its own Pulumi.
func (javaTools) program(h *host, folder string, project project, _ *pcl.Program) error {
	programFolder := filepath.Join(folder, project.Main)
	project.Runtime = workspace.NewProjectRuntimeInfo("java", nil)
	return errors.Join(os.MkdirAll(programFolder, 0o755), project.Save(filepath.Join(folder, "Pulumi.yaml")),
		run("", filepath.Join(h.cache, "javaprogram"), h.request.SourceDirectory, h.request.LoaderTarget, programFolder))
}

func (t javaTools) build(h *host, folder string) error {
	command := []string{"javac", "-J-XX:TieredStopAtLevel=1", "-proc:none", "-encoding", "UTF-8", "-cp", t.classPath(h), "-d", "classes"}
	check(filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".java" {
			command = append(command, path)
		}
		return err
	}))
	return run(folder, command...)
}

func (javaTools) classPath(h *host) string {
	paths := []string{"classes", filepath.Join(h.cache, "lib", "*")}
	for _, sdk := range h.sdks {
		paths = append(paths, sdk)
	}
	return strings.Join(paths, string(os.PathListSeparator))
}

func (t javaTools) command(h *host, r *pulumirpc.RunRequest) ([]string, []string) {
	return []string{"java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-cp", t.classPath(h), "generated_program.App"}, runEnvironment(h, r)
}
