package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These are in bytes. The first is that of every common file system, and the second that of macOS.
const (
	maxFileName = 255
	maxPath     = 1024
)

// CheckPaths refuses the files that could not be written, at what they are named after.
func (s *SDK) CheckPaths(pkg *model.Package, report *diag.Report) {
	var subjects []model.Element
	for _, file := range s.Files {
		if !fits(file.Path) {
			subjects = append(subjects, cmp.Or(file.subject(), model.Element(pkg)))
		}
	}
	// The index of a module says nothing new once the module's contents have been named.
	isPackage := func(of model.Element) bool { return of == model.Element(pkg) }
	if named := slices.DeleteFunc(slices.Clone(subjects), isPackage); len(named) > 0 {
		subjects = named
	}
	for _, of := range slices.Compact(subjects) {
		report.Errorf("unsupported-name", of.Pointer(),
			"a file for this cannot be written: a name may have %d bytes, and a path %d; shorten the name or the module", maxFileName, maxPath)
	}
}

func fits(path string) bool {
	return len(path) <= maxFileName ||
		len(path) <= maxPath && !slices.ContainsFunc(strings.Split(path, "/"), func(name string) bool { return len(name) > maxFileName })
}

// subject returns what the first declaration of a file is of, or nil.
func (f File) subject() model.Element {
	if f.Decls == nil {
		return nil
	}
	if decls := f.Decls(); len(decls) > 0 {
		return decls[0].Of
	}
	return nil
}
