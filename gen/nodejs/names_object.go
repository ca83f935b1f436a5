package nodejs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// shape is a form that a type takes, and the role of its interface.
type shape = api.Role

const (
	// inputShape accepts Outputs wherever the schema does not say "plain".
	inputShape = api.Input
	// plainShape is an input that has to be known, as for the plain form of a function.
	plainShape  = api.PlainInput
	outputShape = api.Output
)

// sideOf returns "input" or "output": the file in types/ that declares a shape.
func sideOf(s shape) string {
	if s == outputShape {
		return "output"
	}
	return "input"
}

// defaultsRole is that of the function that fills in the defaults of a shape.
func defaultsRole(s shape) api.Role { return s + "Defaults" }

// objectNames holds the nested namespaces in which the interfaces of object types live.
type objectNames struct {
	// namespaces has the one for each module of the schema.
	namespaces map[string]string
	scopes     map[namespaceOf]*naming.Scope
	options    map[*model.Object]objectOptions
}

type namespaceOf struct{ side, namespace string }

func (n *names) nameObjects() {
	n.objects = objectNames{map[string]string{}, map[namespaceOf]*naming.Scope{}, map[*model.Object]objectOptions{}}
	var scopes []*naming.Scope
	for _, o := range n.pkg.Objects {
		if _, known := n.objects.namespaces[o.Module]; !known {
			n.objects.namespaces[o.Module] = n.namespace(o)
		}
		if len(o.Language) > 0 {
			n.objects.options[o] = plan.DecodeOptions[objectOptions](o, o.Language, language, n.report)
		}
		n.addInterfaces(o)
		for _, name := range n.declaredInterfaces(o) {
			key := namespaceOf{sideOf(name.Role), n.objects.namespaces[o.Module]}
			if n.objects.scopes[key] == nil {
				n.objects.scopes[key] = naming.NewScope(n.report)
				scopes = append(scopes, n.objects.scopes[key])
			}
			n.claimInterface(n.objects.scopes[key], o, name)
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

// addInterfaces enters a name for each shape of a type. One interface can serve as both shapes of input.
func (n *names) addInterfaces(o *model.Object) {
	stem := typeName(o.Name)
	namespace := n.objects.namespaces[o.Module]
	inputs := api.Qualify("types.input", namespace)
	add := func(s shape, module, wanted string) *naming.Name {
		if o.HasDefaults {
			n.table.Add(o, defaultsRole(s), module, naming.Camel(wanted)+"ProvideDefaults")
		}
		return n.table.Add(o, s, module, wanted)
	}
	add(outputShape, api.Qualify("types.output", namespace), stem)
	switch {
	case !n.options.dropsArgsSuffix() || o.Use.Has(model.InOutputFormInputs):
		add(inputShape, inputs, stem+"Args")
		add(plainShape, inputs, stem)
	case !o.Use.Has(model.InFunctionInputs) || o.Use.Has(model.InResourceInputs|model.InResourceState):
		n.table.Share(add(inputShape, inputs, stem), plainShape)
	default:
		n.table.Share(add(plainShape, inputs, stem), inputShape)
	}
}

// declaredInterfaces returns the shapes that the package uses. A type that it does not use at all
// is there for other packages or for overlays, and gets every shape.
func (n *names) declaredInterfaces(o *model.Object) []*naming.Name {
	use := cmp.Or(o.Use, model.InInputs|model.InOutputs)
	declared := make([]*naming.Name, 0, 3)
	input := n.table.Get(o, inputShape)
	plain := n.table.Get(o, plainShape)
	if use.Has(model.InFunctionInputs) && plain != input {
		declared = append(declared, plain)
	}
	if use.Has(model.InInputs) {
		declared = append(declared, input)
	}
	if use.Has(model.InOutputs) {
		declared = append(declared, n.table.Get(o, outputShape))
	}
	return declared
}

// nearestInterface allows for another package, or an unused type, that asks for a shape which is
// not declared. Every shape has the same properties, so one that is declared will do.
func (n *names) nearestInterface(o *model.Object, s shape) *naming.Name {
	declared := n.declaredInterfaces(o)
	if wanted := n.table.Get(o, s); slices.Contains(declared, wanted) {
		return wanted
	}
	return declared[0]
}

func (n *names) claimInterface(scope *naming.Scope, o *model.Object, name *naming.Name) {
	rank := rankDeclared
	if o.Use == 0 {
		rank = rankUnused
	} else if name.Public != typeName(o.Name) {
		rank = rankDerived
	}
	scope.Want(naming.NewClaim(&name.Public, o, o.Token, rank))
	if o.HasDefaults {
		defaults := n.table.Get(o, defaultsRole(name.Role))
		scope.Want(naming.NewClaim(&defaults.Public, naming.Part("the defaults function", o), o.Token, rank))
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
