package dotnet

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/values"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// enumForm is what an enum of the schema is in C#.
type enumForm uint8

const (
	// asStruct holds a string or a double, which need not be the value of a member.
	asStruct enumForm = iota
	asEnum
	// asConstants is a class of constants of the base type, as the runtime knows no enum of booleans.
	asConstants
)

var enumKeywords = map[enumForm]string{asStruct: "readonly struct", asEnum: "enum", asConstants: "static class"}

func formOf(e *model.Enum) enumForm {
	switch values.EnumBase(e) {
	case model.KindInteger:
		return asEnum
	case model.KindBoolean:
		return asConstants
	default:
		return asStruct
	}
}

// enum is an enum, or the struct or the class that stands for one.
type enum struct {
	class   *api.Decl
	of      *model.Enum
	form    enumForm
	members []*api.Decl
	// base is the kind of a member's value.
	base model.Kind
	// Only a struct has these methods.
	equals, equalsObject, hashCode, toString *api.Decl
}

// addEnums adds one file for all the enums of each folder.
func (p *planner) addEnums() {
	byFolder := map[string][]*model.Enum{}
	for _, e := range plan.Emitted(p.pkg, p.pkg.Enums) {
		folder := strings.Join(p.pathOf(e.Module), "/")
		byFolder[folder] = append(byFolder[folder], e)
	}
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		enums := byFolder[folder]
		path := p.placeIn(enums[0].Module, "Enums")
		p.sdk.Add(plan.NewSource(path, enums[0], 5*len(enums), func() plan.Source {
			s := &source{planner: p}
			for _, e := range enums {
				s.planEnum(e)
			}
			return s
		}))
	}
}

func (s *source) planEnum(of *model.Enum) {
	name := s.table.Get(of, api.Enum)
	e := &enum{of: of, form: formOf(of), members: name.DeclareMembers(), base: values.EnumBase(of)}
	e.class = s.declare(name, enumKeywords[e.form], e)
	for _, member := range e.members {
		e.class.Add(member)
	}
	if e.form != asStruct {
		return
	}
	self := s.refer(name)
	e.class.Type = equatableType.With(self)
	e.equals = e.class.AddImplied("equals", "Equals", boolType, api.Param{Name: "other", Type: self})
	anyObject := api.Param{Name: "obj", Type: nullable(anyType)}
	e.equalsObject = e.class.AddImplied("equalsObject", "Equals", boolType, anyObject)
	e.equalsObject.Keyword = "override"
	e.hashCode = e.class.AddImplied("hash", "GetHashCode", intType)
	e.hashCode.Keyword = "override"
	e.toString = e.class.AddImplied("text", "ToString", stringType)
	e.toString.Keyword = "override"
}
