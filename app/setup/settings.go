package setup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// This file works out the settings of the project file. A stored setting stays, except the version of gen.

const (
	firstVersion     = "0.1.0"
	defaultSchemaDir = "schemas"
)

// findSettings fills in the settings that do not depend on the schema's content.
func (s *Switch) findSettings(given project.Project) (err error) {
	p := &s.settings
	*p = *s.stored
	p.File = cmp.Or(p.File, project.FileName)
	p.Runtimes = maps.Clone(p.Runtimes)
	p.Schema = cmp.Or(given.Schema, p.Schema)
	p.Out = cmp.Or(given.Out, p.Out, project.DefaultOut)
	p.SchemaDir = cmp.Or(given.SchemaDir, p.SchemaDir)
	p.GenVersion = given.GenVersion
	p.GenArchive = cmp.Or(given.GenArchive, p.GenArchive)
	p.GenRepository = cmp.Or(given.GenRepository, p.GenRepository)
	if p.Schema == "" {
		p.Schema, err = findSchema()
	}
	if p.Overlays == "" && len(s.build.overlays) > 0 && isFolder(s.build.overlays[0]) {
		p.Overlays = s.build.overlays[0]
	}
	return errors.Join(err, s.findLanguages())
}

// schemaPlaces are where providers keep their schemas, the likeliest first.
// A provider that keeps none gives its schema from its binary.
var schemaPlaces = []string{
	"provider/cmd/*/schema.*", "schema.*", "*/schema.*", "cmd/*/schema.*", "bin/pulumi-resource-*",
}

func findSchema() (string, error) {
	schemaNames := []string{"schema.json", "schema.yaml", "schema.yml"}
	for _, place := range schemaPlaces {
		found, _ := filepath.Glob(place) // The patterns are well formed.
		found = slices.DeleteFunc(found, func(path string) bool {
			return strings.HasSuffix(place, ".*") && !slices.Contains(schemaNames, filepath.Base(path))
		})
		if len(found) > 1 {
			return "", fmt.Errorf("the schema could be any of %q; name it, as in gen init SOURCE", found)
		}
		if len(found) == 1 {
			return found[0], nil
		}
	}
	return "", errors.New("found no schema, such as provider/cmd/pulumi-resource-NAME/schema.json; " +
		"name it, as in gen init SOURCE")
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// findLanguages chooses the languages that the project file lists. Without a list, it chooses those whose SDKs are
// committed, or all if none is. It leaves out the languages that the build generates without the stand-in, since the
// next make would undo their switch.
func (s *Switch) findLanguages() error {
	listed, err := languages.Parse(s.stored.Languages)
	if err != nil {
		return err
	}
	s.isNew = !slices.ContainsFunc(languages.All, s.isCommitted)
	hasList := len(s.stored.Languages) > 0
	for _, language := range languages.All {
		isWanted := s.isNew || s.isCommitted(language)
		if hasList {
			// An earlier run may have had to leave a language out.
			isWaiting := s.isPulumis(language) && s.build.reached[language.Name]
			isWanted = slices.Contains(listed, language) || isWaiting
		}
		if isWanted && !s.build.isBypassed(language.Name) {
			s.languages = append(s.languages, language)
		}
	}
	isUnlisted := func(l *plan.Language) bool { return !hasList || !slices.Contains(listed, l) }
	if slices.ContainsFunc(s.languages, isUnlisted) {
		s.settings.Languages = languages.Names(s.languages)
	}
	return nil
}

func (s *Switch) folderOf(language *plan.Language) string {
	return filepath.Join(s.settings.Out, language.Name)
}

func (s *Switch) allFolders() []string {
	var folders []string
	for _, language := range languages.All {
		folders = append(folders, s.folderOf(language))
	}
	return folders
}

func (s *Switch) isCommitted(language *plan.Language) bool {
	return s.files.hasUnder(s.folderOf(language))
}

// isPulumis reports whether a language has an SDK that is yet to be switched.
func (s *Switch) isPulumis(language *plan.Language) bool {
	_, err := os.Lstat(filepath.Join(s.folderOf(language), plan.ManifestName))
	return err != nil && s.isCommitted(language)
}

// developmentVersion is the version that make gives the SDKs when it is given none, or "" if it gives them none.
// The project file's version wins over the Makefile's, and that over the version in a committed SDK.
func (s *Switch) developmentVersion() string {
	usual := s.build.makefile.defaultVersion()
	switch {
	case s.stored.Version != "":
		return s.stored.Version
	case s.isNew:
		return cmp.Or(usual, firstVersion)
	case usual != "" && s.build.passesVersion:
		return usual
	}
	for _, language := range languages.All {
		if stamped := s.stampOf(language); stamped != "" {
			return stamped
		}
	}
	return ""
}

// stampOf returns the version in a language's SDK. Generators write 0.0.0 or 0.0.1 when they have none.
func (s *Switch) stampOf(language *plan.Language) string {
	stamped, _ := language.Stamp.Find(s.folderOf(language))
	if stamped == "0.0.0" || stamped == "0.0.1" {
		return ""
	}
	return stamped
}

// findOverlaysInPlace finds the files that the bridge reads from an SDK, and puts back after generating.
func (s *Switch) findOverlaysInPlace() {
	for _, file := range s.files.paths() {
		isInSDK := slices.ContainsFunc(s.languages, func(l *plan.Language) bool { return isUnder(s.folderOf(l), file) })
		isListed := slices.ContainsFunc(s.build.sources.bridgeOverlays, func(listed string) bool {
			return strings.HasSuffix(file, "/"+listed)
		})
		file = filepath.FromSlash(file)
		if isInSDK && isListed && !slices.Contains(s.settings.OverlaysInPlace, file) {
			s.settings.OverlaysInPlace = append(slices.Clip(s.settings.OverlaysInPlace), file)
		}
	}
}

// findLogo gives a committed logo a source outside the SDK: a tracked copy, or else a new file beside the stand-in.
// Pulumi's generator downloads the logo each time, so recipes empty the SDK's folder freely.
func (s *Switch) findLogo() {
	for _, language := range s.languages {
		committed := filepath.Join(s.folderOf(language), language.Logo)
		if s.settings.Logo != "" || language.Logo == "" || !s.files.has(committed) {
			continue
		}
		s.movedLogo = committed
		s.settings.Logo = s.files.twinOf(committed, s.allFolders())
		if s.settings.Logo == "" {
			s.settings.Logo = path.Join(standInFolder, language.Logo)
			s.edits = append(s.edits, edit{path: s.settings.Logo, content: readText(committed)})
		}
	}
}

// findRuntimes keeps each SDK working with the oldest runtime that the committed one does, as far as ours can.
// It reports whether it changed a setting.
func (s *Switch) findRuntimes(plans []languages.Planned) (isChanged bool) {
	for _, planned := range plans {
		if !s.isPulumis(planned.Language) || s.settings.Runtimes[planned.Name] != "" {
			continue
		}
		for _, rise := range planned.Rises(s.folderOf(planned.Language)) {
			oldest := plan.AtLeast(rise.From, planned.OldestRuntime)
			if rise.IsRuntime && oldest != rise.To {
				s.settings.Runtimes[planned.Name] = oldest
				isChanged = true
			}
		}
	}
	return isChanged
}
