package source

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver"
)

// ErrNotInstalled is in the error for a plugin that is not installed.
var ErrNotInstalled = errors.New("not installed")

var pluginSyntax = regexp.MustCompile(`^([a-zA-Z][-a-zA-Z0-9_]*)(?:@(.+))?$`)

// parsePlugin reads NAME or NAME@VERSION.
func parsePlugin(source string) (name string, version *semver.Version, ok bool) {
	match := pluginSyntax.FindStringSubmatch(source)
	if match == nil {
		return "", nil, false
	}
	if match[2] == "" {
		return match[1], nil, true
	}
	parsed, err := semver.ParseTolerant(match[2])
	return match[1], &parsed, err == nil
}

const binaryPrefix = "pulumi-resource-"

// Plugin asks a resource plugin for its schema. Without a version it picks as Pulumi does: the plugin on
// PATH, or else the newest stable version that is installed, or else the newest prerelease.
func Plugin(ctx context.Context, name string, version *semver.Version, request Request) (Text, error) {
	if binary := onPath(name); binary != "" && version == nil {
		return askProvider(ctx, binary, binary, request)
	}
	installed := installedVersions(name)
	isWanted := func(v semver.Version) bool { return len(v.Pre) == 0 }
	if version != nil {
		isWanted = version.Equals
	}
	at := slices.IndexFunc(installed, isWanted)
	if at < 0 && (version != nil || len(installed) == 0) {
		return Text{}, notInstalled(name, version, installed)
	}
	chosen := installed[max(at, 0)].String()
	dir := filepath.Join(pluginsDir(), "resource-"+name+"-v"+chosen)
	binary := binaryIn(dir, name)
	if binary == "" {
		return Text{}, fmt.Errorf("%s has no %s to run; give the output of `pulumi package get-schema` instead",
			dir, binaryPrefix+name)
	}
	text, err := askProvider(ctx, name+"@"+chosen, binary, request)
	// With parameters the plugin gives another package, which has a version of its own.
	if request.parameters() == nil {
		text.Version = chosen
	}
	return text, err
}

// askPluginInFolder gets the schema from the binary that is named after its folder.
func askPluginInFolder(ctx context.Context, dir string, request Request) (Text, error) {
	full, err := filepath.Abs(dir)
	if err != nil {
		return Text{}, fileError(dir, err)
	}
	name := strings.TrimPrefix(filepath.Base(full), binaryPrefix)
	if binary := binaryIn(full, name); binary != "" {
		return askProvider(ctx, filepath.Join(dir, filepath.Base(binary)), binary, request)
	}
	if exists(filepath.Join(dir, "PulumiPlugin.yaml")) || exists(filepath.Join(dir, "PulumiPlugin.yml")) {
		return Text{}, fmt.Errorf("%s is a plugin's source code, which only Pulumi can run; "+
			"pipe `pulumi package get-schema %[1]s` to -", dir)
	}
	return Text{}, fmt.Errorf("%s is a folder with no %s to run; "+
		"give the schema file or the provider's binary in it", dir, binaryPrefix+name)
}

// CheckInstalled returns an error unless a version of a plugin is installed.
func CheckInstalled(name string, version semver.Version) error {
	installed := installedVersions(name)
	if slices.ContainsFunc(installed, version.Equals) {
		return nil
	}
	return notInstalled(name, &version, installed)
}

func isAvailable(name string) bool { return onPath(name) != "" || len(installedVersions(name)) > 0 }

// onPath returns the binary of a plugin on PATH, or "".
func onPath(name string) string {
	if ignore := os.Getenv("PULUMI_IGNORE_AMBIENT_PLUGINS"); ignore == "1" || strings.EqualFold(ignore, "true") {
		return ""
	}
	return binaryIn("", name)
}

// binaryIn returns a plugin's binary in dir, or "". If dir is "", it searches PATH.
// It uses LookPath either way, because that tries the extensions that Windows needs.
func binaryIn(dir, name string) string {
	binary, err := exec.LookPath(filepath.Join(dir, binaryPrefix+name))
	if err != nil {
		return ""
	}
	return binary
}

func notInstalled(name string, version *semver.Version, installed []semver.Version) error {
	wanted := name
	var others string
	if version != nil {
		wanted += " " + version.String()
	}
	if len(installed) > 0 {
		others = " (it has " + strings.Trim(fmt.Sprint(installed), "[]") + ")"
	}
	return fmt.Errorf("plugin %s is %w in %s%s; run `pulumi plugin install resource %[1]s`",
		wanted, ErrNotInstalled, pluginsDir(), others)
}

func pluginsDir() string {
	home := os.Getenv("PULUMI_HOME")
	if home == "" {
		user, _ := os.UserHomeDir()
		home = filepath.Join(user, ".pulumi")
	}
	return filepath.Join(home, "plugins")
}

// installedVersions returns the installed versions of a plugin, newest first.
func installedVersions(name string) []semver.Version {
	var versions []semver.Version
	entries, _ := os.ReadDir(pluginsDir()) // A missing folder means that there are no plugins.
	for _, entry := range entries {
		text, isOfPlugin := strings.CutPrefix(entry.Name(), "resource-"+name+"-v")
		version, err := semver.Parse(text)
		// Pulumi keeps lock files beside the folders, and a ".partial" file beside an unfinished download.
		partialMarker := filepath.Join(pluginsDir(), entry.Name()+".partial")
		if isOfPlugin && err == nil && !entry.Type().IsRegular() && !exists(partialMarker) {
			versions = append(versions, version)
		}
	}
	slices.SortFunc(versions, func(a, b semver.Version) int { return b.Compare(a) })
	return versions
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
