package diff

import "github.com/sdkgen/sdkgen/internal/core/model"

// element is one part of a package, in both versions. It is nil in a version that lacks it.
type element struct {
	before, after model.Element
	// owner is the declaration that this is, or is a part of.
	owner *declaration
	// place is nil for all but a property.
	place *place
	// edited is set if the versions differ. For a declaration, it also is if those of a part do.
	edited bool
}

func (e *element) isPaired() bool { return e.before != nil && e.after != nil }

// latest returns the new version, if there is one.
func (e *element) latest() model.Element {
	if e.after != nil {
		return e.after
	}
	return e.before
}

// member returns the name by which programs know a property or an enum member, and "" for all else.
func (e *element) member() string {
	known := e.before
	if known == nil {
		known = e.after
	}
	switch known := known.(type) {
	case *model.Property:
		return known.Name
	case *model.Member:
		return known.Spelling()
	default:
		return ""
	}
}

// versions returns the two sides of an element, either of which may be nil.
func versions[T any](e *element) (before, after *T) {
	before, _ = any(e.before).(*T)
	after, _ = any(e.after).(*T)
	return before, after
}

// kind is what a report calls a declaration.
type kind string

const (
	packageKind  kind = "package"
	configKind   kind = "config"
	providerKind kind = "provider"
	resourceKind kind = "resource"
	methodKind   kind = "method"
	functionKind kind = "function"
	objectKind   kind = "type"
	enumKind     kind = "enum"
)

// rank is the order of a report. A method's token starts with its resource's, which it so follows.
var rank = map[kind]int{
	packageKind: 0, configKind: 1, providerKind: 2, resourceKind: 3, methodKind: 3, functionKind: 4, objectKind: 5, enumKind: 5,
}

// declaration is an element that has a token, under which its changes are reported.
type declaration struct {
	element
	kind kind
	// token is the old one, if there is one: that is what existing programs and stacks know.
	token string
	// parts are the properties and enum members that were added, removed or edited.
	parts []*element
	// receiver is the resource of a method.
	receiver *declaration
	// hasOtherOptions is set if its own language options changed, which can say what is required.
	hasOtherOptions bool
}

func (d *declaration) isType() bool { return d.kind == objectKind || d.kind == enumKind }

// decls returns what the two versions have in common with all declarations.
func (d *declaration) decls() (before, after *model.Decl) {
	return model.DeclOf(d.before), model.DeclOf(d.after)
}

// place is where a property stands, which decides what an edit to it does.
type place struct {
	noun string
	// written is set if programs give the value to the SDK, and read if they get it from the SDK.
	written, read bool
	// supplied is set if the provider expects the value from a program or from a stack's config.
	supplied bool
}

var (
	resourceInput  = &place{noun: "input", written: true, supplied: true}
	stateInput     = &place{noun: "state input", written: true}
	resourceOutput = &place{noun: "output", read: true}
	functionInput  = &place{noun: "input", written: true, supplied: true}
	functionOutput = &place{noun: "output", read: true}
	configVariable = &place{noun: "variable", read: true, supplied: true}
)

// fieldPlace counts only the directions that a type has in both versions. No program uses one that
// it gained, and to lose one is a change of its own.
func fieldPlace(before, after *model.Object) *place {
	has := func(places model.Use) bool {
		return before != nil && after != nil && before.Use.Has(places) && after.Use.Has(places)
	}
	written := has(model.InInputs)
	return &place{
		noun: "field", written: written, read: has(model.InOutputs) || !written,
		supplied: has(model.InResourceInputs | model.InFunctionInputs | model.InConfig),
	}
}
