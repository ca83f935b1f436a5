package golang

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// customs are the names in one Go package that make a later declaration give way in Pulumi's SDKs.
// Programs use the names that result, so ours give way in the same cases, and without a warning.
// They do not cover every clash: the scope settles the rest.
type customs naming.Set

// nameDeclarations names resources, then object types, then enums, then functions.
func (n *names) nameDeclarations(m *plan.Module, scope *naming.Scope) {
	taken := make(customs, 7*len(m.Resources)+3*(len(m.Objects)+len(m.Enums)+len(m.Functions)))
	resources := make(map[string]*typeNames, len(m.Resources))
	for _, r := range m.Resources {
		own := n.typeOf(&r.Decl)
		own.name = taken.settle(n.exported(r, r.Name), "Resource", func(name string) []string { return n.resourceCustoms(r, name) })
		resources[own.name] = own
		scope.Want(naming.NewClaim(&own.name, r, r.Name, rankResource))
	}
	for _, o := range m.Objects {
		own, wanted := n.typeOf(&o.Decl), n.exported(o, o.Name)
		if own.name = taken.settle(wanted, "Type", typeCustoms); own.name != wanted {
			own.displace(wanted, resources)
		}
		scope.Want(naming.NewClaim(&own.name, o, o.Name, rankObject))
	}
	for _, e := range m.Enums {
		own, wanted := n.typeOf(&e.Decl), n.exported(e, e.Name)
		own.name = taken.settle(wanted, "Enum", typeCustoms)
		if resources[wanted] != nil {
			naming.WarnRenamed(n.report, e, own.name, wanted+" belongs to a resource")
		}
		scope.Want(naming.NewClaim(&own.name, e, e.Name, rankEnum))
	}
	for _, f := range m.Functions {
		own := &functionNames{call: taken.settleFunction(n.exported(f, f.Name), f)}
		n.functions[f] = own
		scope.Want(naming.NewClaim(&own.call, f, f.Name, rankFunction))
	}
}

func (n *names) resourceCustoms(r *model.Resource, name string) []string {
	family := append(typeCustoms(name), name+"Args", "New"+name)
	if r.CanLookUp() {
		family = append(family, name+"State", "Get"+name)
	}
	if n.options.GenerateResourceContainerTypes && !r.IsProvider {
		family = append(family, name+arrayForm, name+mapForm)
	}
	return family
}

func typeCustoms(name string) []string { return []string{name, name + "Input", name + "Output"} }

// settle adds the suffix to a name until its family is free.
func (c customs) settle(name, suffix string, familyOf func(string) []string) string {
	for ; ; name += suffix {
		if family := familyOf(name); !c.hasAny(family...) {
			c.add(family...)
			return name
		}
	}
}

// displace renames the resources that follow an object type X when it has to become XType.
func (t *typeNames) displace(wanted string, resources map[string]*typeNames) {
	if r := resources[wanted+"Type"]; r != nil && resources[wanted] != nil {
		t.name, r.name = r.name, t.name
	}
	for ending, side := range map[string]sides{"Input": inputSide, "Output": outputSide} {
		if r := resources[wanted+ending]; r != nil && (t.spare || !t.has(valueForm, side)) {
			r.name = t.name + ending
		}
	}
}

// settleFunction changes the verb of a function whose name is taken.
func (c customs) settleFunction(name string, f *model.Function) string {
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
	if resultOf(f) != nil {
		c.add(name + "Result")
	}
	return name
}

func (c customs) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return c[name] })
}

func (c customs) add(names ...string) {
	for _, name := range names {
		c[name] = true
	}
}

// enumStem is what the forms of an enum are named after. An enum named String converts to the
// runtime's StringOutput, so its own cannot have that name.
func (n *names) enumStem(e *model.Enum) string {
	own := n.typeOf(&e.Decl)
	if len(own.forms) == 0 || strings.TrimSuffix(own.name, ptrForm) != builtins[e.Base].stem {
		return own.name
	}
	stem := naming.Fallback(own.name, 1)
	naming.WarnRenamed(n.report, naming.Part("the Output type", e), stem+"Output", "To"+own.name+"Output converts to the base type")
	return stem
}

// memberNames are the constant of an enum's member in the two variants of an SDK.
type memberNames struct{ classic, generic string }

func (n *names) nameMembers(e *model.Enum, scope *naming.Scope) {
	enum := n.typeOf(&e.Decl).name
	members := make([]memberNames, len(e.Members))
	n.members[e] = members
	want := func(name *string, wanted string, member *model.Member) {
		*name = wanted
		c := naming.MemberClaim(name, member)
		c.Rank = rankMember
		scope.Want(c)
	}
	for i, name := range naming.MemberNames(e, n.report, func(text string) string { return memberName(enum, text) }) {
		if !n.options.isGenericsOnly() {
			want(&members[i].classic, name, e.Members[i])
		}
		// Programs written for the generic variant spell the enum's name twice.
		if n.options.hasGenerics() {
			want(&members[i].generic, memberName(enum, name), e.Members[i])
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
