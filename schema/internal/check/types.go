package check

import (
	"slices"
	"strconv"
	"strings"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

const anyRef = "pulumi.json#/Any"

var (
	primitiveNames = []string{"boolean", "integer", "number", "string"}
	typeNames      = append([]string{"array", "object"}, primitiveNames...)
	// typeSynonyms are what other languages call the types.
	typeSynonyms = map[string]string{
		"bool": "boolean",
		"int":  "integer", "int32": "integer", "int64": "integer", "long": "integer",
		"float": "number", "double": "number",
		"str": "string", "text": "string",
		"list": "array", "set": "array",
		"map": "object", "dict": "object",
	}
)

// checkTypeSpec checks a use of a type. A type that cannot be used becomes Any, and ok is then false.
// The flag hasValue says whether the property has a default or a constant.
func (c *checker) checkTypeSpec(pointer string, t *pulumi.TypeSpec, hasValue bool) (ok bool) {
	switch {
	case t.Ref != "":
		return c.checkReference(pointer, t, hasValue)
	case t.OneOf != nil:
		ok = true
		for i := range t.OneOf {
			memberPointer := diag.Pointer(pointer, "oneOf", strconv.Itoa(i))
			isUsable := c.checkTypeSpec(memberPointer, &t.OneOf[i], false)
			ok = ok && isUsable
		}
		return ok
	case t.Type == "array" && t.Items != nil:
		return c.checkTypeSpec(pointer+"/items", t.Items, false)
	case t.Type == "object" && t.AdditionalProperties != nil:
		return c.checkTypeSpec(pointer+"/additionalProperties", t.AdditionalProperties, false)
	case t.Type == "object", slices.Contains(primitiveNames, t.Type):
		return true
	case t.Type == "array":
		c.errorf("invalid-type", pointer+"/items", `an array needs "items", the type of its elements`)
	case t.Type != "":
		c.errorf("invalid-type", pointer+"/type", "unknown type %q%s", t.Type, typeHint(t.Type))
	case !c.isUnread(pointer+"/$ref") && !c.isUnread(pointer+"/oneOf"):
		c.errorf("invalid-type", pointer+"/type", `this has no type; give it a "type", a "$ref" or a "oneOf"`)
	}
	*t = pulumi.TypeSpec{Ref: anyRef}
	return false
}

func typeHint(name string) string {
	lower := strings.ToLower(name)
	if synonym := typeSynonyms[lower]; synonym != "" {
		name = synonym
	}
	hint := suggest.Hint(name, typeNames)
	switch {
	case lower == "any":
		return `; write "$ref": "` + anyRef + `"`
	case hint != "":
		return hint
	default:
		return "; use " + strings.Join(typeNames, ", ") + `, or a "$ref" to a declared type`
	}
}

// checkNamedType checks an entry of "types", which is an object type or an enum.
func (c *checker) checkNamedType(pointer string, named *pulumi.ComplexTypeSpec) {
	const code = "invalid-type"
	isPrimitive := slices.Contains(primitiveNames, named.Type)
	switch {
	case named.Type == "object" && len(named.Enum) > 0:
		c.Warnf("unknown-field", pointer+"/enum", `"enum" is ignored on an object type; did you mean another "type"?`)
	case named.Type == "object":
	case isPrimitive && len(named.Enum) == 0:
		c.errorf(code, pointer+"/enum",
			`a declared type that is not an object is an enum, and needs at least one member in "enum"`)
		return
	case isPrimitive:
		c.checkEnumMembers(pointer, named.Enum)
		return
	case len(named.Enum) > 0:
		c.errorf(code, pointer+"/type", `the "type" of an enum must be one of %s`, strings.Join(primitiveNames, ", "))
		return
	default:
		c.errorf(code, pointer+"/type", `a declared type must have "type": "object", or be an enum`)
		named.Type = "object"
	}
	c.checkObject(pointer, &named.ObjectTypeSpec)
}

func (c *checker) checkEnumMembers(enumPointer string, members []pulumi.EnumValueSpec) {
	for i := range members {
		pointer := diag.Pointer(enumPointer, "enum", strconv.Itoa(i))
		if members[i].Value == nil {
			c.errorf("invalid-value", pointer+"/value", `this member of the enum has no "value"`)
		}
		c.wide.withhold(pointer, "value", &members[i].Value)
	}
}
