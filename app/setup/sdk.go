package setup

import (
	"context"
	"path"
	"path/filepath"
	"slices"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/output"
)

// switchedSDK is what the switch does to one language's folder.
// Its paths lead from the current folder, and use slashes.
type switchedSDK struct {
	languages.Planned
	folder string
	// isPulumis is set if the folder has a committed SDK that gen did not write.
	isPulumis  bool
	isUpToDate bool
	// planned are the files that should be committed, and replaced are the generated ones that change.
	planned, replaced []string
	// leftovers are the generated files that go. copies are those that gen removes in order to copy them itself.
	leftovers, copies []string
	// kept are the hand-written files that stay, and inTheWay those that stand where the SDK needs a file.
	kept, inTheWay []string
}

func (s *Switch) inspect(ctx context.Context, planned languages.Planned, folder output.Folder) (*switchedSDK, error) {
	found, err := output.Inspect(ctx, s.settings.Out, folder)
	if err != nil {
		return nil, err
	}
	inspected := &switchedSDK{
		Planned:    planned,
		folder:     filepath.ToSlash(s.folderOf(planned.Language)),
		isPulumis:  s.isPulumis(planned.Language),
		isUpToDate: found.UpToDate(),
	}
	inspected.replaced = inspected.locate(found.Changed)
	inspected.inTheWay = inspected.locate(found.InTheWay)
	inspected.copies = inspected.locate(found.Copies)
	plannedFolders := map[string]bool{}
	for _, file := range folder.Files {
		location := path.Join(inspected.folder, file.Path)
		plannedFolders[path.Dir(location)] = true
		if !file.Uncommitted {
			inspected.planned = append(inspected.planned, location)
		}
	}
	inspected.planned = append(inspected.planned, path.Join(inspected.folder, output.ManifestName))
	// What git does not track is no part of the SDK, unless it lies among the sources and would be compiled with them.
	for _, file := range inspected.locate(found.Leftovers) {
		switch {
		case s.files.has(file) && s.mayBeHandWritten(inspected, file):
			inspected.kept = append(inspected.kept, file)
		case s.files.has(file) || plannedFolders[path.Dir(file)] && inspected.isSource(file):
			inspected.leftovers = append(inspected.leftovers, file)
		}
	}
	for _, file := range inspected.locate(found.HandWritten) {
		if s.files.has(file) && file != filepath.ToSlash(s.movedLogo) {
			inspected.kept = append(inspected.kept, file)
		}
	}
	slices.Sort(inspected.kept)
	return inspected, nil
}

// mayBeHandWritten reports whether a source may be an overlay although it has a generator's notice, which some
// providers copy. It may be if the build copies it from elsewhere, or if the schema has overlays of unknown source.
func (s *Switch) mayBeHandWritten(of *switchedSDK, file string) bool {
	if !of.isSource(file) {
		return false
	}
	hasUnknownOverlays := s.pkg.HasOverlays() && s.settings.Overlays == "" && len(s.settings.OverlaysInPlace) == 0
	return hasUnknownOverlays || s.files.twinOf(file, s.allFolders()) != ""
}

func (sdk *switchedSDK) isSource(file string) bool { return sdk.Endings[path.Ext(file)] != nil }

func (sdk *switchedSDK) locate(names []string) []string {
	var paths []string
	for _, name := range names {
		paths = append(paths, path.Join(sdk.folder, name))
	}
	return paths
}
