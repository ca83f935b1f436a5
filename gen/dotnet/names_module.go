package dotnet

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// namespace is a node in the tree of an SDK's namespaces. The top is the global one.
type namespace struct {
	// name is the last part of whole. Both are final once the parent is settled.
	name, whole string
	parent      *namespace
	children    map[string]*namespace
	// scope has the classes and the children, which share it.
	scope    *naming.Scope
	reserved naming.Set
	classes  []*naming.Name
	// first is the first element that was placed here or below: messages point to it.
	first model.Element
	// isNeeded is set if it holds more than types that nothing uses.
	isNeeded bool
}

func newNamespace(name string, parent *namespace, first model.Element, report *diag.Report) *namespace {
	reserved := naming.Set{}
	return &namespace{name: name, parent: parent, first: first, reserved: reserved, scope: naming.NewScope(report, reserved)}
}

// Pointer implements [model.Element].
func (s *namespace) Pointer() string { return s.first.Pointer() }

// Label implements [model.Element].
func (s *namespace) Label() string { return "a namespace of " + s.first.Label() }

// below returns the namespace that some names lead to from another, and makes what is new for the given element.
func (n *names) below(s *namespace, cause model.Element, path ...string) *namespace {
	for _, name := range path {
		if s.children == nil {
			s.children = map[string]*namespace{}
		}
		if s.children[name] == nil {
			s.children[name] = newNamespace(name, s, cause, n.report)
		}
		s = s.children[name]
	}
	return s
}

func (s *namespace) markNeeded() {
	for ; s != nil && !s.isNeeded; s = s.parent {
		s.isNeeded = true
	}
}

// sees reports whether a name means something in a namespace, or in one around it.
func (s *namespace) sees(name string) bool {
	return s != nil && (s.scope.Taken(name) || s.parent.sees(name))
}

// settle names the classes and the children of a namespace, and then all below it.
func (n *names) settle(s *namespace) {
	children := slices.Sorted(maps.Keys(s.children))
	for _, name := range children {
		child := s.children[name]
		rank := rankUnused
		if child.isNeeded {
			rank = rankNamespace
		}
		s.scope.Want(naming.NewClaim(&child.name, child, name, rank))
	}
	s.scope.Settle()
	n.namespaces[s.whole] = s
	for _, name := range children {
		s.children[name].whole = api.Qualify(s.whole, s.children[name].name)
		n.settle(s.children[name])
	}
}

// moduleOf returns the name of a namespace below the root, or after a dot the whole name of any other.
func (n *names) moduleOf(s *namespace) string {
	if s == n.root {
		return ""
	}
	if module, isBelow := strings.CutPrefix(s.whole, n.root.whole+"."); isBelow {
		return module
	}
	return "." + s.whole
}

// wholeName is the inverse of [names.moduleOf].
func (n *names) wholeName(module string) string {
	if whole, isWhole := strings.CutPrefix(module, "."); isWhole {
		return whole
	}
	return api.Qualify(n.root.whole, module)
}

// rootOf returns the top namespace of a package, as this package's options name it.
func (n *names) rootOf(pkg string, cause model.Element) *namespace {
	if n.pkg.IsBuiltIn() {
		return n.below(n.global, cause, runtimeNamespace)
	}
	owner := segments(cmp.Or(n.options.RootNamespace, namespaceOf(n.pkg.Namespace)))
	if len(owner) == 0 {
		owner = []string{runtimeNamespace}
	}
	own := segments(n.options.Namespaces[pkg])
	if len(own) == 0 {
		own = segments(namespaceOf(pkg))
	}
	return n.below(n.global, cause, append(owner, own...)...)
}

// pathOf returns the namespaces that lead from the root to a module of the schema.
func (n *names) pathOf(module string) []string {
	if module == "" || n.pkg.IsBuiltIn() {
		return nil
	}
	if n.paths[module] == nil {
		n.paths[module] = segments(cmp.Or(n.options.Namespaces[module], namespaceOf(module)))
	}
	return n.paths[module]
}

// rootFor returns the top namespace of an element. As in Pulumi's SDKs, a function or an object type whose token
// has one of the allowedPackageNames is under that name.
func (n *names) rootFor(of model.Element) *namespace {
	prefix, _, _ := strings.Cut(model.DeclOf(of).Token, ":")
	switch of.(type) {
	case *model.Function, *model.Object:
		if prefix != n.pkg.Name {
			return n.rootOf(prefix, of)
		}
	}
	return n.root
}

// homeOf returns the namespace of an element's module.
func (n *names) homeOf(of model.Element) *namespace {
	return n.below(n.rootFor(of), of, n.pathOf(model.DeclOf(of).Module)...)
}

// homeOfTypes returns the namespace for the inputs or the outputs of an element's module.
func (n *names) homeOfTypes(of model.Element, kind string) *namespace {
	if !n.options.isKubernetes() {
		return n.below(n.homeOf(of), of, kind)
	}
	module := model.DeclOf(of).Module
	all := n.below(n.rootFor(of), of, typesName, kind)
	if module == "" {
		return n.below(all, of, segments(n.options.Namespaces[""])...)
	}
	return n.below(all, of, n.pathOf(module)...)
}
