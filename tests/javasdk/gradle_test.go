package javasdk_test

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/armor"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// runner runs one version of Gradle.
type runner func(t testing.TB, dir string, env []string, tasks ...string)

func TestGradleBuildsAndPublishes(t *testing.T) {
	needBuilds(t)
	for name, gradle := range map[string]runner{"oldest": toolchain.OldestGradle, "newest": toolchain.Gradle} {
		t.Run(name, func(t *testing.T) {
			sdk := generate(t, hostileSchema(t, "gradle-nexus"))
			t.Run("to a folder", func(t *testing.T) { publishToFolder(t, gradle, sdk) })
			// As in CI, the release is made in a folder that has a build of another version.
			t.Run("to Nexus", func(t *testing.T) { releaseToNexus(t, gradle, sdk) })
			t.Run("to a plain repository", func(t *testing.T) { publishWithPassword(t, gradle) })
		})
	}
	// The workflows of pulumi/ci-mgmt build with Gradle 7 on Java 11, whose javadoc has checks of its own.
	t.Run("oldest Java", func(t *testing.T) {
		sdk := generate(t, toolchain.Repo("tests", "javasdk", "testdata", "schema.yaml"))
		// The machine's own JDK downloads the dependencies, since it is the one that is set up for the network.
		toolchain.OldestGradle(t, sdk, nil, "classes")
		toolchain.OldestGradle(t, sdk, []string{toolchain.OldestJDK(t)}, "--offline", "clean", "build", "javadoc")
	})
}

// stem returns the path of a version's files in a repository, without their endings.
func stem(repository, version string) string {
	return filepath.Join(repository, "com", "pulumi", "odd-name", version, "odd-name-"+version)
}

func publishToFolder(t *testing.T, gradle runner, sdk string) {
	repository := t.TempDir()
	// CI sets a variable to "" if it has no value for it.
	env := []string{"PACKAGE_VERSION=", "PUBLISH_REPO_USERNAME=", "SIGNING_KEY="}
	env = append(env, "PUBLISH_REPO_URL=file://"+repository)
	gradle(t, sdk, env, "-Pversion=2.4.0", "build", "javadoc", "publish")
	checkArtifact(t, stem(repository, "2.4.0"), stem(repository, "2.4.0")+".pom", "2.4.0", hostileText)
}

// releaseToNexus gives the tasks and the variables of pulumi/pulumi-package-publisher.
func releaseToNexus(t *testing.T, gradle runner, sdk string) {
	server := newNexus(t)
	signer, key := newSigningKey(t, "phrase")
	env := append(server.variables(), "PUBLISH_STAGING_URL="+server.url+"/service/local/", "PACKAGE_VERSION=2.5.0",
		"SIGNING_KEY="+key, "SIGNING_KEY_ID="+signer.PrimaryKey.KeyIdShortString(), "SIGNING_PASSWORD=phrase")
	gradle(t, sdk, env, "publishToSonatype", "closeAndReleaseSonatypeStagingRepository")

	if server.state != "released" {
		t.Errorf("the staging repository is %q, want it released", server.state)
	}
	staged := stem(filepath.Join(server.save(t), "service/local/staging/deployByRepositoryId", stagingID), "2.5.0")
	checkArtifact(t, staged, staged+".pom", "2.5.0", hostileText)
	files := golden.Read(t, filepath.Dir(staged))
	for _, ending := range []string{".pom", ".jar", "-sources.jar", "-javadoc.jar"} {
		name := filepath.Base(staged) + ending
		signed := strings.NewReader(files[name])
		signature := strings.NewReader(files[name+".asc"])
		_, err := openpgp.CheckArmoredDetachedSignature(openpgp.EntityList{signer}, signed, signature, nil)
		if err != nil {
			t.Errorf("the signature of %s: %v", name, err)
		}
	}
}

// With buildFiles set to gradle, Pulumi's build publishes to any repository that takes a password.
func publishWithPassword(t *testing.T, gradle runner) {
	server := newNexus(t)
	sdk := generate(t, hostileSchema(t, "gradle"))
	// The Nexus plugin's repository has another task, so a build that chose Nexus fails before it sends anything.
	gradle(t, sdk, append(server.variables(), "PACKAGE_VERSION=2.6.0"),
		"publishMainPublicationPublicationToMavenRepository")
	published := stem(filepath.Join(server.save(t), "plain"), "2.6.0")
	checkArtifact(t, published, published+".pom", "2.6.0", hostileText)
}

// newSigningKey returns a new key, and the key's armored text, encrypted with the passphrase.
func newSigningKey(t *testing.T, passphrase string) (*openpgp.Entity, string) {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	signer, err := openpgp.NewEntity("test", "", "", nil)
	check(err)
	check(signer.EncryptPrivateKeys([]byte(passphrase), nil))
	var text bytes.Buffer
	armored, err := armor.Encode(&text, openpgp.PrivateKeyType, nil)
	check(err)
	check(signer.SerializePrivateWithoutSigning(armored, nil))
	check(armored.Close())
	return signer, text.String()
}
