package dotnet

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// objectMembers are the methods that every class inherits. A property may hide such a method.
var objectMembers = naming.Words("Equals GetHashCode GetType MemberwiseClone ReferenceEquals ToString")

// No property of an argument class, or of the configuration, may have one of these names.
var (
	argsMembers   = naming.Words("Empty")
	configMembers = naming.Words(typesName)
)

// nameMembers names the members of a namespace's classes. No member may have the name of its class, so the names of
// the classes are settled first.
func (n *names) nameMembers(home *namespace) {
	module := n.moduleOf(home)
	for _, class := range home.classes {
		class.Module = module
		report := n.reportOn(class.Of)
		own := naming.Set{class.Public: true}
		checkLength(class.Of, len(home.fullName)+len(class.Public), report)
		switch of := class.Of.(type) {
		case *model.Package:
			class.Members = n.nameProperties(class, of.Config, report, own, configMembers)
		case *model.Enum:
			class.Members = n.nameConstants(of, class.Public, report)
		case *model.Resource:
			n.nameInResource(class, of, report)
		case *model.Function:
			if class.Role == api.Result {
				class.Members = n.nameFields(class, of.Reply.Properties, n.reportOnReply(of))
			} else if class.Role != functionClass {
				class.Members = n.nameProperties(class, of.Params(), report, own, argsMembers)
			}
		case *model.Object:
			if class.Role == outputShape {
				class.Members = n.nameFields(class, of.Properties, report)
			} else {
				class.Members = n.nameProperties(class, of.Properties, report, own, argsMembers)
			}
		}
	}
}

// reportOnReply keeps quiet about a result that copies a type of another package, whose faults are that package's.
func (n *names) reportOnReply(f *model.Function) *diag.Report {
	if !n.pkg.Owns(&f.Reply.Decl) {
		return diag.Discard()
	}
	return n.reportOn(f)
}

func checkLength(of model.Element, length int, report *diag.Report) {
	if length > maxNameBytes {
		report.Errorf("unsupported-name", of.Pointer(),
			"this name has %d bytes in C#, which allows %d; shorten it", length, maxNameBytes)
	}
}

func (n *names) nameProperties(
	class *naming.Name, properties []*model.Property, report *diag.Report, reserved ...naming.Set,
) []string {
	scope := naming.NewScope(report, reserved...)
	members := n.claimProperties(class, scope, properties, report)
	scope.Settle()
	return members
}

func (n *names) claimProperties(
	class *naming.Name, scope *naming.Scope, properties []*model.Property, report *diag.Report,
) []string {
	members := make([]string, len(properties))
	for i, p := range properties {
		members[i] = pascal(p.Name)
		if p.Language != nil {
			if chosen := plan.DecodeOptions[propertyOptions](p, p.Language, section, report).Name; chosen != "" {
				members[i] = identifier(chosen)
			}
		}
		checkLength(p, max(len(members[i]), len(p.Name)), report)
		n.ledger.Class(class.Of, class.Role).Restore(&members[i], p)
		scope.Ask(&members[i], p, p.Name, rankDeclared)
	}
	return members
}

// nameFields names the properties of a class that the runtime fills.
func (n *names) nameFields(class *naming.Name, properties []*model.Property, report *diag.Report) []string {
	for _, p := range properties {
		if strings.HasPrefix(p.Name, "__") {
			report.Warnf("unreadable", p.Pointer(),
				"%s stays unset in %s, since the runtime drops each key that starts with two underscores",
				p.Label(), class.Public)
		}
	}
	return n.nameProperties(class, properties, report, naming.Set{class.Public: true})
}

func (n *names) nameInResource(class *naming.Name, r *model.Resource, report *diag.Report) {
	reserved := naming.Set{class.Public: true}
	switch class.Role {
	case api.Args:
		class.Members = n.nameProperties(class, r.Inputs, report, reserved, argsMembers)
	case api.State:
		class.Members = n.nameProperties(class, r.StateInputs(), report, reserved, argsMembers)
	default:
		reserved["Get"] = r.CanLookUp()
		reserved["Urn"] = true
		reserved["Id"] = !r.IsComponent
		n.nameOutputs(r, class, naming.NewScope(report, reserved), report)
	}
}

// nameOutputs names the outputs and the methods of a resource, which share its class.
func (n *names) nameOutputs(r *model.Resource, class *naming.Name, scope *naming.Scope, report *diag.Report) {
	own := slices.DeleteFunc(slices.Clone(r.Outputs), r.IsIdentity)
	members := n.claimProperties(class, scope, own, report)
	for _, f := range r.Methods {
		name := n.table.Add(f, api.Call, class.Module, typeName(f.Name))
		if hidesMethod(r, name.Public) || name.Public == "Finalize" {
			name.Public = naming.Avoid(report, f, name.Public, "every resource has a method "+name.Public)
		}
		claim := naming.NewClaim(&name.Public, f, f.Name, rankDerived)
		scope.Want(n.ledger.Keep(claim, f, api.Call))
	}
	scope.Settle()
	class.Members = make([]string, len(r.Outputs))
	for i, p := range r.Outputs {
		class.Members[i] = naming.Title(p.Name) // This stays only for the inherited Urn and Id.
	}
	for i, p := range own {
		class.Members[p.Index] = members[i]
	}
}

// hidesMethod reports whether a member of a resource has the name of a method that the resource inherits.
func hidesMethod(r *model.Resource, name string) bool {
	isOfEveryResource := objectMembers[name] || name == "GetResourceName" || name == "GetResourceType"
	return isOfEveryResource || r.IsComponent && name == "RegisterOutputs"
}

func (n *names) nameConstants(e *model.Enum, class string, report *diag.Report) []string {
	reserved := naming.Set{class: formOf(e) != asEnum}
	if formOf(e) == asStruct {
		maps.Copy(reserved, ownMembers[api.Enum])
	}
	spell := func(text string) string { return constantName(class, text) }
	members := naming.SettleMembers(e, n.ledger, report, spell, reserved)
	for i, member := range e.Members {
		checkLength(member, len(members[i]), report)
	}
	return members
}

// privateNames hands out names that no program spells, such as those of parameters and private fields.
type privateNames naming.Set

func newPrivateNames(taken ...string) privateNames {
	p := make(privateNames, len(taken))
	for _, name := range taken {
		p[name] = true
	}
	return p
}

// namesInside returns the names that are taken in a class. Most classes need no private name, so the set is
// made on first use.
func namesInside(class *naming.Name, others ...string) func() privateNames {
	return sync.OnceValue(func() privateNames {
		taken := slices.Concat(class.Members, others, []string{class.Public})
		return newPrivateNames(taken...)
	})
}

func (p privateNames) take(wanted string) string {
	name := naming.Free(wanted, func(name string) bool { return p[name] })
	p[name] = true
	return name
}

// field names the private field behind a member.
func (p privateNames) field(member string) string {
	wanted := "_" + lowerFirst(unescaped(member))
	return p.take(identifier(wanted))
}
