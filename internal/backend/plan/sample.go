package plan

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Sample is a made-up value, which a back end spells in its language.
type Sample struct {
	Type *model.Type
	// Value is that of a primitive, of Any or of an enum, which has a Member too.
	// For a resource it is the name, and for an asset or an archive the path.
	Value  model.Value
	Member *model.Member
	// Elem is the one element of an array or a map, or the chosen member of a union. It is nil if there is none.
	Elem *Sample
	// Fields are what an object or a resource requires.
	Fields []SampleField
	// Unfilled marks a value that is left to the reader, as it would never end or be too large.
	Unfilled bool
}

// SampleField is a required property with a value.
type SampleField struct {
	*model.Property
	Sample Sample
}

// These keep an example readable, and its size independent of how types nest.
const (
	maxSampleDepth  = 8
	maxNestedFields = 100
)

// Sampler makes up values. It is for one goroutine.
type Sampler struct {
	// Required, if set, returns the properties that a language requires of an object type.
	Required func(*model.Object) []*model.Property

	required map[*model.Decl][]*model.Property
	// open are the types that are being filled, and left is the number of fields that they may still get.
	open      []*model.Decl
	left      int
	resources int
}

// Fields returns a value for each required input of one example.
func (s *Sampler) Fields(inputs []*model.Property) []SampleField {
	s.left, s.resources = maxNestedFields, 0
	return s.fields(requiredOf(inputs))
}

func requiredOf(properties []*model.Property) []*model.Property {
	return slices.DeleteFunc(slices.Clone(properties), func(p *model.Property) bool { return !p.Required })
}

func (s *Sampler) fields(required []*model.Property) []SampleField {
	fields := make([]SampleField, len(required))
	for i, property := range required {
		fields[i] = SampleField{property, s.Sample(property.Type)}
		if sample := &fields[i].Sample; property.Const != nil && sample.Member == nil && sample.Value != nil {
			sample.Value = property.Const
		}
	}
	return fields
}

var sampleValues = map[model.Kind]model.Value{
	model.KindAny: ExampleName, model.KindJSON: ExampleName, model.KindString: ExampleName,
	model.KindInteger: int64(1), model.KindNumber: 1.5, model.KindBoolean: true,
	model.KindAsset: "example.txt", model.KindArchive: "example.zip",
}

// Sample returns a value of a type, for the example that [Sampler.Fields] started.
func (s *Sampler) Sample(t *model.Type) Sample {
	sample := Sample{Type: t, Value: sampleValues[t.Kind]}
	switch t.Kind {
	case model.KindArray, model.KindMap:
		if elem := s.Sample(t.Elem); !elem.Unfilled {
			sample.Elem = &elem
		}
	case model.KindUnion:
		member := s.Sample(simplest(t.Union.Members))
		sample.Elem, sample.Unfilled = &member, member.Unfilled
	case model.KindEnum:
		if sample.Unfilled = len(t.Enum.Members) == 0 || t.Enum.Overlay; !sample.Unfilled {
			sample.Member, sample.Value = t.Enum.Members[0], t.Enum.Members[0].Value
		}
	case model.KindObject:
		s.fill(&sample)
	case model.KindResource:
		s.resources++
		sample.Value = "dependency" + strconv.Itoa(s.resources)
		s.fill(&sample)
	}
	return sample
}

// simplest prefers an enum, which says most, and then whatever holds no other value. Collections
// come last, as Python's runtime refuses a list where the type is a union with a class.
func simplest(members []*model.Type) *model.Type {
	if at := slices.IndexFunc(members, func(t *model.Type) bool { return t.Kind == model.KindEnum }); at >= 0 {
		return members[at]
	}
	rank := func(t *model.Type) int {
		return slices.Index([]model.Kind{model.KindObject, model.KindResource, model.KindMap, model.KindArray, model.KindUnion}, t.Kind)
	}
	return slices.MinFunc(members, func(a, b *model.Type) int { return rank(a) - rank(b) })
}

func (s *Sampler) fill(sample *Sample) {
	decl := sample.Type.Decl()
	required := s.requiredBy(sample.Type)
	if decl.Overlay || len(required) > s.left || len(s.open) == maxSampleDepth || slices.Contains(s.open, decl) {
		sample.Unfilled = true
		return
	}
	s.left, s.open = s.left-len(required), append(s.open, decl)
	sample.Fields = s.fields(required)
	s.open = s.open[:len(s.open)-1]
}

func (s *Sampler) requiredBy(t *model.Type) []*model.Property {
	required, known := s.required[t.Decl()]
	switch {
	case known:
		return required
	case t.Kind == model.KindResource:
		required = requiredOf(t.Resource.Inputs)
	case s.Required != nil:
		required = s.Required(t.Object)
	default:
		required = requiredOf(t.Object.Properties)
	}
	if s.required == nil {
		s.required = map[*model.Decl][]*model.Property{}
	}
	s.required[t.Decl()] = required
	return required
}
