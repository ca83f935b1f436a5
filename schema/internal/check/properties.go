package check

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/diag"
)

// reservedName is the one word that no property or declaration may be called.
const reservedName = "pulumi"

type propertyMap = map[string]pulumi.PropertySpec

// properties checks a map of properties and its list of required ones, which are fields of the object at owner.
func (c *checker) properties(owner, field string, properties propertyMap, requiredField string, required *[]string) {
	at := owner + "/" + field
	if c.isUnread(at) || !c.namesExist(owner, requiredField, *required, field, properties) {
		*required = nil
	}
	for name, property := range properties {
		pointer := diag.Pointer(at, name)
		if !c.typeSpec(pointer, &property.TypeSpec, property.Default != nil || property.Const != nil) {
			property.Default, property.Const = nil, nil
		}
		c.wide.lift(pointer, "default", &property.Default)
		c.wide.lift(pointer, "const", &property.Const)
		if c.propertyName(pointer, name) {
			properties[name] = property
		} else {
			delete(properties, name)
			*required = nil
		}
	}
}

func (c *checker) namesExist(owner, listField string, names []string, mapField string, properties propertyMap) bool {
	all := true
	for i, name := range names {
		if _, exists := properties[name]; !exists {
			c.errorf("unknown-property", diag.Pointer(owner, listField, strconv.Itoa(i)),
				"%q lists %q, which is not in %q%s", listField, name, mapField, hintAmong(name, properties))
			all = false
		}
	}
	return all
}

func (c *checker) propertyName(at, name string) (ok bool) {
	switch {
	case name == reservedName:
		c.errorf("reserved-name", at, "a property cannot be named %q, which is reserved; rename it", name)
	case strings.ContainsFunc(name, isBlank):
		c.errorf("invalid-name", at, "property name %q has a space or an invisible character; rename it", name)
	case !strings.ContainsFunc(name, isASCIILetter):
		c.errorf("invalid-name", at, "property name %q needs a letter from A to Z; rename it", name)
	default:
		return true
	}
	return false
}

func isBlank(r rune) bool { return !unicode.IsPrint(r) || unicode.IsSpace(r) }

func isASCIILetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

// WideValues holds, by JSON pointer, the whole numbers of more than 32 bits. The binder refuses
// those as integers, so it gets a zero in their place.
type WideValues map[string]float64

// maxExact is the largest integer that survives the wire, where every number is a float64.
const maxExact = 1<<53 - 1

func (w WideValues) lift(owner, field string, value *any) {
	number, _ := (*value).(float64)
	if (number > math.MaxInt32 || number < math.MinInt32) && math.Abs(number) <= maxExact && number == math.Trunc(number) {
		w[owner+"/"+field], *value = number, 0.0
	}
}
