package output

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// ManifestName is the file that lists what is ours in its folder.
const ManifestName = plan.ManifestName

const (
	manifestVersion = 2
	versionKey      = "formatVersion: "
	commandKey      = "command: "
	// markers start comments, quoted paths, and the lines that git puts around a conflict.
	markers = `#"<|=>`
)

// manifest is what could be read of a manifest.
type manifest struct {
	version int
	// command is the one that wrote it, or "" if that is not known.
	command Command
	paths   set
	// badLines are the numbers of the lines that made no sense, counting from 1.
	badLines []int
}

// errNoVersion says that a text is not a manifest at all.
var errNoVersion = errors.New("no format version")

// manifestFile plans the manifest of the given paths. It has a line for each, so that it merges well.
// Without a command, it is in version 1.
func manifestFile(command Command, paths set) plan.File {
	return plan.File{Path: ManifestName, Print: func(p *printer.Printer) {
		p.Line("# ", printer.Notice)
		p.Line("# gen removes a file in this list when it no longer generates it. Commit the list with the files.")
		if command == "" {
			p.Line(versionKey, "1")
		} else {
			p.Line(versionKey, strconv.Itoa(manifestVersion))
			p.Line(commandKey, string(command))
		}
		for _, name := range parentsFirst(paths) {
			isKey := strings.HasPrefix(name, versionKey) || strings.HasPrefix(name, commandKey)
			if isKey || strings.ContainsAny(name[:1], markers) || name != strings.TrimSpace(name) {
				name = strconv.Quote(name)
			}
			p.Line(name)
		}
	}}
}

// parseManifest reads all that is safe to act on. Of a merge conflict it takes both sides, since
// the merge has brought the files of both.
func parseManifest(text string) (manifest, error) {
	m := manifest{paths: set{}}
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' || isConflictMarker(line) {
			continue
		}
		if digits, isVersion := strings.CutPrefix(line, versionKey); isVersion {
			version, _ := strconv.Atoi(digits) // what is not a number gives 0, and one too large gives the largest
			if version > manifestVersion {
				return manifest{}, fmt.Errorf("it has format version %s, and this gen knows %d; upgrade gen", digits, manifestVersion)
			}
			m.version = max(m.version, version)
		} else if command, isCommand := strings.CutPrefix(line, commandKey); isCommand && m.version > 1 {
			m.command = Command(command)
		} else if name, ok := parseEntry(line); ok && m.version > 0 {
			m.paths[name] = true
		} else {
			m.badLines = append(m.badLines, number)
		}
	}
	if m.version == 0 {
		return manifest{}, errNoVersion
	}
	if m.command == "" {
		m.command = inferCommand(m.paths)
	}
	return m, nil
}

// inferCommand is for version 1, which does not say. It goes by a file that only one command wrote.
func inferCommand(paths set) Command {
	isPage := func(name string) bool { return strings.HasSuffix(name, ".md") }
	switch {
	case paths[".gitattributes"]:
		return SDK
	case paths["index.html"], paths["README.md"] && !slices.ContainsFunc(parentsFirst(paths), func(name string) bool { return !isPage(name) }):
		return Docs
	default:
		return ""
	}
}

func isConflictMarker(line string) bool {
	return slices.Contains([]string{"<<<<<<<", "|||||||", "=======", ">>>>>>>"}, line[:min(7, len(line))])
}

func parseEntry(line string) (name string, ok bool) {
	if line[0] != '"' {
		return line, plan.IsOwnable(line)
	}
	name, err := strconv.Unquote(line)
	return name, err == nil && plan.IsOwnable(name)
}
