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
	// asStruct holds a string or a double, which need not be that of a member.
	asStruct enumForm = iota
	asEnum
	// asConstants is a class of constants of the base type, as the runtime knows no enum of booleans.
	asConstants
)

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

// enum is an enum, or what stands for one.
type enum struct {
	named
	of      *model.Enum
	members []*api.Decl
	// base is the type of a value.
	base *api.Type
	// methods are those of a struct, other than its operators.
	methods []method
}

// addEnums adds one file for those of each folder.
func (p *planner) addEnums() {
	byFolder := map[string][]*model.Enum{}
	for _, of := range plan.Emitted(p.pkg, p.pkg.Enums) {
		folder := strings.Join(p.pathOf(of.Module), "/")
		byFolder[folder] = append(byFolder[folder], of)
	}
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		enums := byFolder[folder]
		p.addSource(enums[0].Module, "", "Enums", 5*len(enums), func(t typer) []class {
			classes := make([]class, len(enums))
			for i, of := range enums {
				classes[i] = t.planEnum(of)
			}
			return classes
		})
	}
}

var enumKeywords = map[enumForm]string{asStruct: "readonly struct", asEnum: "enum", asConstants: "static class"}

func (t typer) planEnum(of *model.Enum) *enum {
	name := t.table.Get(of, api.Enum)
	e := &enum{named: t.declare(name, enumKeywords[formOf(of)], nil), of: of, members: name.DeclareMembers(), base: primitives[values.EnumBase(of)]}
	for _, member := range e.members {
		e.decl.Add(member)
	}
	if formOf(of) == asStruct {
		t.planStruct(e)
	}
	return e
}

// planStruct allows for the default instance, whose string is null.
func (t typer) planStruct(e *enum) {
	self := t.refer(e.entry)
	e.decl.Type = equatableType.With(self)
	hash := "_value?.GetHashCode() ?? 0"
	text := "_value"
	if e.base == doubleType {
		hash = "_value.GetHashCode()"
		text = "_value.ToString()"
	}
	add := func(part, keyword, name string, result *api.Type, body string, params ...api.Param) {
		e.methods = append(e.methods, method{Decl: addImplied(e.decl, api.FunctionDecl, part, keyword, name, result, params...), body: body})
	}
	add("equals", "", "Equals", boolType, "_value == other._value", api.Param{Name: "other", Type: self})
	add("equalsObject", "override", "Equals", boolType, "obj is "+t.spell(self)+" other && Equals(other)", api.Param{Name: "obj", Type: nullable(objectType)})
	add("hash", "override", "GetHashCode", intType, hash)
	add("text", "override", "ToString", stringType, text)
}
