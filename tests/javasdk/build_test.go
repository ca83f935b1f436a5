package javasdk_test

import (
	"archive/zip"
	"encoding/xml"
	"flag"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

var builds = flag.Bool("builds", false, "also build with Maven, and with Gradle under a version of its own")

const hostileText = "Has \"quotes\", 'ticks', $dollars, ${System.exit(3)}, <tags> & \\u000a, /$ and é."

func hostileSchema(t *testing.T, buildFiles string) string {
	return write(t, "odd-name", object{
		"description": hostileText, "license": hostileText, "publisher": hostileText, "repository": "https://example.com/$a?b&c",
		"resources": object{"odd-name:index:Thing": object{"description": hostileText}},
		"language":  object{"java": object{"buildFiles": buildFiles, "gradleTest": "JUnitPlatform"}},
	})
}

// tests/engine builds and publishes with Gradle on every run.
func TestBuildsKeepTextAndShipTheirVersion(t *testing.T) {
	if !*builds {
		t.Skip("this is for make exhaustive")
	}
	t.Run("gradle", func(t *testing.T) {
		repository := t.TempDir()
		toolchain.Gradle(t, generate(t, hostileSchema(t, "gradle")), []string{"PACKAGE_VERSION=2.5.0", "PUBLISH_REPO_URL=file://" + repository}, "publish")
		stem := filepath.Join(repository, "com", "pulumi", "odd-name", "2.5.0", "odd-name-2.5.0")
		checkArtifact(t, stem, stem+".pom", "2.5.0", hostileText)
	})
	t.Run("maven", func(t *testing.T) {
		sdk := generate(t, hostileSchema(t, "maven"))
		toolchain.Run(t, sdk, "mvn", "--quiet", "--batch-mode", "package")
		checkArtifact(t, filepath.Join(sdk, "target", "odd-name-1.0.0"), filepath.Join(sdk, "pom.xml"), "1.0.0", strings.ReplaceAll(hostileText, "${", "$ {"))
	})
}

func checkArtifact(t *testing.T, stem, pomPath, version, description string) {
	t.Helper()
	var pom struct {
		Description string `xml:"description"`
	}
	if err := xml.Unmarshal([]byte(golden.Read(t, filepath.Dir(pomPath))[filepath.Base(pomPath)]), &pom); err != nil || pom.Description != description {
		t.Errorf("the POM has the description %q (%v), want %q", pom.Description, err, description)
	}
	if got := inJar(t, stem+".jar", "com/pulumi/odd-name/version.txt"); got != version {
		t.Errorf("version.txt has %q, want %q", got, version)
	}
	for jar, entry := range map[string][2]string{
		".jar":         {"com/pulumi/odd-name/plugin.json", `"name": "odd-name"`},
		"-sources.jar": {"com/pulumi/oddname/Thing.java", "public class Thing"},
		"-javadoc.jar": {"com/pulumi/oddname/Thing.html", "&lt;tags&gt; &amp;"},
	} {
		if !strings.Contains(inJar(t, stem+jar, entry[0]), entry[1]) {
			t.Errorf("%s in %s lacks %s", entry[0], jar, entry[1])
		}
	}
}

func inJar(t *testing.T, path, name string) string {
	t.Helper()
	jar, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer jar.Close()
	content, err := fs.ReadFile(jar, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
