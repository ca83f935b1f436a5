package filediff

import (
	"encoding/json"
	"strings"

	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
)

// maxManifest is the size past which a manifest is not worth reading for a title.
const maxManifest = 4 << 20

// Release is what a published package calls itself. What it does not say is "".
type Release struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

// releaseOf reads the folder name of a Go module zip, an npm manifest or Python's metadata.
func releaseOf(t *tree.Tree, top string) (Release, error) {
	if module, version, found := strings.Cut(strings.TrimSuffix(strings.ToValidUTF8(top, "\uFFFD"), "/"), "@v"); found {
		return Release{module, version}, nil
	}
	var manifests []*tree.Entry
	for i := range t.Entries {
		path := strings.TrimPrefix(strings.TrimPrefix(t.Entries[i].Path, top), npmTop)
		folder, name, _ := strings.Cut(path, "/")
		if path == "package.json" || path == "PKG-INFO" || name == "METADATA" && strings.HasSuffix(folder, ".dist-info") {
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
	// Before an SDK is built, this is a placeholder.
	if strings.Contains(release.Version, "$") {
		release.Version = ""
	}
	return release
}

func pythonRelease(metadata string) (release Release) {
	for line := range strings.Lines(strings.ToValidUTF8(metadata, "\uFFFD")) {
		switch key, value, _ := strings.Cut(strings.TrimRight(line, "\r\n"), ":"); key {
		case "":
			return release
		case "Name":
			release.Name = strings.TrimSpace(value)
		case "Version":
			release.Version = strings.TrimSpace(value)
		}
	}
	return release
}
