package dotnet

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/classes"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// namespace is a node in the tree of an SDK's namespaces. The top is the global namespace.
type namespace struct {
	// name is the last part of fullName. Both are final once the parent is settled.
	name, fullName string
	parent         *namespace
	children       map[string]*namespace
	// scope has the names of both the classes and the children.
	scope    *naming.Scope
	reserved naming.Set
	classes  []*naming.Name
	// first is the first element that was placed here or below. Messages about the namespace point to it.
	first model.Element
	// isNeeded is set if the namespace holds more than types that nothing uses.
	isNeeded bool
}

func newNamespace(name string, parent *namespace, first model.Element, report *diag.Report) *namespace {
	reserved := naming.Set{}
	scope := naming.NewScope(report, reserved)
	return &namespace{name: name, parent: parent, first: first, reserved: reserved, scope: scope}
}

// Pointer implements [model.Element].
func (s *namespace) Pointer() string { return s.first.Pointer() }

// Label implements [model.Element].
func (s *namespace) Label() string { return "a namespace of " + s.first.Label() }

// below returns the namespace at a path below another. It makes any that is missing, for the element cause.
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

func (s *namespace) isBelow(other *namespace) bool {
	return s.parent != nil && (s.parent == other || s.parent.isBelow(other))
}

// sees reports whether a name means something in a namespace, or in a namespace around it.
func (s *namespace) sees(name string) bool {
	return s != nil && (s.scope.Taken(name) || s.parent.sees(name))
}

// settle names the classes and the children of a namespace, and then does the same for each child.
func (n *names) settle(s *namespace) {
	children := slices.Sorted(maps.Keys(s.children))
	for _, name := range children {
		child := s.children[name]
		rank := rankUnused
		if child.isNeeded {
			rank = rankNamespace
		}
		claim := naming.NewClaim(&child.name, child, name, rank)
		// No addition to a schema competes with the root namespace, or with those around it.
		if s == n.root || s.isBelow(n.root) {
			claim = n.ledger.KeepModule(claim, api.Qualify(n.moduleOf(s), name), api.Import)
		}
		s.scope.Want(claim)
	}
	s.scope.Settle()
	n.namespaces[s.fullName] = s
	for _, name := range children {
		s.children[name].fullName = api.Qualify(s.fullName, s.children[name].name)
		n.settle(s.children[name])
	}
}

// moduleOf returns the name of a namespace below the root, or a dot and the full name of any other namespace.
func (n *names) moduleOf(s *namespace) string {
	if s == n.root {
		return ""
	}
	if module, isBelow := strings.CutPrefix(s.fullName, n.root.fullName+"."); isBelow {
		return module
	}
	return "." + s.fullName
}

// fullName is the inverse of [names.moduleOf].
func (n *names) fullName(module string) string { return classes.FullName(n.root.fullName, module) }

// rootOf returns the top namespace of a package, as this package's options name it.
func (n *names) rootOf(pkg string, cause model.Element) *namespace {
	if n.pkg.IsBuiltIn() {
		return n.below(n.global, cause, runtimeNamespace)
	}
	ownerName := cmp.Or(n.options.RootNamespace, namespaceOf(n.pkg.Namespace))
	owner := segments(ownerName)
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
		name := cmp.Or(n.options.Namespaces[module], namespaceOf(module))
		n.paths[module] = segments(name)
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
	module := model.DeclOf(of).Module
	return n.below(n.rootFor(of), of, n.pathOf(module)...)
}

// homeOfTypes returns the namespace for the inputs or the outputs of an element's module. kind says which.
func (n *names) homeOfTypes(of model.Element, kind string) *namespace {
	if !n.options.IsKubernetes() {
		return n.below(n.homeOf(of), of, kind)
	}
	module := model.DeclOf(of).Module
	types := n.below(n.rootFor(of), of, typesName, kind)
	if module == "" {
		return n.below(types, of, segments(n.options.Namespaces[""])...)
	}
	return n.below(types, of, n.pathOf(module)...)
}
