package filediff

import (
	"encoding/json"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
)

// maxManifest is the size past which a manifest is not worth reading for a title.
const maxManifest = 4 << 20

// Release is what a published package calls itself. A field is "" if the package does not say.
type Release struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

// releaseOf reads the folder name of a Go module zip, an npm manifest or Python's metadata.
func releaseOf(t *tree.Tree, top string) (Release, error) {
	topName := strings.ToValidUTF8(strings.TrimSuffix(top, "/"), "\uFFFD")
	if module, version, isGoModule := strings.Cut(topName, "@v"); isGoModule {
		return Release{Name: module, Version: version}, nil
	}
	var manifests []*tree.Entry
	for i := range t.Entries {
		path := strings.TrimPrefix(strings.TrimPrefix(t.Entries[i].Path, top), npmTop)
		folder, name, _ := strings.Cut(path, "/")
		isWheelMetadata := name == "METADATA" && strings.HasSuffix(folder, ".dist-info")
		if path == "package.json" || path == "PKG-INFO" || isWheelMetadata {
			manifests = append(manifests, &t.Entries[i])
		}
	}
	if len(manifests) != 1 || manifests[0].Size > maxManifest {
		return Release{}, nil
	}
	text, err := t.Read(manifests[0])
	if strings.HasSuffix(manifests[0].Path, ".json") {
		return npmRelease(text), err
	}
	return pythonRelease(text), err
}

func npmRelease(manifest string) (release Release) {
	// A manifest that makes no sense is still a file to compare.
	_ = json.Unmarshal([]byte(strings.TrimPrefix(manifest, "\uFEFF")), &release)
	// Before an SDK is built, its version is a placeholder such as ${VERSION}.
	if strings.Contains(release.Version, "$") {
		release.Version = ""
	}
	return release
}

func pythonRelease(metadata string) (release Release) {
	for line := range strings.Lines(strings.ToValidUTF8(metadata, "\uFFFD")) {
		key, value, _ := strings.Cut(strings.TrimRight(line, "\r\n"), ":")
		switch key {
		case "": // A blank line ends the headers.
			return release
		case "Name":
			release.Name = strings.TrimSpace(value)
		case "Version":
			release.Version = strings.TrimSpace(value)
		}
	}
	return release
}
