package gen

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/languages"
	"github.com/sdkgen/sdkgen/internal/output"
)

// overlay is the hand-written files of one language.
type overlay struct {
	dir string
	// contents is keyed by the path from dir, with slashes.
	contents map[string]string
}

func (o overlay) paths() []string { return slices.Sorted(maps.Keys(o.contents)) }

// readOverlays reads dir/LANGUAGE for each language that has such a folder.
func readOverlays(dir, out string, chosen []*plan.Language) (map[string]overlay, error) {
	overlays := map[string]overlay{}
	if dir == "" {
		return overlays, nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("cannot read the overlays: %w", err)
	}
	for _, language := range chosen {
		o := overlay{dir: filepath.Join(dir, language.Name), contents: map[string]string{}}
		if _, err := os.Lstat(o.dir); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		// Copies inside their own source would multiply, and sources taken for copies would be removed.
		if sdk := filepath.Join(out, language.Name); contains(o.dir, sdk) || contains(sdk, o.dir) {
			return nil, fmt.Errorf("the overlays in %s overlap the SDK in %s; keep them in separate folders", o.dir, sdk)
		}
		if err := o.read(); err != nil {
			return nil, fmt.Errorf("cannot read the overlays in %s: %w", o.dir, err)
		}
		overlays[language.Name] = o
	}
	return overlays, nil
}

// addReadmes makes an overlay of each README, in place of any that the overlays have.
func addReadmes(overlays map[string]overlay, readmes map[string]string, chosen []*plan.Language) error {
	for _, name := range slices.Sorted(maps.Keys(readmes)) {
		named, err := languages.Parse([]string{name})
		if err != nil {
			return fmt.Errorf("cannot place the README %s: %w", readmes[name], err)
		}
		for _, language := range slices.DeleteFunc(named, func(l *plan.Language) bool { return !slices.Contains(chosen, l) }) {
			content, err := os.ReadFile(readmes[name])
			if err != nil {
				return fmt.Errorf("cannot read the README of the %s SDK: %w", language.Title, err)
			}
			if overlays[language.Name].contents == nil {
				overlays[language.Name] = overlay{contents: map[string]string{}}
			}
			overlays[language.Name].contents["README.md"] = string(content)
		}
	}
	return nil
}

func (o overlay) read() error {
	files := os.DirFS(o.dir)
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if info, err := fs.Stat(files, name); err != nil {
			return err
		} else if !info.Mode().IsRegular() {
			return fmt.Errorf("%s is neither a file nor a link to one", name)
		}
		content, err := fs.ReadFile(files, name)
		o.contents[name] = string(content)
		return err
	})
}

// contains reports whether inner, which need not exist yet, is the folder outer or lies inside it.
func contains(outer, inner string) bool {
	want, err := os.Stat(outer)
	if err != nil {
		return false
	}
	inner, _ = filepath.Abs(inner) // without a working folder, it is "" and matches nothing
	for last := ""; inner != last; last, inner = inner, filepath.Dir(inner) {
		if info, err := os.Stat(inner); err == nil && os.SameFile(want, info) {
			return true
		}
	}
	return false
}

// withOverlays returns the files of each language. An overlay takes the place of a generated file.
func withOverlays(plans []languages.Planned, overlays map[string]overlay) ([]output.Folder, []diag.Diagnostic) {
	var folders []output.Folder
	var warnings []diag.Diagnostic
	for _, planned := range plans {
		o := overlays[planned.Name]
		var files []plan.File
		sources := map[string]string{}
		for _, name := range o.paths() {
			file := plan.Text(planned.PlaceOverlay(name), o.contents[name])
			files, sources[file.Path] = append(files, file), name
		}
		for _, file := range planned.Files {
			source, replaced := sources[file.Path]
			if !replaced {
				files = append(files, file)
				continue
			}
			if file.Placeholder {
				continue
			}
			warnings = append(warnings, diag.Diagnostic{
				Severity: diag.Warning, Code: "overlay-replaces",
				Position: diag.Position{File: filepath.Join(o.dir, filepath.FromSlash(source))},
				Message:  "this overlay replaces a generated file; rename it unless you mean that",
			})
		}
		folders = append(folders, output.Folder{
			Name: planned.Name, Files: files, Unmarked: planned.Unmarked, Customary: planned.Customary, Built: planned.Built,
		})
	}
	return folders, warnings
}
