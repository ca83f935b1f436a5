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
		"bool": "boolean", "int": "integer", "int32": "integer", "int64": "integer", "long": "integer", "float": "number",
		"double": "number", "str": "string", "text": "string", "list": "array", "set": "array", "map": "object", "dict": "object",
	}
)

// typeSpec checks a use of a type. If that is beyond use, it becomes Any and ok is false.
func (c *checker) typeSpec(at string, t *pulumi.TypeSpec, hasValue bool) (ok bool) {
	switch {
	case t.Ref != "":
		return c.reference(at, t, hasValue)
	case t.OneOf != nil:
		ok = true
		for i := range t.OneOf {
			ok = c.typeSpec(diag.Pointer(at, "oneOf", strconv.Itoa(i)), &t.OneOf[i], false) && ok
		}
		return ok
	case t.Type == "array" && t.Items != nil:
		return c.typeSpec(at+"/items", t.Items, false)
	case t.Type == "object":
		return t.AdditionalProperties == nil || c.typeSpec(at+"/additionalProperties", t.AdditionalProperties, false)
	case slices.Contains(primitiveNames, t.Type):
		return true
	case t.Type == "array":
		c.errorf("invalid-type", at+"/items", `an array needs "items", the type of its elements`)
	case t.Type != "":
		c.errorf("invalid-type", at+"/type", "unknown type %q%s", t.Type, typeHint(t.Type))
	case !c.isUnread(at+"/$ref") && !c.isUnread(at+"/oneOf"):
		c.errorf("invalid-type", at+"/type", `this has no type; give it a "type", a "$ref" or a "oneOf"`)
	}
	*t = pulumi.TypeSpec{Ref: anyRef}
	return false
}

func typeHint(name string) string {
	lower := strings.ToLower(name)
	if synonym := typeSynonyms[lower]; synonym != "" {
		name = synonym
	}
	switch hint := suggest.Hint(name, typeNames); {
	case lower == "any":
		return `; write "$ref": "` + anyRef + `"`
	case hint != "":
		return hint
	default:
		return "; use " + strings.Join(typeNames, ", ") + `, or a "$ref" to a declared type`
	}
}

// namedType checks an entry of "types", which is an object type or an enum.
func (c *checker) namedType(at string, named *pulumi.ComplexTypeSpec) {
	const code = "invalid-type"
	switch isPrimitive := slices.Contains(primitiveNames, named.Type); {
	case named.Type == "object" && len(named.Enum) > 0:
		c.Warnf("unknown-field", at+"/enum", `"enum" is ignored on an object type; did you mean another "type"?`)
	case named.Type == "object":
	case isPrimitive && len(named.Enum) == 0:
		c.errorf(code, at+"/enum", `a declared type that is not an object is an enum, and needs at least one member in "enum"`)
		return
	case isPrimitive:
		c.enumMembers(at, named.Enum)
		return
	case len(named.Enum) > 0:
		c.errorf(code, at+"/type", `the "type" of an enum must be one of %s`, strings.Join(primitiveNames, ", "))
		return
	default:
		c.errorf(code, at+"/type", `a declared type must have "type": "object", or be an enum`)
		named.Type = "object"
	}
	c.object(at, &named.ObjectTypeSpec)
}

func (c *checker) enumMembers(at string, members []pulumi.EnumValueSpec) {
	for i := range members {
		pointer := diag.Pointer(at, "enum", strconv.Itoa(i))
		if members[i].Value == nil {
			c.errorf("invalid-value", pointer+"/value", `this member of the enum has no "value"`)
		}
		c.wide.lift(pointer, "value", &members[i].Value)
	}
}
