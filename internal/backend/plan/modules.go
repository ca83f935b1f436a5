package plan

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Module is a folder of an SDK, with the declarations that belong in it, emitted or not.
type Module struct {
	// Path is what the folder would be if no name clashed, such as "core/v1". The root is "".
	Path     string
	Parent   *Module
	Children []*Module

	Resources []*model.Resource
	Functions []*model.Function
	Objects   []*model.Object
	Enums     []*model.Enum
	// Forwarders stand for the resources that have moved away from here.
	Forwarders []*model.Resource

	// first is the first element that was placed here or below: messages point to it.
	first model.Element
}

// Tree is the modules of a package.
type Tree struct {
	Root     *Module
	byPath   map[string]*Module
	byModule map[string]*Module
	pathOf   func(module string) string
}

// NewTree sorts declarations into modules. pathOf gives a language's folder for a schema module.
func NewTree(pkg *model.Package, pathOf func(module string) string) *Tree {
	root := &Module{first: pkg}
	t := &Tree{Root: root, byPath: map[string]*Module{"": root}, byModule: map[string]*Module{}, pathOf: pathOf}
	for _, r := range pkg.AllResources() {
		t.Add(r.Module, r).Hold(r)
	}
	for _, f := range pkg.Functions {
		t.Add(f.Module, f).Hold(f)
	}
	for _, o := range pkg.Objects {
		t.Add(o.Module, o).Hold(o)
	}
	for _, e := range pkg.Enums {
		t.Add(e.Module, e).Hold(e)
	}
	for _, forwarder := range pkg.Forwarders {
		m := t.Add(forwarder.Module, forwarder)
		m.Forwarders = append(m.Forwarders, forwarder)
	}
	return t
}

// Hold adds a resource, a function, an object type or an enum.
func (m *Module) Hold(member model.Element) {
	switch member := member.(type) {
	case *model.Resource:
		m.Resources = append(m.Resources, member)
	case *model.Function:
		m.Functions = append(m.Functions, member)
	case *model.Object:
		m.Objects = append(m.Objects, member)
	case *model.Enum:
		m.Enums = append(m.Enums, member)
	}
}

// Add returns the folder of a schema module, and makes it if it is new. Messages about a new folder point to cause.
func (t *Tree) Add(module string, cause model.Element) *Module {
	if t.byModule[module] == nil {
		// Cleaning from the root keeps ".." and empty segments from leading anywhere else.
		folder := path.Clean("/" + t.pathOf(module))[1:]
		t.byModule[module] = t.addPath(folder, cause)
	}
	return t.byModule[module]
}

func (t *Tree) addPath(folder string, cause model.Element) *Module {
	if m := t.byPath[folder]; m != nil {
		return m
	}
	parentFolder := folder[:max(0, strings.LastIndexByte(folder, '/'))]
	parent := t.addPath(parentFolder, cause)
	m := &Module{Path: folder, Parent: parent, first: cause}
	t.byPath[folder] = m
	at, _ := slices.BinarySearchFunc(parent.Children, m, func(a, b *Module) int { return cmp.Compare(a.Path, b.Path) })
	parent.Children = slices.Insert(parent.Children, at, m)
	return m
}

// Of returns the folder of a declaration of the package.
func (t *Tree) Of(d *model.Decl) *Module { return t.byModule[d.Module] }

// All yields every module, each before its children.
func (t *Tree) All() iter.Seq[*Module] { return t.Root.all }

func (m *Module) all(yield func(*Module) bool) { m.walk(yield) }

func (m *Module) walk(yield func(*Module) bool) bool {
	if !yield(m) {
		return false
	}
	for _, child := range m.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Members returns the declarations in the module and below it. A module that has none, such as that of the config,
// gives the element that it was made for.
func (m *Module) Members() []model.Element {
	var members []model.Element
	for module := range m.all {
		members = appendElements(members, module.NamedResources())
		members = appendElements(members, module.Functions)
		members = appendElements(members, module.Objects)
		members = appendElements(members, module.Enums)
	}
	if members == nil {
		return []model.Element{m.first}
	}
	return members
}

func appendElements[T model.Element](elements []model.Element, more []T) []model.Element {
	for _, element := range more {
		elements = append(elements, element)
	}
	return elements
}

// NamedResources returns what gets the names of a resource: the resources, and then the forwarders.
func (m *Module) NamedResources() []*model.Resource { return slices.Concat(m.Resources, m.Forwarders) }

// Name is the last segment of the path.
func (m *Module) Name() string { return m.Path[strings.LastIndexByte(m.Path, '/')+1:] }

// Pointer implements [model.Element].
func (m *Module) Pointer() string { return m.first.Pointer() }

// Label implements [model.Element].
func (m *Module) Label() string { return "module " + m.Path }
