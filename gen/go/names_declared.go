package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// compatScope holds the names in one Go package that cause a later declaration to be renamed in Pulumi's SDKs.
// Existing programs use the resulting names, so our SDKs rename in the same cases, and without a warning.
// These cases do not cover every clash, so a naming.Scope settles the remaining clashes.
type compatScope naming.Set

// nameDeclarations names resources, then object types, then enums, then functions. Only the new ones can be renamed.
func (n *names) nameDeclarations(m *plan.Module, scope *naming.Scope) {
	taken := make(compatScope, 7*len(m.Resources)+3*(len(m.Objects)+len(m.Enums)+len(m.Functions)))
	n.claimReleased(m, scope, taken)

	resources := make(map[string]*naming.Name, len(m.Resources))
	for _, r := range ofAge(m.NamedResources(), false) {
		name := n.claimDeclared(r, api.Resource, rankResource, scope)
		family := func(name string) []string { return n.resourceFamily(r, name) }
		name.Public = taken.take(name.Public, "Resource", family)
		resources[name.Public] = name
	}
	// A new resource keeps its name beside a released function GetX. Only its lookup gives way.
	for _, f := range ofAge(m.Functions, true) {
		taken.occupyForFunction(n.claimDeclared(f, api.Call, rankFunction, scope).Public, f)
	}
	for _, o := range ofAge(m.Objects, false) {
		name := n.claimDeclared(o, api.Output, rankObject, scope)
		wanted := name.Public
		name.Public = taken.take(wanted, "Type", typeFamily)
		if name.Public != wanted {
			n.renameResourcesAfter(name, wanted, resources)
		}
	}
	for _, e := range ofAge(m.Enums, false) {
		name := n.claimDeclared(e, api.Enum, rankEnum, scope)
		wanted := name.Public
		name.Public = taken.take(wanted, "Enum", typeFamily)
		if resources[wanted] != nil {
			naming.WarnRenamed(n.report, e, name.Public, wanted+" belongs to a resource")
		}
	}
	for _, f := range ofAge(m.Functions, false) {
		name := n.claimDeclared(f, api.Call, rankFunction, scope)
		name.Public = taken.takeForFunction(name.Public, f)
	}
}

// claimReleased claims and occupies the names of the released resources and types.
func (n *names) claimReleased(m *plan.Module, scope *naming.Scope, taken compatScope) {
	for _, r := range ofAge(m.NamedResources(), true) {
		name := n.claimDeclared(r, api.Resource, rankResource, scope)
		taken.occupy(n.resourceFamily(r, name.Public))
	}
	for _, o := range ofAge(m.Objects, true) {
		name := n.claimDeclared(o, api.Output, rankObject, scope)
		taken.occupy(typeFamily(name.Public))
	}
	for _, e := range ofAge(m.Enums, true) {
		name := n.claimDeclared(e, api.Enum, rankEnum, scope)
		taken.occupy(typeFamily(name.Public))
	}
}

// claimDeclared claims the plain or the released name of a declaration. The caller may still change what it wants.
func (n *names) claimDeclared(of model.Element, role api.Role, rank int, scope *naming.Scope) *naming.Name {
	spelling := model.DeclOf(of).Name
	name := n.add(of, role, exported(of, spelling, n.report))
	claim := naming.NewClaim(&name.Public, of, spelling, rank)
	scope.Want(n.ledger.Keep(claim, of, role))
	return name
}

// resourceFamily returns all the names that a resource with a given name occupies.
func (n *names) resourceFamily(r *model.Resource, name string) []string {
	family := append(typeFamily(name), name+"Args", "New"+name)
	if r.CanLookUp() {
		family = append(family, name+"State", "Get"+name)
	}
	if n.options.GenerateResourceContainerTypes && !r.IsProvider {
		family = append(family, name+arrayForm, name+mapForm)
	}
	return family
}

func typeFamily(name string) []string { return []string{name, name + "Input", name + "Output"} }

// take adds the suffix to a name until all the names of its family are free, and then occupies them.
func (c compatScope) take(name, suffix string, familyOf func(string) []string) string {
	family := familyOf(name)
	for c.hasAny(family...) {
		name += suffix
		family = familyOf(name)
	}
	c.occupy(family)
	return name
}

func (c compatScope) occupy(names []string) {
	for _, name := range names {
		c[name] = true
	}
}

// renameResourcesAfter handles an object type X that had to be renamed. In Pulumi's SDKs, the renaming also affects
// resources named XType, XInput and XOutput.
func (n *names) renameResourcesAfter(object *naming.Name, wanted string, resources map[string]*naming.Name) {
	if r := resources[wanted+"Type"]; r != nil && resources[wanted] != nil {
		object.Public, r.Public = r.Public, object.Public
	}
	forms := n.formsOf(object.Of)
	for ending, side := range map[string]sides{"Input": inputSide, "Output": outputSide} {
		if r := resources[wanted+ending]; r != nil && (forms.unused || !forms.has(valueForm, side)) {
			r.Public = object.Public + ending
		}
	}
}

// takeForFunction occupies the names of a function. If they are taken, it changes the function's verb.
func (c compatScope) takeForFunction(name string, f *model.Function) string {
	if c.hasAny(name, name+"Args", name+"Result") {
		if rest, found := strings.CutPrefix(name, "Get"); found {
			name = "Lookup" + rest
		} else if rest, found := strings.CutPrefix(name, "New"); found {
			name = "Create" + rest
		}
	}
	c.occupyForFunction(name, f)
	return name
}

func (c compatScope) occupyForFunction(name string, f *model.Function) {
	c[name] = true
	if hasArgs(f) {
		c[name+"Args"] = true
	}
	if f.Reply != nil {
		c[name+"Result"] = true
	}
}

func (c compatScope) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return c[name] })
}

// enumStem returns the name from which an enum's forms are named. An enum named String converts to
// the runtime's StringOutput with ToStringOutput, so the enum's own Output type needs another name.
func (n *names) enumStem(e *model.Enum) string {
	name := n.mainName(e).Public
	if len(n.formsOf(e).list) == 0 || strings.TrimSuffix(name, ptrForm) != builtins[e.Base].stem {
		return name
	}
	stem := naming.Fallback(name, 1)
	reason := "To" + name + "Output converts to the base type"
	naming.WarnRenamed(n.report, naming.Part("the Output type", e), stem+"Output", reason)
	return stem
}

func (n *names) nameMembers(e *model.Enum, scope *naming.Scope) {
	enum := n.mainName(e).Public
	classic := make([]string, len(e.Members))
	generic := make([]string, len(e.Members))
	n.mainName(e).Members = classic
	n.add(e, roleGenericMembers, "").Members = generic
	want := func(name *string, role api.Role, wanted, plain string, member *model.Member) {
		*name = wanted
		n.ledger.Class(e, role).RestoreAs(name, member, plain)
		claim := naming.MemberClaim(name, member)
		claim.Rank = rankMember
		scope.Want(claim)
	}
	spell := func(text string) string { return memberName(enum, text) }
	for i, name := range naming.MemberNames(e, n.report, spell) {
		plain := naming.PlainMemberName(e.Members[i], spell)
		if !n.options.isGenericsOnly() {
			want(&classic[i], api.Enum, name, plain, e.Members[i])
		}
		// Programs written for the generic variant spell the enum's name twice.
		if n.options.hasGenerics() {
			want(&generic[i], roleGenericMembers, memberName(enum, name), memberName(enum, plain), e.Members[i])
		}
	}
}

// memberName puts the enum's name before a member's name. It joins them with "_" if the member's name has a "_".
func memberName(enum, text string) string {
	text = strings.TrimRight(strings.TrimPrefix(text, "$"), "-")
	words := strings.Split(text, "-")
	for i, word := range words {
		words[i] = naming.Title(word)
	}
	name := naming.Identifier(strings.Join(words, "_"), isIdentifierRune)
	if strings.Contains(name, "_") {
		return naming.SqueezeUnderscores(enum + "_" + name)
	}
	return enum + name
}
