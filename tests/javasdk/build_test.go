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

var builds = flag.Bool("builds", false, "also build and publish with Maven, and with the oldest and the newest Gradle")

const hostileText = "Has \"quotes\", 'ticks', $dollars, ${System.exit(3)}, <tags> & \\u000a, /$ and é."

func hostileSchema(t *testing.T, buildFiles string) string {
	return write(t, "odd-name", object{
		"description": hostileText,
		"license":     hostileText,
		"publisher":   hostileText,
		"repository":  "https://example.com/$a?b&c",
		"resources":   object{"odd-name:index:Thing": object{"description": hostileText}},
		"language":    object{"java": object{"buildFiles": buildFiles, "gradleTest": "JUnitPlatform"}},
	})
}

// This test compiles nothing and needs no network. tests/engine builds and publishes with the newest Gradle.
func TestTheOldestGradleTakesTheReleasesVersion(t *testing.T) {
	sdk := generate(t, hostileSchema(t, "gradle-nexus"))
	toolchain.OldestGradle(t, sdk, []string{"PACKAGE_VERSION=2.5.0", "PUBLISH_REPO_URL=file://" + t.TempDir()},
		"--offline", "processResources", "generatePomFileForMainPublicationPublication")
	built := golden.Read(t, filepath.Join(sdk, "build"))
	if got := built["resources/main/com/pulumi/odd-name/version.txt"]; got != "2.5.0" {
		t.Errorf("version.txt has %q, want 2.5.0", got)
	}
	pom := built["publications/mainPublication/pom-default.xml"]
	if !strings.Contains(pom, "<version>2.5.0</version>") {
		t.Errorf("the POM lacks the version 2.5.0:\n%s", pom)
	}
}

func TestMavenKeepsTextAndShipsTheVersion(t *testing.T) {
	needBuilds(t)
	sdk := generate(t, hostileSchema(t, "maven"))
	toolchain.Run(t, sdk, "mvn", "--quiet", "--batch-mode", "package")
	description := strings.ReplaceAll(hostileText, "${", "$ {")
	jarStem := filepath.Join(sdk, "target", "odd-name-1.0.0")
	checkArtifact(t, jarStem, filepath.Join(sdk, "pom.xml"), "1.0.0", description)
}

func needBuilds(t *testing.T) {
	t.Helper()
	if !*builds {
		t.Skip("this is for make exhaustive")
	}
}

func checkArtifact(t *testing.T, stem, pomPath, version, description string) {
	t.Helper()
	var pom struct {
		Description string `xml:"description"`
	}
	content := golden.Read(t, filepath.Dir(pomPath))[filepath.Base(pomPath)]
	if err := xml.Unmarshal([]byte(content), &pom); err != nil || pom.Description != description {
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
