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
		const pom = "../tests/toolchain/pins/java/pom.xml"
		translator := filepath.Join(cache, "javaprogram")
		err := run("", "go", "build", "-modfile", "java.mod", "-o", translator, "conformance/javaprogram/main.go")
		if err != nil {
			return err
		}
		return run("", "mvn", "--quiet", "--batch-mode", "--file", pom, copyDependencies,
			"-DoutputDirectory="+filepath.Join(cache, "lib"), "-DmarkersDirectory="+cache)
	})
}

var (
	gradleProject = regexp.MustCompile(`rootProject\.name = "(.+\.(.+))"`)
	// gradleVersion finds the version in our build file, and in Pulumi's.
	gradleVersion = regexp.MustCompile(`(?:getOrElse\(|\? )"(\d[^"]*)"`)
)

// pack compiles an SDK, and adds the version.txt that Gradle would write.
// It also adds a pulumi-plugin.json with that version, for [pluginOf] to find.
func (t javaTools) pack(h *host, folder string) (string, error) {
	name := gradleProject.FindSubmatch(readFile(folder, "settings.gradle"))
	version := string(gradleVersion.FindSubmatch(readFile(folder, "build.gradle"))[1])
	resources := strings.ReplaceAll(string(name[1]), ".", "/")
	found := plugin.PulumiPluginJSON{Name: string(name[2])}
	// Pulumi's SDKs have no plugin.json until Gradle builds them.
	if content, err := os.ReadFile(filepath.Join(folder, "src/main/resources", resources, "plugin.json")); err == nil {
		found = must(decode[plugin.PulumiPluginJSON](content))
	}
	if found.Version == "" {
		found.Version = version
	}
	classes := filepath.Join(folder, "classes")
	// Our SDKs keep the rules of their inputs among the resources. Pulumi's SDKs have no such folder.
	err := os.CopyFS(classes, os.DirFS(filepath.Join(folder, "src/main/resources")))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if err := t.build(h, folder); err != nil {
		return "", err
	}
	description := must(json.Marshal(found))
	return classes, errors.Join(
		write(filepath.Join(classes, resources, "version.txt"), version),
		write(filepath.Join(classes, "pulumi-plugin.json"), string(description)))
}

// program ignores the program that the host has bound, because the translator must bind it with its own, older Pulumi.
func (javaTools) program(h *host, folder string, project project, _ *pcl.Program) error {
	programFolder := filepath.Join(folder, project.Main)
	project.Runtime = workspace.NewProjectRuntimeInfo("java", nil)
	translator := filepath.Join(h.cache, "javaprogram")
	return errors.Join(
		os.MkdirAll(programFolder, 0o755),
		project.Save(filepath.Join(folder, "Pulumi.yaml")),
		run("", translator, h.request.SourceDirectory, h.request.LoaderTarget, programFolder))
}

func (t javaTools) build(h *host, folder string) error {
	command := []string{"javac", "-J-XX:TieredStopAtLevel=1", "-proc:none", "-encoding", "UTF-8"}
	command = append(command, "-cp", t.classPath(h), "-d", "classes")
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
	jvm := []string{"java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8"}
	return append(jvm, "-cp", t.classPath(h), "generated_program.App"), runEnvironment(h, r)
}
