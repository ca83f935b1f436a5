package docs

import (
	"cmp"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// sdkView holds what the pages need to know about one SDK. It does not keep the SDK's plan, which is much larger.
type sdkView struct {
	*plan.Language
	// languageSet holds just this SDK's language.
	languageSet markup.Set
	// rootImport is what a program imports for the package's root module.
	rootImport string
	// modules holds the SDK's modules, such as s3.inputs, by the module of the schema whose declarations they have.
	modules map[string][]string

	// index gives the positions in fields and in elements. The first position of each stays empty.
	index    *elementIndex
	fields   []*sdkField
	elements []sdkElement
}

// sdkElement is what an SDK has for anything but a property.
type sdkElement struct {
	// decls are the declarations that the pages show.
	decls []shownDecl
	// searchNames has the names of the top-level declarations, such as NewTree and TreeArgs, each before a space.
	searchNames string
	// example is a program that gives a resource or a function its required inputs. It may be "" if the description
	// has an example in the language.
	example string
}

func (sdk *sdkView) element(of model.Element) *sdkElement { return &sdk.elements[sdk.index.others[of]] }

// shownDecl is what the pages show of an [api.Decl].
type shownDecl struct {
	role                   api.Role
	module, inModule, name string
	// signature is nil unless the declaration is a function.
	signature *spelledCode
}

// sdkField is the name and the type of a property in one role. The roles of a property form a linked list.
// To save memory, properties that are alike share one list.
type sdkField struct {
	role api.Role
	name string
	typ  *spelledCode
	next *sdkField
}

// inRole returns the field in the list that has a role, or nil. The list may be nil.
func (f *sdkField) inRole(role api.Role) *sdkField {
	for f != nil && f.role != role {
		f = f.next
	}
	return f
}

// mainRoles are the roles of the declaration by which an element is known, in order of preference.
var mainRoles = []api.Role{api.Resource, api.Call, api.OutputCall, api.Enum, api.Output, api.PlainInput, api.Input}

// Each list of properties on a page looks for its properties in some roles, in order of preference.
var (
	resourceInputRoles  = []api.Role{api.Args}
	resourceOutputRoles = []api.Role{api.Resource}
	stateRoles          = []api.Role{api.Get, api.State}
	parameterRoles      = []api.Role{api.Args, api.Call, api.OutputArgs, api.OutputCall}
	resultRoles         = []api.Role{api.Result, api.Output}
	configRoles         = []api.Role{api.Config}

	inputTypeRoles  = []api.Role{api.Input, api.PlainInput, api.Output}
	plainTypeRoles  = []api.Role{api.PlainInput, api.Input, api.Output}
	outputTypeRoles = []api.Role{api.Output, api.Result, api.PlainInput, api.Input}

	listedRoles = slices.Concat(
		resourceInputRoles, resourceOutputRoles, stateRoles, parameterRoles, configRoles, outputTypeRoles)
)

// decl returns an element's declaration in the first of the roles that the element has, or nil.
func (sdk *sdkView) decl(of model.Element, roles ...api.Role) *shownDecl {
	decls := sdk.element(of).decls
	for _, role := range roles {
		for i := range decls {
			if decls[i].role == role {
				return &decls[i]
			}
		}
	}
	return nil
}

// overloads returns the signatures of the function that an element has in a role, and of the others of that name.
func (sdk *sdkView) overloads(of model.Element, role api.Role) []*spelledCode {
	first := sdk.decl(of, role)
	if first == nil {
		return nil
	}
	var signatures []*spelledCode
	for _, d := range sdk.element(of).decls {
		if d.signature != nil && d.inModule == first.inModule {
			signatures = append(signatures, d.signature)
		}
	}
	return signatures
}

// field returns a member of an enum, or a property in the first of the roles that the property has.
func (sdk *sdkView) field(of model.Element, roles []api.Role) (field sdkField, isFound bool) {
	property, isProperty := of.(*model.Property)
	if !isProperty {
		if member := sdk.decl(of, api.Enum); member != nil {
			return sdkField{name: member.name}, true
		}
	}
	fields := sdk.fields[sdk.index.properties[property]]
	for _, role := range roles {
		if found := fields.inRole(cmp.Or(sdk.StandIns[role], role)); found != nil {
			return *found, true
		}
	}
	return sdkField{}, false
}
