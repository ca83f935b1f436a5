package java

import (
	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/usage"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// shape is a form that a type takes, and the role of its class.
type shape = api.Role

const (
	// inputShape takes an Output for each property that the schema does not call "plain".
	inputShape = api.Input
	// plainShape is what the plain form of a function takes, and what a config variable gives.
	plainShape  = api.PlainInput
	outputShape = api.Output
)

var shapes = []shape{outputShape, inputShape, plainShape}

// hadRole knows the sites at which a type gets each of its classes. Not every unused type has a plain class, so the
// lock records those that do.
var hadRole = naming.RolesAt(map[api.Role]model.Site{
	inputShape:  model.AtResourceInputs | model.AtFunctionArguments | model.AtMethodArguments | model.AtUnused,
	plainShape:  model.AtFunctionArguments | model.AtConfig,
	outputShape: model.AtOutput | model.AtResults | model.InsideConfig | model.AtUnused,
})

type moduleMember struct{ module, name string }

// uses says which classes the types of a package get.
type uses struct {
	pkg    *model.Package
	twins  twins
	ledger *naming.Ledger
	// ranks has every class of the whole package, with the rank of its claim to a name.
	ranks usage.Forms
	// emitted has the classes that the chosen subset needs.
	emitted usage.Forms
	// forConfig has the types whose plain class only the configuration needs. Programs only read such a class.
	forConfig map[model.Element]bool
	// declared has the name of every object type.
	declared map[moduleMember]bool
}

func findUsage(pkg *model.Package, twins twins, ledger *naming.Ledger) *uses {
	u := &uses{
		pkg:       pkg,
		twins:     twins,
		ledger:    ledger,
		forConfig: map[model.Element]bool{},
		declared:  map[moduleMember]bool{},
	}
	for _, o := range pkg.Objects {
		u.declared[moduleMember{o.Module, typeName(o.Name)}] = true
	}
	u.ranks = u.walk(func(d *model.Decl) bool { return !d.Overlay })
	u.emitted = u.walk(pkg.Emits)
	return u
}

// walk finds the classes that the wanted declarations need. It starts with the uses for which Pulumi's SDKs have
// classes, so that those classes get the best rank and keep their names.
func (u *uses) walk(isWanted func(*model.Decl) bool) usage.Forms {
	m := &usage.Marker{Package: u.pkg, Found: usage.Forms{}, Rank: rankDeclared, Kept: u.twins.kept, Inside: u.inside}
	users := u.pkg.Users()
	for _, r := range users.Resources {
		if isWanted(&r.Decl) {
			m.Properties(r.Inputs, inputShape)
			m.Properties(r.StateInputs(), inputShape)
			m.Properties(r.Outputs, outputShape)
		}
	}
	for _, f := range users.Functions {
		if f.Receiver != nil || !isWanted(&f.Decl) {
			continue
		}
		m.Properties(f.Params(), inputShape)
		m.Properties(f.Params(), plainShape)
		if result := f.InlineResult(); result != nil {
			m.Properties(result.Properties, outputShape)
		}
	}
	u.markConfig(m, users.Config)
	m.Rank = rankAdded
	for _, f := range users.Functions {
		if isWanted(&f.Decl) && (f.Receiver == nil || isWanted(&f.Receiver.Decl)) {
			m.Properties(f.Params(), inputShape)
			m.Type(f.Returns, outputShape)
		}
	}
	m.Rank = rankUnused
	m.Unused(isWanted, outputShape, inputShape)
	u.markUnusedAsPlain(m, isWanted)
	return m.Found
}

// markUnusedAsPlain gives a plain class to each unused type, for the functions of other packages. A released one stays.
//
// It passes over a type with the token of a resource, which only repeats that resource. Kubernetes has such a type for
// each list, and they lead to nearly all its other types, so their plain classes would be a quarter of its SDK.
func (u *uses) markUnusedAsPlain(m *usage.Marker, isWanted func(*model.Decl) bool) {
	isResource := make(map[string]bool, len(u.pkg.Resources))
	for _, r := range u.pkg.Resources {
		isResource[r.Token] = true
	}
	for _, o := range u.pkg.Objects {
		isOffered := o.Use == 0 && !isResource[o.Token]
		if isWanted(&o.Decl) && (isOffered || u.ledger.Records(o, plainShape)) {
			m.Mark(o, plainShape)
		}
	}
}

func (u *uses) markConfig(m *usage.Marker, variables []*model.Property) {
	for _, variable := range variables {
		variable.Type.Leaves(func(leaf *model.Type) {
			kept := u.twins.kept(leaf.Element())
			// Only the first walk, which is of the whole package, decides this. A subset then has the same classes.
			if u.ranks == nil && leaf.Object != nil && !m.Found.Has(kept, plainShape) {
				u.forConfig[kept] = true
			}
			m.Mark(kept, plainShape)
		})
	}
}

// inside returns the shape of the properties in one of a type's classes.
func (u *uses) inside(o *model.Object, s shape) shape {
	if s == plainShape && u.forConfig[o] {
		return outputShape
	}
	return s
}
