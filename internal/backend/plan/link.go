package plan

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/charset"
)

// Linker knows a language's package managers, and how each of them links a local SDK into a program.
type Linker struct {
	// Runtimes are the names that Pulumi.yaml has for the language.
	Runtimes []string
	// Manifests are globs for the files in which a program lists its dependencies.
	Manifests []string
	// Link returns the steps for the program's package manager, or for the usual one if nothing names another.
	Link func(*Program) Link
}

// Program is a user's program, which is to use a local SDK.
type Program struct {
	// Folder has the program's manifest, and is where commands run.
	Folder
	// Above are the folders above it, nearest first, as far as the top of the repository.
	Above []Folder
	// Project is the folder of Pulumi.yaml. Without such a file it is the program's folder.
	Project Folder
	// Runtime and Options are the runtime's name and options in Pulumi.yaml. Main is the last element of its "main".
	Runtime string
	Options map[string]string
	Main    string
	// SDK is the path from the program's folder to the SDK's folder. It has slashes, and starts with "./" or "../".
	SDK string
}

// HoldsSDK reports whether the SDK lies inside the program's folder.
func (p *Program) HoldsSDK() bool { return strings.HasPrefix(p.SDK, "./") }

// Nearest returns the first folder, from the program's upwards, that has a file which matches one of the globs.
func (p *Program) Nearest(globs ...string) (Folder, bool) {
	for _, folder := range slices.Concat([]Folder{p.Folder}, p.Above) {
		if folder.Has(globs...) {
			return folder, true
		}
	}
	return Folder{}, false
}

// Folder is a folder in or near a program.
type Folder struct {
	FS fs.FS
	// Path leads here from the program's folder, with slashes. Back leads from here to the program's folder.
	Path, Back string
}

// Find returns the files that match the first of the globs to match any.
func (f Folder) Find(globs ...string) []string {
	for _, glob := range globs {
		matches, _ := fs.Glob(f.FS, glob) // A malformed glob matches nothing.
		if len(matches) > 0 {
			return matches
		}
	}
	return nil
}

// Has reports whether a file matches one of the globs.
func (f Folder) Has(globs ...string) bool { return len(f.Find(globs...)) > 0 }

// Read returns the text of a file, or "" if it cannot be read.
func (f Folder) Read(name string) string {
	content, _ := fs.ReadFile(f.FS, name)
	return charset.ToUTF8(string(content))
}

// PathOf returns the path of one of the folder's files, from the program's folder.
func (f Folder) PathOf(name string) string { return path.Join(f.Path, name) }

// Link is what links an SDK into a program: first the additions, and then the commands. Taking the steps again
// does no harm.
type Link struct {
	Additions []Addition
	// Commands are lists of words, with no quoting.
	Commands [][]string
	// Notes are sentences that the user should read along with the commands.
	Notes []string
}

// NoteCopy says that the program gets a copy of the SDK, and why.
func (l *Link) NoteCopy(reason string) {
	l.Notes = append(l.Notes, "That makes a copy, because "+reason+". Run it again whenever the SDK changes.")
}

// Run adds a command.
func (l *Link) Run(words ...string) { l.Commands = append(l.Commands, words) }

// Append adds lines for the end of a file. The file need not exist, and may have some of the lines already.
func (l *Link) Append(file string, lines ...string) {
	l.Additions = append(l.Additions, Addition{File: file, Lines: lines})
}

// Insert adds lines that belong inside an element of a file, and that the file lacks.
func (l *Link) Insert(file, element string, lines ...string) {
	l.Additions = append(l.Additions, Addition{File: file, Inside: element, Lines: lines})
}

// Addition is text that one of the program's files needs, and that its package manager has no command to add.
type Addition struct {
	// File is a path from the program's folder, with slashes.
	File string
	// Inside names the element that the lines go into. It is "" if they go at the end, where a shell can add them.
	Inside string
	Lines  []string
}
