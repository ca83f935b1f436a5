package docs

import (
	"cmp"
	"path"
	"strconv"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// nameSet hands out names that differ in more than case.
// It maps each name, in lower case, to the last number that was put after that name.
type nameSet map[string]int

func newNameSet(reserved ...string) nameSet {
	names := make(nameSet, len(reserved))
	for _, name := range reserved {
		names[name] = 1
	}
	return names
}

// claim takes a name and returns it. If the name is taken already, it gets a number.
func (names nameSet) claim(wanted string) string {
	name := wanted
	lower := strings.ToLower(wanted)
	for names.has(name) {
		names[lower]++
		name = wanted + "-" + strconv.Itoa(names[lower])
	}
	names[strings.ToLower(name)] = 1
	return name
}

func (names nameSet) has(name string) bool { return names[strings.ToLower(name)] > 0 }

const (
	typesFolder  = "types"
	assetsFolder = "assets"
)

var (
	reservedStems = []string{"index", "readme", typesFolder}
	// MkDocs itself uses "templates" and "404".
	reservedRootStems = append([]string{"provider", assetsFolder, "templates", "404"}, reservedStems...)
	// windowsDevices cannot be the names of files on Windows.
	windowsDevices = naming.Words(`con prn aux nul com0 com1 com2 com3 com4 com5 com6 com7 com8 com9
		lpt0 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9`)
)

// planPaths returns the folder of each module, and the path that each declaration has if it gets a page.
// It covers the whole package, so that the pages of a subset have the same paths.
func planPaths(tree *plan.Tree, extension string) (folders map[*plan.Module]string, pages map[*model.Decl]string) {
	folders = map[*plan.Module]string{}
	pages = map[*model.Decl]string{}
	addPage := func(d *model.Decl, folder string, stems nameSet) {
		stem := stems.claim(fileStem(d.Name))
		pages[d] = path.Join(folder, stem+extension)
	}
	for m := range tree.All() {
		// Pages and folders share one set of names, because MkDocs turns each page into a folder.
		stems := newNameSet(reservedStems...)
		if m.Parent == nil {
			stems = newNameSet(reservedRootStems...)
		}
		for _, child := range m.Children {
			stem := fileStem(child.Name())
			folders[child] = path.Join(folders[m], stems.claim(stem))
		}
		for _, r := range m.Resources {
			if r.IsProvider {
				pages[&r.Decl] = "Provider" + extension
			} else {
				addPage(&r.Decl, folders[m], stems)
			}
		}
		for _, f := range m.Functions {
			addPage(&f.Decl, folders[m], stems)
		}
		typeStems := newNameSet(reservedStems...)
		for _, o := range m.Objects {
			addPage(&o.Decl, path.Join(folders[m], typesFolder), typeStems)
		}
		for _, e := range m.Enums {
			addPage(&e.Decl, path.Join(folders[m], typesFolder), typeStems)
		}
	}
	return folders, pages
}

// fileStem returns a name that needs no escaping in a URL, and that no system or host treats specially.
func fileStem(name string) string {
	const maxLength = 120
	words := strings.FieldsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	stem := strings.TrimLeft(strings.Join(words, "-"), "_-")
	if windowsDevices[strings.ToLower(stem)] {
		return stem + "_"
	}
	return cmp.Or(stem[:min(len(stem), maxLength)], "unnamed")
}

// relativeURL returns the URL by which one page of the site reaches a file of the site.
func relativeURL(from, to string) string {
	for {
		folder, rest, isNested := strings.Cut(from, "/")
		if !isNested || !strings.HasPrefix(to, from[:len(folder)+1]) {
			return strings.Repeat("../", strings.Count(from, "/")) + to
		}
		from = rest
		to = to[len(folder)+1:]
	}
}
