package link

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// target is a program, with the SDK in its language.
type target struct {
	sdk languages.Planned
	// dir is the absolute path of the folder that has the program's manifest.
	dir     string
	project project
}

// search looks for programs. Its paths are absolute and have no links, since that is how a runtime sees them.
type search struct {
	workDir, out string
	sdks         []languages.Planned
	// unread has an error for each project file that could not be read.
	unread []error
}

// find returns the programs to link into. A Pulumi project goes before a folder that only has a manifest,
// which may be the top of a workspace. One folder can have manifests of several languages.
func (s *search) find() []target {
	dirs := s.candidates()
	for _, dir := range dirs {
		if found := s.inProject(dir); len(found) > 0 {
			return found
		}
	}
	for _, dir := range dirs {
		if found := s.byManifest(dir); len(found) > 0 {
			return found
		}
	}
	return nil
}

// candidates returns the working folder, and then the folders from the SDKs upwards. If the working folder is one of
// those it keeps its place, so that a program which lies between it and the SDKs goes first.
func (s *search) candidates() []string {
	dirs := upwards(s.out)
	if slices.Contains(dirs, s.workDir) {
		return dirs
	}
	return slices.Insert(dirs, 0, s.workDir)
}

func (s *search) inProject(dir string) []target {
	p, err := readProject(dir)
	if err != nil {
		s.unread = append(s.unread, err)
		return nil
	}
	for _, sdk := range s.sdks {
		if slices.Contains(sdk.Linker.Runtimes, p.Runtime.Name) {
			return []target{{sdk: sdk, dir: manifestDir(p.mainDir(), sdk.Linker), project: p}}
		}
	}
	return nil
}

// manifestDir returns the nearest folder with a manifest, from a program's sources upwards. Else it returns sources.
func manifestDir(sources string, linker plan.Linker) string {
	for _, dir := range upwards(sources) {
		if hasManifest(dir, linker) {
			return dir
		}
	}
	return sources
}

func (s *search) byManifest(dir string) []target {
	// Providers keep a go.mod of the SDK's own in the folder of their SDKs.
	if dir == s.out && dir != s.workDir {
		return nil
	}
	return slices.DeleteFunc(s.allIn(dir), func(t target) bool { return !hasManifest(dir, t.sdk.Linker) })
}

// allIn returns a target for each language, as if a folder had a program in all of them.
func (s *search) allIn(dir string) []target {
	var targets []target
	for _, sdk := range s.sdks {
		targets = append(targets, target{sdk: sdk, dir: dir, project: project{dir: dir}})
	}
	return targets
}

func hasManifest(dir string, linker plan.Linker) bool {
	return folderFrom(dir, dir).Has(linker.Manifests...)
}

// program describes a target to its back end.
func (s *search) program(t target) *plan.Program {
	p := &plan.Program{
		Folder:  folderFrom(t.dir, t.dir),
		Project: folderFrom(t.dir, t.project.dir),
		Runtime: t.project.Runtime.Name,
		Options: t.project.options(),
		Main:    filepath.Base(t.project.Main),
		SDK:     explicit(relative(t.dir, filepath.Join(s.out, t.sdk.Name))),
	}
	for _, dir := range upwards(t.dir)[1:] {
		p.Above = append(p.Above, folderFrom(t.dir, dir))
	}
	return p
}

func folderFrom(program, dir string) plan.Folder {
	return plan.Folder{FS: os.DirFS(dir), Path: relative(program, dir), Back: relative(dir, program)}
}

// upwards returns a folder and those above it. It ends with the top of a repository, and before the home folder,
// where stray manifests and lock files are common.
func upwards(dir string) []string {
	home, _ := os.UserHomeDir()
	home = resolve(home)
	dirs := []string{dir}
	for {
		parent := filepath.Dir(dir)
		_, err := os.Lstat(filepath.Join(dir, ".git"))
		if err == nil || parent == dir || parent == home {
			return dirs
		}
		dir = parent
		dirs = append(dirs, dir)
	}
}

// relative returns the path from one folder to another, with slashes. Across drives that is an absolute path.
func relative(from, to string) string {
	path, err := filepath.Rel(from, to)
	if err != nil {
		path = to
	}
	return filepath.ToSlash(path)
}

// explicit starts a path with a dot, so that no program takes it for the name of a package, or for a flag.
func explicit(path string) string {
	if filepath.IsAbs(path) || strings.HasPrefix(path+"/", "../") {
		return path
	}
	return "./" + path
}

// resolve follows the links in an absolute path, if the path exists.
func resolve(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		return path
	}
	return resolved
}
