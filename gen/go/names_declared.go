package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// legacyScope holds the names in one Go package that make a later declaration give way in Pulumi's SDKs.
// Programs use the names that result, so ours give way in the same cases, and without a warning.
// That does not cover every clash: the real scope settles the rest.
type legacyScope naming.Set

// nameDeclarations names resources, then object types, then enums, then functions.
func (n *names) nameDeclarations(m *plan.Module, scope *naming.Scope) {
	taken := make(legacyScope, 7*len(m.Resources)+3*(len(m.Objects)+len(m.Enums)+len(m.Functions)))
	resources := make(map[string]*naming.Name, len(m.Resources))
	for _, r := range m.Resources {
		family := func(name string) []string { return n.resourceFamily(r, name) }
		own := n.add(r, api.Resource, taken.settle(exported(r, r.Name, n.report), "Resource", family))
		resources[own.Public] = own
		scope.Want(naming.NewClaim(&own.Public, r, r.Name, rankResource))
	}
	for _, o := range m.Objects {
		wanted := exported(o, o.Name, n.report)
		own := n.add(o, api.Output, taken.settle(wanted, "Type", typeFamily))
		if own.Public != wanted {
			n.renameResourcesAfter(own, wanted, resources)
		}
		scope.Want(naming.NewClaim(&own.Public, o, o.Name, rankObject))
	}
	for _, e := range m.Enums {
		wanted := exported(e, e.Name, n.report)
		own := n.add(e, api.Enum, taken.settle(wanted, "Enum", typeFamily))
		if resources[wanted] != nil {
			naming.WarnRenamed(n.report, e, own.Public, wanted+" belongs to a resource")
		}
		scope.Want(naming.NewClaim(&own.Public, e, e.Name, rankEnum))
	}
	for _, f := range m.Functions {
		own := n.add(f, api.Call, taken.settleFunction(exported(f, f.Name, n.report), f))
		scope.Want(naming.NewClaim(&own.Public, f, f.Name, rankFunction))
	}
}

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

// settle adds the suffix to a name until its family is free.
func (c legacyScope) settle(name, suffix string, familyOf func(string) []string) string {
	for ; ; name += suffix {
		if family := familyOf(name); !c.hasAny(family...) {
			c.add(family...)
			return name
		}
	}
}

// renameResourcesAfter renames the resources that follow an object type X when it has to become XType.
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

// settleFunction changes the verb of a function whose name is taken.
func (c legacyScope) settleFunction(name string, f *model.Function) string {
	if c.hasAny(name, name+"Args", name+"Result") {
		if rest, found := strings.CutPrefix(name, "Get"); found {
			name = "Lookup" + rest
		} else if rest, found := strings.CutPrefix(name, "New"); found {
			name = "Create" + rest
		}
	}
	c.add(name)
	if hasArgs(f) {
		c.add(name + "Args")
	}
	if f.Reply != nil {
		c.add(name + "Result")
	}
	return name
}

func (c legacyScope) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return c[name] })
}

func (c legacyScope) add(names ...string) {
	for _, name := range names {
		c[name] = true
	}
}

// enumStem is what the forms of an enum are named after. An enum named String converts to the
// runtime's StringOutput, so its own cannot have that name.
func (n *names) enumStem(e *model.Enum) string {
	name := n.main(e).Public
	if len(n.formsOf(e).list) == 0 || strings.TrimSuffix(name, ptrForm) != builtins[e.Base].stem {
		return name
	}
	stem := naming.Fallback(name, 1)
	naming.WarnRenamed(n.report, naming.Part("the Output type", e), stem+"Output", "To"+name+"Output converts to the base type")
	return stem
}

func (n *names) nameMembers(e *model.Enum, scope *naming.Scope) {
	enum := n.main(e).Public
	classic := make([]string, len(e.Members))
	generic := make([]string, len(e.Members))
	n.main(e).Members = classic
	n.add(e, roleGenericMembers, "").Members = generic
	want := func(name *string, wanted string, member *model.Member) {
		*name = wanted
		c := naming.MemberClaim(name, member)
		c.Rank = rankMember
		scope.Want(c)
	}
	for i, name := range naming.MemberNames(e, n.report, func(text string) string { return memberName(enum, text) }) {
		if !n.options.isGenericsOnly() {
			want(&classic[i], name, e.Members[i])
		}
		// Programs written for the generic variant spell the enum's name twice.
		if n.options.hasGenerics() {
			want(&generic[i], memberName(enum, name), e.Members[i])
		}
	}
}

// memberName puts the enum's name before a member's, with "_" between them if the member has one.
func memberName(enum, text string) string {
	words := strings.Split(strings.TrimRight(strings.TrimPrefix(text, "$"), "-"), "-")
	for i, word := range words {
		words[i] = naming.Title(word)
	}
	name := naming.Identifier(strings.Join(words, "_"), isIdentifierRune)
	if strings.Contains(name, "_") {
		return naming.SqueezeUnderscores(enum + "_" + name)
	}
	return enum + name
}
