package check

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// reservedName is the one word that no property or declaration may be called.
const reservedName = "pulumi"

type propertyMap = map[string]pulumi.PropertySpec

// checkProperties checks a map of properties and its list of required names. Both are fields of the object at owner.
// It removes what is faulty, so that the binder does not report it again, and withholds the [WideValues].
func (c *checker) checkProperties(
	owner, field string, properties propertyMap, requiredField string, required *[]string,
) {
	mapPointer := owner + "/" + field
	isUsable := !c.isUnread(mapPointer) && c.checkNamesExist(owner, requiredField, *required, field, properties)
	if !isUsable {
		*required = nil
	}
	for name, property := range properties {
		if isOrdinary(name, &property) {
			continue
		}
		pointer := diag.Pointer(mapPointer, name)
		hasValue := property.Default != nil || property.Const != nil
		if ok := c.checkTypeSpec(pointer, &property.TypeSpec, hasValue); !ok {
			property.Default = nil
			property.Const = nil
		}
		c.wide.withhold(pointer, "default", &property.Default)
		c.wide.withhold(pointer, "const", &property.Const)
		properties[name] = property
		if code, fault := nameFault(name); fault != "" {
			c.errorf(code, pointer, "property name %q %s; rename it", name, fault)
			delete(properties, name)
			*required = nil
		}
	}
}

// isOrdinary reports whether a property needs no checks. Most need none, and skipping them saves building a pointer.
func isOrdinary(name string, p *pulumi.PropertySpec) bool {
	_, fault := nameFault(name)
	return fault == "" && p.Ref == "" && p.OneOf == nil && p.Default == nil && p.Const == nil &&
		slices.Contains(primitiveNames, p.Type)
}

// checkNamesExist reports each name in a list that is not among the properties. It returns true if there is none.
func (c *checker) checkNamesExist(owner, listName string, names []string, mapName string, properties propertyMap) bool {
	var missing int
	for i, name := range names {
		if _, exists := properties[name]; exists {
			continue
		}
		var hint string
		missing++
		if missing <= maxHints {
			hint = hintAmong(name, properties)
		}
		c.errorf("unknown-property", diag.Pointer(owner, listName, strconv.Itoa(i)),
			"%q lists %q, which is not in %q%s", listName, name, mapName, hint)
	}
	return missing == 0
}

func nameFault(name string) (code, fault string) {
	switch {
	case name == reservedName:
		return "reserved-name", "is reserved"
	case strings.ContainsFunc(name, isBlank):
		return "invalid-name", "has a space or an invisible character"
	case !strings.ContainsFunc(name, isASCIILetter):
		return "invalid-name", "has no letter from A to Z"
	default:
		return "", ""
	}
}

func isBlank(r rune) bool { return r <= ' ' || r > '~' && !unicode.IsPrint(r) }

func isASCIILetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

// WideValues holds, by JSON pointer, the whole numbers of more than 32 bits. The binder refuses
// those as integers, so it gets a zero in their place.
type WideValues map[string]float64

// maxExact is the largest integer that survives the wire, where every number is a float64.
const maxExact = 1<<53 - 1

func (w WideValues) withhold(owner, field string, value *any) {
	number, _ := (*value).(float64)
	isWide := number > math.MaxInt32 || number < math.MinInt32
	if isWide && math.Abs(number) <= maxExact && number == math.Trunc(number) {
		w[owner+"/"+field] = number
		*value = 0.0
	}
}
