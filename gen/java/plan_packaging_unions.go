package java

import (
	"maps"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// unionMembers is unions.json, a resource of the jar. When an output is an Either of classes, the SDK's Reader class
// looks them up here to tell which one the provider sent. An entry looks like this:
//
//	"com.acme.pets.outputs.Cat": {"tags": {"kind": ["cat"]}}
type unionMembers map[string]*unionMember

// unionMember is what tells an object type from the other members of a union, besides the names of its properties.
type unionMember struct {
	// of is the object type. It marks the printed entry, and is not in the JSON.
	of *model.Object
	// Constants has the constant of each property that has one.
	Constants map[string]model.Value `json:"constants,omitempty"`
	// Tags has, for each discriminator, the values that name the type.
	Tags map[string][]model.Value `json:"tags,omitempty"`
}

// planUnionMembers lists the object types, of any package, that an output or a result can have in an Either.
// It leaves out those with no constant and no tag.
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

// addUnionMembers adds the object types of a union, which may be inside lists and maps.
func (p *planner) addUnionMembers(members unionMembers, t *model.Type) {
	t = t.Innermost()
	if t.Kind != model.KindUnion || p.typeOf(t, outputShape) == anyType {
		return
	}
	// A type in a nested union gets the tags of this union here, and those of the inner one below.
	t.Leaves(func(leaf *model.Type) {
		if leaf.Object == nil {
			return
		}
		if class := p.objectClass(leaf.Object, outputShape); class != nil {
			members.add(p.fullName(class), leaf.Object, t.Union)
		}
	})
	for _, member := range t.Union.Members {
		p.addUnionMembers(members, member)
	}
}

func (members unionMembers) add(class string, o *model.Object, union *model.Union) {
	if members[class] == nil {
		members[class] = &unionMember{of: o, Constants: constantsOf(o), Tags: map[string][]model.Value{}}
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
	for _, property := range o.Properties {
		if property.Const != nil {
			constants[property.Name] = property.Const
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
