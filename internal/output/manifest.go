package output

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

// ManifestName is the file that lists what gen wrote in its folder.
const ManifestName = plan.ManifestName

const (
	manifestVersion = 3
	// Version 2 added the command, and version 3 the digests and the name of the package.
	firstWithCommand = 2
	firstWithDigests = 3

	versionKey = "formatVersion: "
	commandKey = "command: "
	packageKey = "package: "
	// markers start comments, quoted paths, and the lines that git puts around a conflict.
	markers = `#"<|=>`
)

// manifest is the content of a manifest, or what could be read of it.
type manifest struct {
	version int
	// command wrote the manifest, and pkg is the name of the package. Either is "" if it is not known.
	command Command
	pkg     string
	paths   set
	// digests identifies the content of the files that have no notice. A merge conflict gives a file two.
	digests map[string][]string
	// badLines are the numbers of the lines that made no sense, counting from 1.
	badLines []int
}

// errNoVersion says that a text is not a manifest at all.
var errNoVersion = errors.New("no format version")

// nextManifest returns the manifest that the run leaves.
func (f *folder) nextManifest() manifest {
	next := manifest{command: f.command, pkg: f.Package, paths: maps.Clone(f.planned), digests: map[string][]string{}}
	for i, file := range f.Files {
		switch {
		case file.Lent:
			delete(next.paths, file.Path)
		case file.Verbatim && f.actions[i] != leave:
			next.digests[file.Path] = []string{digestOf(printer.String(file.Print))}
		}
	}
	return next
}

// decideOnManifest comes after the actions of the files are decided, since its digests depend on them.
func (f *folder) decideOnManifest() error {
	if _, exists := f.found[ManifestName]; !exists {
		f.manifestAction = create
		return nil
	}
	f.manifestAction = replace
	if !f.isFile(ManifestName) {
		return nil
	}
	next := f.nextManifest()
	// An older format is no drift.
	isOlder := f.previous.version > 0 && f.previous.version < manifestVersion
	if f.checkOnly && isOlder && maps.Equal(f.previous.paths, next.paths) {
		f.manifestAction = keep
		return nil
	}
	isRight, err := f.atTop().isRight(next.file())
	if isRight {
		f.manifestAction = keep
	}
	return err
}

// file plans the manifest. It has a line for each path, so that it merges well.
func (m manifest) file() plan.File {
	return plan.File{Path: ManifestName, Print: func(p *printer.Printer) {
		p.Line("# ", printer.Notice)
		p.Line("# gen removes a file in this list when it no longer generates it. Commit the list with the files.")
		p.Line(versionKey, strconv.Itoa(manifestVersion))
		p.Line(commandKey, string(m.command))
		if m.pkg != "" {
			p.Line(packageKey, m.pkg)
		}
		for _, name := range parentsFirst(m.paths) {
			p.Line(m.entry(name))
		}
	}}
}

func (m manifest) entry(name string) string {
	if digests := m.digests[name]; len(digests) > 0 {
		return strconv.Quote(name) + " " + digests[0]
	}
	isKey := slices.ContainsFunc([]string{versionKey, commandKey, packageKey}, func(key string) bool {
		return strings.HasPrefix(name, key)
	})
	if isKey || strings.ContainsAny(name[:1], markers) || name != strings.TrimSpace(name) {
		return strconv.Quote(name)
	}
	return name
}

// parseManifest reads all that is safe to act on. Of a merge conflict it takes both sides, since
// the merge has brought the files of both.
func parseManifest(text string) (manifest, error) {
	m := manifest{paths: set{}, digests: map[string][]string{}}
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' || isConflictMarker(line) {
			continue
		}
		if !m.readLine(line) {
			m.badLines = append(m.badLines, number)
		}
		if m.version > manifestVersion {
			const message = "it has format version %d, and this gen knows %d; upgrade gen"
			return manifest{}, fmt.Errorf(message, m.version, manifestVersion)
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

// readLine adds a line to the manifest, and reports whether the line made sense.
func (m *manifest) readLine(line string) bool {
	if digits, isVersion := strings.CutPrefix(line, versionKey); isVersion {
		version, _ := strconv.Atoi(digits) // A bad number gives 0, and a huge one gives the largest int.
		m.version = max(m.version, version)
		return true
	}
	if command, isCommand := strings.CutPrefix(line, commandKey); isCommand && m.version >= firstWithCommand {
		m.command = Command(command)
		return true
	}
	if pkg, isPackage := strings.CutPrefix(line, packageKey); isPackage && m.version >= firstWithDigests {
		m.pkg = pkg
		return true
	}
	name, digest, isEntry := parseEntry(line)
	if !isEntry || m.version == 0 {
		return false
	}
	m.paths[name] = true
	if digest != "" {
		m.digests[name] = append(m.digests[name], digest)
	}
	return true
}

// ListedBy returns the path that a line of a manifest lists. It reports false for any other line.
func ListedBy(line string) (string, bool) {
	listing, _ := parseManifest(versionKey + strconv.Itoa(manifestVersion) + "\n" + line)
	for name := range listing.paths {
		return name, true
	}
	return "", false
}

// inferCommand finds the command of a version 1 manifest, by a file that only one command wrote.
func inferCommand(paths set) Command {
	isNotMarkdown := func(name string) bool { return !strings.HasSuffix(name, ".md") }
	switch {
	case paths[".gitattributes"]:
		return SDK
	case paths["index.html"], paths["README.md"] && !slices.ContainsFunc(parentsFirst(paths), isNotMarkdown):
		return Docs
	default:
		return ""
	}
}

func isConflictMarker(line string) bool {
	return slices.Contains([]string{"<<<<<<<", "|||||||", "=======", ">>>>>>>"}, line[:min(7, len(line))])
}

func parseEntry(line string) (name, digest string, ok bool) {
	if line[0] != '"' {
		return line, "", plan.IsOwnable(line)
	}
	quoted, err := strconv.QuotedPrefix(line)
	if err != nil {
		return "", "", false
	}
	name, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it.
	digest = strings.TrimSpace(line[len(quoted):])
	return name, digest, plan.IsOwnable(name) && (digest == "" || strings.HasPrefix(digest, digestPrefix))
}
