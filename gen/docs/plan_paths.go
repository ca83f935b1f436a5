package docs

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// names hands out names that differ in more than case.
type names struct {
	// taken holds each name in lower case, with the last number that was put after it.
	taken map[string]int
}

// claim returns the name, with a number after it if it is taken.
func (n *names) claim(wanted string) string {
	if n.taken == nil {
		n.taken = map[string]int{}
	}
	name := wanted
	lower := strings.ToLower(wanted)
	for n.has(name) {
		n.taken[lower]++
		name = wanted + "-" + strconv.Itoa(n.taken[lower])
	}
	n.taken[strings.ToLower(name)] = 1
	return name
}

func (n *names) has(name string) bool { return n.taken[strings.ToLower(name)] > 0 }

// paths are those of the whole package, so that a subset has the same.
type paths struct {
	folders map[*plan.Module]string
	pages   map[*model.Decl]string
}

const (
	typesFolder  = "types"
	assetsFolder = "assets"
)

// A page and a folder share one scope, as MkDocs makes a folder of each page.
var (
	reservedStems     = []string{"index", "readme", typesFolder}
	reservedRootStems = []string{"provider", assetsFolder, "templates", "404"} // MkDocs claims the last two
	// devices cannot name a file on Windows.
	devices = naming.Words(`con prn aux nul com0 com1 com2 com3 com4 com5 com6 com7 com8 com9
		lpt0 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9`)
)

func planPaths(tree *plan.Tree, format format) paths {
	p := paths{folders: map[*plan.Module]string{}, pages: map[*model.Decl]string{}}
	for m := range tree.All() {
		folder := p.folders[m]
		own := newFolder(reservedStems)
		types := newFolder(reservedStems)
		if m.Parent == nil {
			own = newFolder(slices.Concat(reservedStems, reservedRootStems))
		}
		for _, child := range m.Children {
			p.folders[child] = path.Join(folder, own.claim(fileStem(child.Name())))
		}
		for _, r := range m.Resources {
			if r.IsProvider {
				p.pages[&r.Decl] = "Provider" + format.extension
			} else {
				p.pages[&r.Decl] = path.Join(folder, own.claim(fileStem(r.Name))+format.extension)
			}
		}
		for _, f := range m.Functions {
			p.pages[&f.Decl] = path.Join(folder, own.claim(fileStem(f.Name))+format.extension)
		}
		for _, o := range m.Objects {
			p.pages[&o.Decl] = path.Join(folder, typesFolder, types.claim(fileStem(o.Name))+format.extension)
		}
		for _, e := range m.Enums {
			p.pages[&e.Decl] = path.Join(folder, typesFolder, types.claim(fileStem(e.Name))+format.extension)
		}
	}
	return p
}

func newFolder(reserved []string) *names {
	folder := &names{}
	for _, stem := range reserved {
		folder.claim(stem)
	}
	return folder
}

// fileStem returns a name that needs no escape in a URL, and that no system or host treats specially.
func fileStem(name string) string {
	const longest = 120
	words := strings.FieldsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	stem := cmp.Or(strings.TrimLeft(strings.Join(words, "-"), "_-"), "unnamed")
	if devices[strings.ToLower(stem)] {
		return stem + "_"
	}
	return stem[:min(len(stem), longest)]
}

// relative returns the URL by which the page at from reaches a file of the site.
func relative(from, to string) string {
	for {
		folder, rest, nested := strings.Cut(from, "/")
		if !nested || !strings.HasPrefix(to, from[:len(folder)+1]) {
			return strings.Repeat("../", strings.Count(from, "/")) + to
		}
		from = rest
		to = to[len(folder)+1:]
	}
}
