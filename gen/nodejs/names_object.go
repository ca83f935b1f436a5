package nodejs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// shape is a form that a type takes.
type shape uint8

const (
	// inputShape accepts Outputs wherever the schema does not say "plain".
	inputShape shape = iota
	// plainShape is an input that has to be known, as for the plain form of a function.
	plainShape
	outputShape
)

// side is "input" or "output": the file in types/ that declares the shape.
func (s shape) side() string {
	if s == outputShape {
		return "output"
	}
	return "input"
}

// objectNames holds the interfaces of the object types, which live in nested namespaces.
type objectNames struct {
	byShape map[shapeOf]*interfaceNames
	scopes  map[namespaceOf]*naming.Scope
}

type shapeOf struct {
	object *model.Object
	shape  shape
}

type namespaceOf struct{ side, namespace string }

type interfaceNames struct {
	namespace, name string
	// shape is the one that is declared. One interface can serve as both shapes of input.
	shape shape
	// provideDefaults is the function that fills in defaults, if the type has any.
	provideDefaults string
}

func (n *names) nameObjects() {
	n.objects = objectNames{byShape: map[shapeOf]*interfaceNames{}, scopes: map[namespaceOf]*naming.Scope{}}
	var scopes []*naming.Scope
	namespaces := map[string]string{}
	for _, o := range n.pkg.Objects {
		if _, known := namespaces[o.Module]; !known {
			namespaces[o.Module] = n.namespace(o)
		}
		for _, names := range n.interfacesOf(o, namespaces[o.Module]) {
			key := namespaceOf{names.shape.side(), names.namespace}
			if n.objects.scopes[key] == nil {
				n.objects.scopes[key] = naming.NewScope(n.report)
				scopes = append(scopes, n.objects.scopes[key])
			}
			claimInterface(n.objects.scopes[key], o, names)
		}
	}
	for _, scope := range scopes {
		scope.Settle()
	}
}

func (n *names) namespace(o *model.Object) string {
	segments := strings.FieldsFunc(n.mapModule(o.Module), func(r rune) bool { return r == '/' || r == '.' })
	for i, segment := range segments {
		segments[i] = namespaceName(segment)
		if fileWords[segments[i]] || segments[i] == globalObject {
			segments[i] = naming.Fallback(segments[i], 1)
			naming.WarnRenamed(n.report, naming.Part("the namespace", o), segments[i], segment+" is reserved")
		}
	}
	return strings.Join(segments, ".")
}

// interfacesOf names the shapes of a type, and returns those that its package declares.
func (n *names) interfacesOf(o *model.Object, namespace string) []*interfaceNames {
	name := typeName(o.Name)
	input := &interfaceNames{namespace: namespace, name: name + "Args", shape: inputShape}
	plain := &interfaceNames{namespace: namespace, name: name, shape: plainShape}
	output := &interfaceNames{namespace: namespace, name: name, shape: outputShape}
	if n.options.dropsArgsSuffix() && !o.Use.Has(model.InOutputFormInputs) {
		input.name = name
		if !o.Use.Has(model.InFunctionInputs) || o.Use.Has(model.InResourceInputs|model.InResourceState) {
			plain = input
		} else {
			input = plain
		}
	}
	n.objects.byShape[shapeOf{o, inputShape}] = input
	n.objects.byShape[shapeOf{o, plainShape}] = plain
	n.objects.byShape[shapeOf{o, outputShape}] = output
	if o.HasDefaults {
		for _, names := range []*interfaceNames{input, plain, output} {
			names.provideDefaults = naming.Camel(names.name) + "ProvideDefaults"
		}
	}
	return n.declaredInterfaces(o)
}

// declaredInterfaces returns the shapes that the package uses. A type that it does not use at all
// is there for other packages or for overlays, and gets every shape.
func (n *names) declaredInterfaces(o *model.Object) []*interfaceNames {
	use := cmp.Or(o.Use, model.InInputs|model.InOutputs)
	var declared []*interfaceNames
	input, plain := n.objects.byShape[shapeOf{o, inputShape}], n.objects.byShape[shapeOf{o, plainShape}]
	if use.Has(model.InFunctionInputs) && plain != input {
		declared = append(declared, plain)
	}
	if use.Has(model.InInputs) {
		declared = append(declared, input)
	}
	if use.Has(model.InOutputs) {
		declared = append(declared, n.objects.byShape[shapeOf{o, outputShape}])
	}
	return declared
}

// nearestInterface allows for another package, or an unused type, that asks for a shape which is
// not declared. Every shape has the same properties, so one that is declared will do.
func (n *names) nearestInterface(o *model.Object, s shape) *interfaceNames {
	declared := n.declaredInterfaces(o)
	if wanted := n.objects.byShape[shapeOf{o, s}]; slices.Contains(declared, wanted) {
		return wanted
	}
	return declared[0]
}

func claimInterface(scope *naming.Scope, o *model.Object, names *interfaceNames) {
	rank := rankDeclared
	if o.Use == 0 {
		rank = rankUnused
	} else if names.name != typeName(o.Name) {
		rank = rankDerived
	}
	scope.Want(naming.NewClaim(&names.name, o, o.Token, rank))
	if names.provideDefaults != "" {
		scope.Want(naming.NewClaim(&names.provideDefaults, naming.Part("the defaults function", o), o.Token, rank))
	}
}

// declares reports whether an interface of this name can be seen from a namespace.
func (o *objectNames) declares(at namespaceOf, name string) bool {
	for {
		if scope := o.scopes[at]; scope != nil && scope.Taken(name) {
			return true
		}
		if at.namespace == "" {
			return false
		}
		at.namespace = at.namespace[:max(0, strings.LastIndexByte(at.namespace, '.'))]
	}
}
