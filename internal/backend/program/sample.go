package program

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Sample is a made-up value, which a back end spells in its language.
type Sample struct {
	Type *model.Type
	// Value is set for a primitive, for Any and for an enum, which has a Member too.
	// For a resource it is the name, and for an asset or an archive it is the path.
	Value  model.Value
	Member *model.Member
	// Elem is the one element of an array or a map, or the chosen member of a union. It is nil if there is none.
	Elem *Sample
	// Fields are what an object or a resource is given.
	Fields []Field
	// Unfilled marks a value that is left to the reader, as it would never end or be too large.
	Unfilled bool
}

// Content spells what a list or a map holds, or returns "" if it is empty. In a map, key goes before the value.
func (s Sample) Content(key string, spell func(Sample) string) string {
	switch {
	case s.Elem == nil:
		return ""
	case s.Type.Kind == model.KindMap:
		return key + spell(*s.Elem)
	default:
		return spell(*s.Elem)
	}
}

// Construction returns the statement that declares a sample of a resource.
func (s Sample) Construction() *Statement {
	return &Statement{Resource: s.Type.Resource, Variable: s.Value.(string), Inputs: s.Fields}
}

// Field is a property with a value.
type Field struct {
	*model.Property
	Sample Sample
}

// These limits keep a program readable, and its size independent of how types nest.
const (
	maxDepth        = 8
	maxNestedFields = 100
)

// sampler makes up the values of one program.
type sampler struct {
	required func(*model.Object) []*model.Property
	// statement is the statement that is being filled in.
	statement *Statement
	// open are the types that are being filled in, the outermost first.
	open []*model.Decl
	// left is the number of nested fields that the statement may still get.
	left int
	// resources counts the made-up resources, so that each gets its own name.
	resources int
}

// chosen returns the properties that the program gives. If they belong to an object type, of is that type.
func (s *sampler) chosen(properties []*model.Property, of *model.Object) []*model.Property {
	isRequired := func(p *model.Property) bool { return p.Required }
	if of != nil && s.required != nil {
		required := map[*model.Property]bool{}
		for _, p := range s.required(of) {
			required[p] = true
		}
		isRequired = func(p *model.Property) bool { return required[p] }
	}
	return slices.DeleteFunc(slices.Clone(properties), func(p *model.Property) bool {
		given, isChosen := s.statement.choices[p]
		return isChosen && !given || !isChosen && !isRequired(p)
	})
}

func (s *sampler) fields(properties []*model.Property) []Field {
	fields := make([]Field, len(properties))
	for i, property := range properties {
		sample := s.sample(property.Type)
		if property.Const != nil && sample.Member == nil && sample.Value != nil {
			sample.Value = property.Const
		}
		fields[i] = Field{Property: property, Sample: sample}
	}
	return fields
}

var sampleValues = map[model.Kind]model.Value{
	model.KindAny:     Example,
	model.KindJSON:    Example,
	model.KindString:  Example,
	model.KindInteger: int64(1),
	model.KindNumber:  1.5,
	model.KindBoolean: true,
	model.KindAsset:   "example.txt",
	model.KindArchive: "example.zip",
}

func (s *sampler) sample(t *model.Type) Sample {
	sample := Sample{Type: t, Value: sampleValues[t.Kind]}
	switch t.Kind {
	case model.KindArray, model.KindMap:
		lackedValue := s.statement.lacksValue
		elem := s.sample(t.Elem)
		if !elem.Unfilled {
			sample.Elem = &elem
		} else if !s.isPreferred(t) {
			s.statement.lacksValue = lackedValue // An empty collection is a whole value.
		}
	case model.KindUnion:
		member := s.sample(s.memberOf(t.Union))
		sample.Elem = &member
		sample.Unfilled = member.Unfilled
	case model.KindEnum:
		sample.Unfilled = len(t.Enum.Members) == 0 || t.Enum.Overlay
		if !sample.Unfilled {
			sample.Member = t.Enum.Members[0]
			sample.Value = t.Enum.Members[0].Value
		}
	case model.KindObject:
		s.fill(&sample, s.chosen(t.Object.Properties, t.Object))
	case model.KindResource:
		s.resources++
		sample.Value = "dependency" + strconv.Itoa(s.resources)
		s.fill(&sample, s.chosen(t.Resource.Inputs, nil))
	}
	if sample.Unfilled || t.IsOutlined() {
		s.statement.lacksValue = true
	}
	return sample
}

// isPreferred reports whether a type leads to an object type that the program has to give a value of.
func (s *sampler) isPreferred(t *model.Type) bool {
	return t.HasLeaf(func(leaf *model.Type) bool {
		return leaf.Object != nil && s.statement.choices[leaf.Object] && !slices.Contains(s.open, leaf.Decl())
	})
}

func (s *sampler) memberOf(union *model.Union) *model.Type {
	if at := slices.IndexFunc(union.Members, s.isPreferred); at >= 0 {
		return union.Members[at]
	}
	return simplest(union.Members)
}

// simplest picks a member of a union for an example. It prefers an enum, which tells the reader most,
// and then a type that holds no other value.
func simplest(members []*model.Type) *model.Type {
	if at := slices.IndexFunc(members, func(t *model.Type) bool { return t.Kind == model.KindEnum }); at >= 0 {
		return members[at]
	}
	nesting := []model.Kind{model.KindObject, model.KindResource, model.KindMap, model.KindArray, model.KindUnion}
	rank := func(t *model.Type) int { return slices.Index(nesting, t.Kind) }
	return slices.MinFunc(members, func(a, b *model.Type) int { return rank(a) - rank(b) })
}

func (s *sampler) fill(sample *Sample, properties []*model.Property) {
	decl := sample.Type.Decl()
	if decl.Overlay || len(properties) > s.left || len(s.open) == maxDepth || slices.Contains(s.open, decl) {
		sample.Unfilled = true
		return
	}
	s.left -= len(properties)
	s.open = append(s.open, decl)
	sample.Fields = s.fields(properties)
	s.open = s.open[:len(s.open)-1]
}
