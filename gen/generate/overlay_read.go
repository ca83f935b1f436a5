package generate

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// readFolder reads the overlays of the chosen languages from dir, which has a folder for each language.
func (o *overlays) readFolder(dir, out string, chosen []*plan.Language) error {
	folders, err := o.findLanguageFolders(dir)
	if err != nil {
		return err
	}
	for _, language := range chosen {
		folder := folders[language.Name]
		if folder == "" {
			continue
		}
		// Copies inside their own source would multiply, and sources taken for copies would be removed.
		sdk := filepath.Join(out, language.Name)
		if contains(folder, sdk) || contains(sdk, folder) {
			return fmt.Errorf("the overlays in %s overlap the SDK in %s; keep them in separate folders", folder, sdk)
		}
		if err := o.readLanguage(language.Name, folder); err != nil {
			return fmt.Errorf("cannot read the overlays in %s: %w", folder, err)
		}
	}
	return nil
}

// findLanguageFolders returns the folder of each language that has one, under any of its names.
func (o *overlays) findLanguageFolders(dir string) (map[string]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("cannot read the overlays: %w", err)
	}
	folders := map[string]string{}
	var strays []string
	for _, entry := range entries {
		location := filepath.Join(dir, entry.Name())
		language := languages.Named(entry.Name())
		switch {
		case language != nil && folders[language.Name] != "":
			return nil, fmt.Errorf("%s and %s both hold overlays for %s; join them",
				folders[language.Name], location, language.Title)
		case language != nil:
			folders[language.Name] = location
		case !strings.HasPrefix(entry.Name(), ".") && path.Ext(entry.Name()) != ".md":
			strays = append(strays, location)
		}
	}
	wanted := strings.Join(languages.Names(languages.All), ", ")
	if len(folders) == 0 && len(strays) > 0 {
		if languages.Named(filepath.Base(dir)) != nil {
			return nil, fmt.Errorf("%s holds the overlays of one language; name the folder above it, %s",
				dir, filepath.Dir(filepath.Clean(dir)))
		}
		return nil, fmt.Errorf("the overlays in %s are in no language's folder; the folders are %s", dir, wanted)
	}
	for _, stray := range strays {
		o.warnIgnored(stray, "this is no language's folder, so it goes into no SDK; the folders are "+wanted)
	}
	return folders, nil
}

func (o *overlays) readLanguage(language, folder string) error {
	var leftOut []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		location := filepath.Join(folder, filepath.FromSlash(name))
		if isUnpublishable(location) {
			leftOut = append(leftOut, name)
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		if entry.IsDir() {
			return nil
		}
		return o.add(language, name, location)
	})
	if len(leftOut) > 0 {
		o.warnIgnored(folder, "what is hidden, private or installed is left out of the SDK: "+english.List(leftOut))
	}
	return err
}

// publishableDotFiles are the hidden files that configure a package, and hold no credentials.
var publishableDotFiles = []string{".gitignore", ".gitattributes", ".npmignore", ".editorconfig"}

// isUnpublishable reports whether a file or folder is of a kind that lies beside sources and must not reach a registry:
// hidden files such as .env and .npmrc, and what a package manager or an interpreter leaves.
func isUnpublishable(location string) bool {
	name := filepath.Base(location)
	if strings.HasPrefix(name, ".") {
		return !slices.Contains(publishableDotFiles, name)
	}
	isBuiltBy := func(language *plan.Language) bool { return slices.Contains(language.Built, name) }
	isInstalled := slices.ContainsFunc(languages.All, isBuiltBy)
	_, err := os.Stat(filepath.Join(location, "pyvenv.cfg"))
	isVirtualEnvironment := err == nil
	return isInstalled || isVirtualEnvironment || path.Ext(name) == ".env"
}

func (o *overlays) warnIgnored(location, message string) {
	o.diagnostics = append(o.diagnostics, diag.Diagnostic{
		Severity: diag.Warning,
		Code:     "overlay-ignored",
		Position: diag.Position{File: location},
		Message:  message,
	})
}

// contains reports whether inner, which need not exist yet, is the folder outer or lies inside it.
func contains(outer, inner string) bool {
	want, err := os.Stat(outer)
	if err != nil {
		return false
	}
	inner, _ = filepath.Abs(inner) // Without a working folder, it is "" and matches nothing.
	for {
		if info, err := os.Stat(inner); err == nil && os.SameFile(want, info) {
			return true
		}
		if inner == filepath.Dir(inner) {
			return false
		}
		inner = filepath.Dir(inner)
	}
}
