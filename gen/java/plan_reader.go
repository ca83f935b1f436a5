package java

import (
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// isReadByRuntime reports whether an output is left to Pulumi's runtime, which fails on no value of such a type.
// The runtime hands any other over as an Object, and the SDK's own reader gives it its type.
func isReadByRuntime(of *api.Type) bool {
	for _, primitive := range primitives {
		if of == primitive {
			return true
		}
	}
	return false
}

// read spells an Output or a future of a type, given one of Object. Warnings about the value name the place.
func (t typer) read(untyped, place string, of *api.Type) string {
	return t.utility("read", quote(place), t.shapeOf(of)+",\n"+continued+untyped)
}

// unionMember is what tells an object type from the other members of a union, besides its properties.
type unionMember struct {
	// Constants has the constant of each property that has one.
	Constants map[string]model.Value `json:"constants,omitempty"`
	// Tags has, for each discriminator, the values that name the type.
	Tags map[string][]model.Value `json:"tags,omitempty"`
}

// unionMembers is the reader's table, by the name of the class.
type unionMembers map[string]*unionMember

// planUnionMembers lists the objects that an output or a result can have in an Either, those of other packages too.
func (p *planner) planUnionMembers() unionMembers {
	var outputs []*model.Property
	for _, r := range plan.Emitted(p.pkg, p.pkg.AllResources()) {
		outputs = append(outputs, r.Outputs...)
	}
	for _, f := range plan.Emitted(p.pkg, p.pkg.AllFunctions()) {
		if f.Returns != nil {
			outputs = append(outputs, &model.Property{Type: f.Returns})
		}
	}
	for _, o := range model.Reach(outputs) {
		outputs = append(outputs, o.Properties...)
	}
	members := unionMembers{}
	for _, output := range outputs {
		p.addUnionMembers(members, output.Type)
	}
	maps.DeleteFunc(members, func(_ string, member *unionMember) bool {
		return len(member.Constants) == 0 && len(member.Tags) == 0
	})
	return members
}

func (p *planner) addUnionMembers(members unionMembers, of *model.Type) {
	for of.Elem != nil {
		of = of.Elem
	}
	if of.Kind != model.KindUnion || p.typeOf(of, outputShape) == objectType {
		return
	}
	of.Leaves(func(leaf *model.Type) {
		if leaf.Object == nil {
			return
		}
		class := p.objectClass(leaf.Object, outputShape)
		if class != nil {
			members.add(p.wholeName(class), leaf.Object, of.Union)
		}
	})
	for _, member := range of.Union.Members {
		p.addUnionMembers(members, member)
	}
}

func (members unionMembers) add(class string, o *model.Object, union *model.Union) {
	if members[class] == nil {
		members[class] = &unionMember{Constants: constantsOf(o), Tags: map[string][]model.Value{}}
	}
	if union.Discriminator == "" {
		return
	}
	tags := members[class].Tags
	for _, tag := range tagsOf(o, union) {
		if !slices.Contains(tags[union.Discriminator], tag) {
			tags[union.Discriminator] = append(tags[union.Discriminator], tag)
		}
	}
}

func constantsOf(o *model.Object) map[string]model.Value {
	constants := map[string]model.Value{}
	for _, p := range o.Properties {
		if p.Const != nil {
			constants[p.Name] = p.Const
		}
	}
	return constants
}

// tagsOf returns the values of a union's discriminator that name a member: those of the mapping, else the member's
// constant, else its name and its token.
func tagsOf(o *model.Object, union *model.Union) []model.Value {
	var tags []model.Value
	for _, value := range slices.Sorted(maps.Keys(union.Mapping)) {
		if union.Mapping[value] == o {
			tags = append(tags, value)
		}
	}
	if tags != nil {
		return tags
	}
	if constant := constantsOf(o)[union.Discriminator]; constant != nil {
		return []model.Value{constant}
	}
	return []model.Value{o.Name, o.Token}
}
