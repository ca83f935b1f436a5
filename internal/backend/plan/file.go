package plan

import (
	"embed"
	"io"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// File is a file that is yet to be printed. Its functions cannot fail. They may run more than once,
// on any goroutine.
type File struct {
	// Path is relative to the language's folder, and uses slashes.
	Path string
	// Of is the resource, function, type or module that the file is for. [SDK.Add] makes it the package if it is nil.
	// Messages about the path point there, and it is in the mark of each line that is outside every declaration.
	Of model.Element
	// NeededBy is set for a helper that only some SDKs have, or have whole. It is the first element that needs it.
	NeededBy model.Element
	// Weight is about the number of properties in the file. Heavy files are started first.
	Weight int
	Print  func(*printer.Printer)
	// Accepts, if set, reports whether other content counts as up to date, such as the file after a tool rewrote it.
	Accepts func(content []byte) bool
	// Update, if set, brings the generated file up to date in place of Print, and keeps what people added to it.
	Update func(content []byte) ([]byte, error)
	// Placeholder marks a file that a person's own file may replace, as an overlay or by being at its path already.
	Placeholder bool
	// Verbatim marks content that has no notice of ours, so the manifest records its digest.
	Verbatim bool
	// Source is the path of the overlay that this file copies, if any. Executable is the mode of that overlay.
	Source     string
	Executable bool
	// Lent marks an overlay whose copy is, or is about to become, the only one. The manifest leaves it out,
	// so that gen never removes it.
	Lent bool
	// Supersedes is the path of a file that must not stay beside this one. It is removed if any generator wrote it.
	Supersedes string
	// Uncommitted marks a file that providers have git ignore, so a check does not report it as missing.
	Uncommitted bool
	// Decls returns what the file declares. It is nil if the file is no part of the API.
	Decls func() []*api.Decl
}

// Unit is the part of a source file's plan that holds its declarations.
type Unit struct{ decls []*api.Decl }

// Declare adds a declaration at the top level of the file, and returns it.
func (u *Unit) Declare(d *api.Decl) *api.Decl {
	u.decls = append(u.decls, d)
	return d
}

// Declared implements [Source].
func (u *Unit) Declared() []*api.Decl { return u.decls }

// Source is the plan of one source file. It embeds a [Unit].
type Source interface {
	Declared() []*api.Decl
	// Print writes the whole file, and decides nothing.
	Print(*printer.Printer)
}

// NewSource returns a source file. It calls plan each time that the file is printed or listed, and keeps no result,
// so memory holds a few files and not a whole SDK.
func NewSource(path string, of model.Element, weight int, plan func() Source) File {
	return File{
		Path:   path,
		Of:     of,
		Weight: weight,
		Print:  func(p *printer.Printer) { plan().Print(p) },
		Decls:  func() []*api.Decl { return plan().Declared() },
	}
}

// Text returns a file whose content is known already.
func Text(path, content string) File {
	return File{Path: path, Print: func(p *printer.Printer) { p.Raw(content) }}
}

// Verbatim is [Text] for content that has no notice.
func Verbatim(path, content string) File {
	file := Text(path, content)
	file.Verbatim = true
	return file
}

// Declaring returns the file with declarations that are known already, such as the name of the package.
func (f File) Declaring(decls ...*api.Decl) File {
	f.Decls = func() []*api.Decl { return decls }
	return f
}

// Write prints the file to out.
func (f File) Write(out io.Writer) error { return printer.Print(out, f.Print) }

// Marked prints the file, and records where each line came from.
func (f File) Marked() printer.Marked {
	marked := printer.WithMarks(f.Frame(), f.Print)
	if f.NeededBy != nil {
		needed := &printer.Mark{Key: f.Frame(), Mentions: []model.Element{f.NeededBy}}
		for i, mark := range marked.Marks {
			if mark.Key == needed.Key {
				marked.Marks[i] = needed
			}
		}
	}
	return marked
}

// Frame returns the key of the lines that are outside every declaration.
func (f File) Frame() api.Key { return api.KeyOf(f.Of, api.Frame) }

// Embedded returns an embedded file. A name that does not exist is a bug, and panics.
func Embedded(files embed.FS, name string) string {
	content, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(content)
}
