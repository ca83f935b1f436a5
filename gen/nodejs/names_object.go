package nodejs

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// shape is one of the forms that a type takes. It is also the role of the interface for that form.
type shape = api.Role

const (
	// inputShape accepts Outputs wherever the schema does not say "plain".
	inputShape = api.Input
	// plainShape is for an input that must be known already, as in the plain form of a function.
	plainShape  = api.PlainInput
	outputShape = api.Output
)

// sideOf returns the stem of the file in types/ that declares a shape, which is "input" or "output".
func sideOf(s shape) string {
	if s == outputShape {
		return "output"
	}
	return "input"
}

// defaultsRole returns the role of the function that fills in the defaults of a shape.
func defaultsRole(s shape) api.Role { return s + "Defaults" }

func defaultsName(shapeName string) string { return naming.Camel(shapeName) + "ProvideDefaults" }

// hadRole implements [naming.RoleTest]. It is [names.declaredInterfaces] for the uses that were released.
func (n *names) hadRole(of model.Element, release *model.Release, role api.Role) bool {
	const arguments = model.AtFunctionArguments | model.AtMethodArguments
	if _, isObject := of.(*model.Object); !isObject {
		return true
	}
	isShared := n.options.HasOldNames() && !release.WasUsedAt(model.AtArgument|model.AtMethodArgument)
	sharesPlain := isShared && release.WasUsedAt(arguments) && !release.WasUsedAt(model.AtResourceInputs)
	switch role {
	case inputShape, defaultsRole(inputShape):
		return !sharesPlain && release.WasUsedAt(model.AtResourceInputs|arguments|model.Nowhere)
	case plainShape, defaultsRole(plainShape):
		return sharesPlain || !isShared && release.WasUsedAt(arguments|model.Nowhere)
	default:
		return release.WasUsedAt(model.AtOutput | model.AtResults | model.AtConfig | model.InsideConfig | model.Nowhere)
	}
}

// objectNames holds the nested namespaces in which the interfaces of object types are declared.
type objectNames struct {
	// namespaces maps each module of the schema to its namespace, such as "core.v1".
	namespaces map[string]string
	scopes     map[namespaceKey]*naming.Scope
	options    map[*model.Object]objectOptions
}

// namespaceKey identifies a namespace in one of the two files of types.
type namespaceKey struct{ side, namespace string }

func (n *names) nameObjects() {
	n.objects = objectNames{
		namespaces: map[string]string{},
		scopes:     map[namespaceKey]*naming.Scope{},
		options:    map[*model.Object]objectOptions{},
	}
	var scopes []*naming.Scope // They are settled in this order, so that warnings are too.
	for _, o := range n.pkg.Objects {
		if _, isKnown := n.objects.namespaces[o.Module]; !isKnown {
			n.objects.namespaces[o.Module] = n.namespaceOf(o)
		}
		if len(o.Language) > 0 {
			n.objects.options[o] = plan.DecodeOptions[objectOptions](o, o.Language, language, n.report)
		}
		n.addInterfaces(o)
		for _, name := range n.declaredInterfaces(o) {
			key := namespaceKey{side: sideOf(name.Role), namespace: n.objects.namespaces[o.Module]}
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

func (n *names) namespaceOf(o *model.Object) string {
	segments := strings.FieldsFunc(n.mapModule(o.Module), func(r rune) bool { return r == '/' || r == '.' })
	for i, segment := range segments {
		segments[i] = namespaceName(segment)
		if fileWords[segments[i]] || segments[i] == globalObject {
			segments[i] = naming.Avoid(n.report, naming.Part("the namespace", o), segments[i], segment+" is reserved")
		}
	}
	return strings.Join(segments, ".")
}

// addInterfaces enters a name for each shape of a type. In the compatibility modes, one interface without "Args"
// serves as both shapes of input, unless the type needs two.
func (n *names) addInterfaces(o *model.Object) {
	stem := typeName(o.Name)
	namespace := n.objects.namespaces[o.Module]
	inputs := api.Qualify("types.input", namespace)
	add := func(s shape, module, wanted string) *naming.Name {
		if o.HasDefaults {
			n.table.Add(o, defaultsRole(s), module, defaultsName(wanted))
		}
		return n.table.Add(o, s, module, wanted)
	}
	add(outputShape, api.Qualify("types.output", namespace), stem)
	switch {
	case !n.options.HasOldNames() || o.Use.Has(model.InOutputFormInputs):
		add(inputShape, inputs, stem+"Args")
		add(plainShape, inputs, stem)
	case !o.Use.Has(model.InFunctionInputs) || o.Use.Has(model.InResourceInputs|model.InResourceState):
		n.table.Share(add(inputShape, inputs, stem), plainShape)
	default:
		n.table.Share(add(plainShape, inputs, stem), inputShape)
	}
}

// declaredInterfaces returns the names of the shapes that the package uses. A type that the package does not use
// at all is there for other packages or for overlays, and gets every shape. So does one that was released so.
func (n *names) declaredInterfaces(o *model.Object) []*naming.Name {
	use := o.Use
	if use == 0 || o.Released.WasUsedAt(model.Nowhere) {
		use = model.InInputs | model.InOutputs
	}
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

// nearestInterface returns the name of a shape, or of another shape if the wanted one is not declared. Another
// package or an unused type can ask for such a shape. All shapes have the same properties, so any will do.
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
	plain := typeName(o.Name)
	if name.Role == inputShape && !n.options.HasOldNames() {
		plain += "Args"
	}
	claim := naming.NewClaim(&name.Public, o, o.Token, rank)
	scope.Want(n.ledger.KeepAs(claim, o, name.Role, plain))
	if o.HasDefaults {
		defaults := n.table.Get(o, defaultsRole(name.Role))
		subject := naming.Part("the defaults function", o)
		claim = naming.NewClaim(&defaults.Public, subject, o.Token, rank)
		scope.Want(n.ledger.KeepAs(claim, o, defaults.Role, defaultsName(plain)))
	}
}

// isVisible reports whether a namespace, or a namespace around it, declares a name.
func (o *objectNames) isVisible(from namespaceKey, name string) bool {
	for {
		if scope := o.scopes[from]; scope != nil && scope.Taken(name) {
			return true
		}
		if from.namespace == "" {
			return false
		}
		lastDot := strings.LastIndexByte(from.namespace, '.')
		from.namespace = from.namespace[:max(0, lastDot)]
	}
}

// namespaceSegments returns the name of every namespace at every depth.
func (o *objectNames) namespaceSegments() naming.Set {
	segments := naming.Set{}
	for key := range o.scopes {
		for segment := range strings.SplitSeq(key.namespace, ".") {
			segments[segment] = true
		}
	}
	return segments
}
