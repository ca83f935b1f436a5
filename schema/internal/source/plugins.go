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

// ErrNotInstalled is the cause when a plugin is asked for that is not installed.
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

// Plugin asks an installed resource plugin for its schema. No version means the newest.
func Plugin(ctx context.Context, name string, version *semver.Version, request Request) (Text, error) {
	installed := installedVersions(name)
	for _, candidate := range installed {
		if version != nil && !candidate.Equals(*version) {
			continue
		}
		dir := filepath.Join(pluginsDir(), "resource-"+name+"-v"+candidate.String())
		// LookPath adds the extensions that Windows needs.
		binary, err := exec.LookPath(filepath.Join(dir, "pulumi-resource-"+name))
		if err != nil {
			return Text{}, fmt.Errorf("%s has no pulumi-resource-%s to run; give the output of `pulumi package get-schema` instead",
				dir, name)
		}
		text, err := askProvider(ctx, name+"@"+candidate.String(), binary, request)
		if request.parameters() == nil {
			text.Version = candidate.String()
		}
		return text, err
	}
	wanted, others := name, ""
	if version != nil {
		wanted += " " + version.String()
	}
	if len(installed) > 0 {
		others = fmt.Sprintf(" (it has %s)", strings.Trim(fmt.Sprint(installed), "[]"))
	}
	return Text{}, fmt.Errorf("plugin %s is %w in %s%s; run `pulumi plugin install resource %[1]s`",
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

// installedVersions returns the newest first.
func installedVersions(name string) []semver.Version {
	var versions []semver.Version
	entries, _ := os.ReadDir(pluginsDir()) // no folder means no plugins
	for _, entry := range entries {
		text, isOurs := strings.CutPrefix(entry.Name(), "resource-"+name+"-v")
		version, err := semver.Parse(text)
		// Pulumi keeps lock files beside the folders, and marks an unfinished download.
		if isOurs && err == nil && !entry.Type().IsRegular() && !exists(filepath.Join(pluginsDir(), entry.Name()+".partial")) {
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
