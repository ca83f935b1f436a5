package java

import (
	"crypto/sha256"
	"fmt"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// What a class file can hold.
const (
	maxConstantBytes = 65535
	maxPoolEntries   = 65535
	maxMethodBytes   = 65535
	// maxClassName leaves room for the longest ending that a file of a class gets, on any common file system.
	maxClassName = 255 - len("$Builder.class")
)

// What that allows of a schema. The costs are upper bounds, with debugging information and any javac from 11 on.
const (
	// maxEnumMembers is what one static initializer can make, at 27 bytes of code for each.
	maxEnumMembers = 2400
	// maxFunctions is what one class can hold, with all overloads and a class for each argument and result.
	maxFunctions = 1500
	// maxListedStrings is how many are written as arguments, which cost code. More are packed into one string.
	maxListedStrings = 200

	classEntries    = 500
	propertyEntries = 8
	typeEntries     = 24
	stringEntries   = 2
	constantEntries = 3
)

// shorten cuts a class name that no file could have. A hash of the whole keeps it apart from others.
func shorten(name string) string {
	const tail = 40
	if len(name) <= maxClassName {
		return name
	}
	hash := fmt.Sprintf("_%.4x_", sha256.Sum256([]byte(name)))
	return name[:maxClassName-len(hash)-tail] + hash + name[len(name)-tail:]
}

// checkSize refuses the properties that one class cannot hold. Each needs a field of its own there, so
// they cannot be spread over several.
func checkSize(owner model.Element, properties []*model.Property, report *diag.Report) {
	entries := classEntries
	types := map[*model.Type]bool{}
	for _, p := range properties {
		entries += propertyEntries + stringEntries*min(len(p.Env), maxListedStrings)
		types[p.Type] = true
		checkLength(p, p.Name, report)
	}
	if entries+typeEntries*len(types) > maxPoolEntries {
		report.Errorf(diagTooLarge, owner.Pointer(), "%s has %d properties of %d types, which one Java class cannot hold; move some into an object type",
			owner.Label(), len(properties), len(types))
	}
}

// checkLength refuses a name that cannot be a constant of a class file, as an identifier or in an annotation.
func checkLength(of model.Element, name string, report *diag.Report) {
	if most := maxConstantBytes/2 - maxClassName; len(name) > most {
		report.Errorf("unsupported-name", of.Pointer(), "this name has %d bytes, and Java allows %d; shorten it", len(name), most)
	}
}

func checkEnumSize(e *model.Enum, report *diag.Report) {
	if most := (maxPoolEntries - classEntries) / constantEntries; len(e.Members) > most {
		report.Errorf(diagTooLarge, e.Pointer(), "%s has %d members, and one Java class can hold %d; use its base type instead",
			e.Label(), len(e.Members), most)
	} else if len(e.Members) > maxEnumMembers {
		report.Warnf(diagTooLarge, e.Pointer(), "%s has %d members, and a Java enum can hold %d, so it is a class of constants",
			e.Label(), len(e.Members), maxEnumMembers)
	}
}

const diagTooLarge = "too-large"

// splitMethod groups statements so that each group fits into one method. No statement of ours compiles to
// more than twice its length.
func splitMethod(statements []string) [][]string {
	var groups [][]string
	size := maxMethodBytes
	for _, code := range statements {
		cost := 2 * len(code)
		size += cost
		if size >= maxMethodBytes {
			groups = append(groups, nil)
			size = cost
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], code)
	}
	return groups
}
