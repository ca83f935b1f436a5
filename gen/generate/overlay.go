package generate

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// overlays is the hand-written files that join the SDKs.
type overlays struct {
	// files is keyed by the language's name, and then by the path from that language's folder of overlays.
	files       map[string]map[string]*plan.File
	diagnostics []diag.Diagnostic
}

func readOverlays(options Options, chosen []*plan.Language) (*overlays, error) {
	o := &overlays{files: map[string]map[string]*plan.File{}}
	if options.Overlays != "" {
		if err := o.readFolder(options.Overlays, options.Out, chosen); err != nil {
			return nil, err
		}
	}
	if options.LendsOverlays {
		o.lendAll()
	}
	err := errors.Join(
		o.readInPlace(options.OverlaysInPlace, options.Out, chosen),
		o.readReadmes(options.Readmes, chosen),
		o.readLogo(options.Logo, chosen),
	)
	return o, err
}

func (o *overlays) lendAll() {
	for _, files := range o.files {
		for _, file := range files {
			file.Lent = true
		}
	}
}

// readInPlace makes an overlay of each file where it lies.
func (o *overlays) readInPlace(sources []string, out string, chosen []*plan.Language) error {
	for _, source := range sources {
		for _, language := range chosen {
			name, err := filepath.Rel(filepath.Join(out, language.Name), source)
			if err != nil || !filepath.IsLocal(name) {
				continue
			}
			name = filepath.ToSlash(name)
			if err := o.add(language.Name, name, source); err != nil {
				return fmt.Errorf("cannot read an overlay of the %s SDK: %w", language.Title, err)
			}
			o.files[language.Name][name].Lent = true
		}
	}
	return nil
}

func (o *overlays) readLogo(source string, chosen []*plan.Language) error {
	for _, language := range chosen {
		if source == "" || language.Logo == "" {
			continue
		}
		if err := o.add(language.Name, language.Logo, source); err != nil {
			return fmt.Errorf("cannot read the logo: %w", err)
		}
		// Some builds copy their logo in after each run.
		o.files[language.Name][language.Logo].Placeholder = true
	}
	return nil
}

// readReadmes makes an overlay of each README, in place of any that the folder of overlays has.
func (o *overlays) readReadmes(readmes map[string]string, chosen []*plan.Language) error {
	for _, name := range slices.Sorted(maps.Keys(readmes)) {
		named, err := languages.Parse([]string{name})
		if err != nil {
			return fmt.Errorf("cannot place the README %s: %w", readmes[name], err)
		}
		for _, language := range named {
			if !slices.Contains(chosen, language) {
				continue
			}
			if err := o.add(language.Name, "README.md", readmes[name]); err != nil {
				return fmt.Errorf("cannot read the README of the %s SDK: %w", language.Title, err)
			}
		}
	}
	return nil
}

// add reads the file at source as the overlay of some name.
func (o *overlays) add(language, name, source string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is neither a file nor a link to one", source)
	}
	content, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	file := plan.Verbatim(name, string(content))
	file.Source = source
	file.Executable = info.Mode()&0o100 != 0
	if o.files[language] == nil {
		o.files[language] = map[string]*plan.File{}
	}
	o.files[language][name] = &file
	return nil
}

func (o *overlays) paths(language string) []string {
	return slices.Sorted(maps.Keys(o.files[language]))
}

// build returns the files that an SDK gets for its overlays. Most are plain copies.
func (o *overlays) build(planned languages.Planned) []plan.File {
	var files []plan.File
	for _, name := range o.paths(planned.Name) {
		file := *o.files[planned.Name][name]
		file.Path = planned.PlaceOverlay(name)
		if planned.BuildOverlay == nil {
			files = append(files, file)
			continue
		}
		built, problems := planned.BuildOverlay(file, printer.String(file.Print))
		files = append(files, built...)
		o.diagnostics = append(o.diagnostics, problems...)
	}
	return files
}

// join returns all the files of an SDK. An overlay takes the place of a generated file at its path.
func (o *overlays) join(planned languages.Planned) []plan.File {
	if len(o.files[planned.Name]) == 0 {
		return planned.Files
	}
	var files []plan.File
	indexes := map[string]int{}
	for _, file := range o.build(planned) {
		// A hand-written file wins over one that is built from another overlay.
		_, isOverlay := o.files[planned.Name][file.Path]
		if file.Verbatim || !isOverlay {
			indexes[file.Path] = len(files)
			files = append(files, file)
		}
	}
	for _, file := range planned.Files {
		index, isReplaced := indexes[file.Path]
		switch {
		case !isReplaced:
			files = append(files, file)
		case file.Placeholder:
			files[index].Placeholder = true
		default:
			o.diagnostics = append(o.diagnostics, diag.Diagnostic{
				Severity: diag.Warning,
				Code:     "overlay-replaces",
				Position: diag.Position{File: files[index].Source},
				Message:  "this overlay replaces a generated file; rename it unless you mean that",
			})
		}
	}
	return files
}
