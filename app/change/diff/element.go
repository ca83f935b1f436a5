package diff

import (
	"cmp"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// element is one part of a package, in both versions.
type element struct {
	// Either side is nil if that version lacks the element.
	before, after model.Element
	// owner is the declaration that the element is, or is a part of.
	owner *declaration
	// place is nil unless the element is a property.
	place *place
	// edited is set if the versions differ. A declaration is also edited if one of its parts is.
	edited bool
}

func (e *element) isPaired() bool { return e.before != nil && e.after != nil }

// isDeclaration reports whether the element is a whole declaration, and not a property or a member of one.
func (e *element) isDeclaration() bool { return e == &e.owner.element }

// latest returns the new version, or else the old.
func (e *element) latest() model.Element { return cmp.Or(e.after, e.before) }

// earliest returns the old version, which existing programs know, or else the new.
func (e *element) earliest() model.Element { return cmp.Or(e.before, e.after) }

// version returns the new or the old version, which may be nil.
func (e *element) version(isNew bool) model.Element {
	if isNew {
		return e.after
	}
	return e.before
}

// docsOf returns the prose on an element, which may be nil.
func docsOf(e model.Element) model.Docs {
	switch e := e.(type) {
	case *model.Property:
		return e.Docs
	case *model.Member:
		return e.Docs
	default:
		return orEmpty(model.DeclOf(e)).Docs
	}
}

// member returns the name by which programs know a property or an enum member, and "" for any other element.
func (e *element) member() string { return memberName(e.earliest()) }

func memberName(e model.Element) string {
	switch e := e.(type) {
	case *model.Property:
		return e.Name
	case *model.Member:
		return e.Spelling()
	default:
		return ""
	}
}

// versions returns the two sides of an element as a *T. A side is nil if it is missing, or is no *T.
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

// rank orders the kinds in a report. A method's token starts with its resource's token, so it sorts just after it.
var rank = map[kind]int{
	packageKind:  0,
	configKind:   1,
	providerKind: 2,
	resourceKind: 3,
	methodKind:   3,
	functionKind: 4,
	objectKind:   5,
	enumKind:     5,
}

// declaration is an element that has a token, under which its changes are reported.
type declaration struct {
	element
	kind kind
	// token is from the old version where that has the declaration, since existing programs and stacks know it.
	token string
	// parts are the properties and enum members that were added, removed or edited.
	parts []*element
	// receiver is the resource of a method.
	receiver *declaration
	// hasOtherOptions is set if the declaration's own language options changed. They can say what is required.
	hasOtherOptions bool
}

func (d *declaration) isType() bool { return d.kind == objectKind || d.kind == enumKind }

// decls returns the token, name and docs of each version, or nil where there are none.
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

// fieldPlace returns the place of an object type's fields. It counts only the directions in which both versions use
// the type: no program uses a direction that the type has just gained, and losing one is a change of its own.
// If that leaves no direction, the fields count as read.
func fieldPlace(before, after *model.Object) *place {
	bothHave := func(places model.Use) bool {
		return before != nil && after != nil && before.SchemaUse().Has(places) && after.SchemaUse().Has(places)
	}
	written := bothHave(model.InInputs)
	return &place{
		noun:     "field",
		written:  written,
		read:     bothHave(model.InOutputs) || !written,
		supplied: bothHave(model.InResourceInputs | model.InFunctionInputs | model.InConfig),
	}
}
