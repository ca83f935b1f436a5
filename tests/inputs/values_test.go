package inputs_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// randomFields gives every required property a value, and some of the others.
func randomFields(r *rand.Rand, properties []*model.Property) []program.Field {
	var fields []program.Field
	for _, p := range properties {
		if p.Required || r.IntN(2) == 0 {
			sample := randomSample(r, p.Type)
			if p.Const != nil {
				sample.Value = p.Const
			}
			fields = append(fields, program.Field{Property: p, Sample: sample})
		}
	}
	return fields
}

func randomSample(r *rand.Rand, of *model.Type) program.Sample {
	sample := program.Sample{Type: of}
	switch of.Kind {
	case model.KindArray, model.KindMap:
		if r.IntN(5) > 0 {
			sample.Elem = new(randomSample(r, of.Elem))
		}
	case model.KindUnion:
		sample.Elem = new(randomSample(r, pick(r, of.Union.Members...)))
	case model.KindObject:
		sample.Fields = randomFields(r, of.Object.Properties)
	case model.KindEnum:
		sample.Member = pick(r, of.Enum.Members...)
		sample.Value = sample.Member.Value
	default:
		sample.Value = pick(r, scalars[of.Kind.String()]...)
	}
	return sample
}

// The rest of this file works out from the schema what has to be sent, without the table that the SDKs go by.

type secret struct{ value any }

func expectFields(properties []*model.Property, given []program.Field, marks bool) object {
	values := object{}
	for _, p := range properties {
		value := expectDefault(p)
		for _, field := range given {
			if field.Property == p {
				value = expectValue(field.Sample, marks && !p.Secret)
			}
		}
		if p.Const != nil {
			value = p.Const
		}
		if value != nil && p.Secret && marks {
			value = secret{value}
		}
		if value != nil {
			values[p.Name] = value
		}
	}
	return values
}

func expectValue(sample program.Sample, marks bool) any {
	switch kind := sample.Type.Kind; {
	case kind == model.KindObject:
		return expectFields(sample.Type.Object.Properties, sample.Fields, marks)
	case kind == model.KindUnion:
		return expectValue(*sample.Elem, marks)
	case kind == model.KindArray && sample.Elem != nil:
		return []any{expectValue(*sample.Elem, marks)}
	case kind == model.KindMap && sample.Elem != nil:
		return object{program.Key: expectValue(*sample.Elem, marks)}
	case kind == model.KindArray:
		return []any{}
	case kind == model.KindMap:
		return object{}
	default:
		return sample.Value
	}
}

// expectConfiguration makes each of a provider's inputs secret as a whole if any part of it is.
func expectConfiguration(provider *model.Resource, given []program.Field) object {
	marked := expectFields(provider.Inputs, given, true)
	values := expectFields(provider.Inputs, given, false)
	for name, value := range values {
		if strings.Contains(spellFacts("", marked[name]), "<secret>") {
			values[name] = secret{value}
		}
	}
	return values
}

func toJSON(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It is made of maps, slices and scalars.
	return strings.TrimSpace(text.String())
}

// spellFacts spells a value as the lines of a recording.
func spellFacts(path string, value any) (lines string) {
	switch value := value.(type) {
	case secret:
		return spellFacts(path+"<secret>", value.value)
	case object:
		for name, field := range value {
			lines += spellFacts(path+"."+name, field)
		}
	case []any:
		for i, item := range value {
			lines += spellFacts(fmt.Sprint(path, "[", i, "]"), item)
		}
	}
	if lines == "" {
		return "    " + path + " = " + toJSON(value) + "\n"
	}
	return lines
}
