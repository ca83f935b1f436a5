package java

import (
	"crypto/sha256"
	"fmt"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These are the limits of a class file.
const (
	maxConstantBytes = 65535
	maxPoolEntries   = 65535
	maxMethodBytes   = 65535
	// maxClassName leaves room for the longest ending that a file of a class gets, on any common file system.
	maxClassName = 255 - len("$Builder.class")
)

// These are the limits of a schema that follow from the limits of a class file.
const (
	// maxEnumMembers is what one static initializer can make, at 27 bytes of code for each member.
	maxEnumMembers = 2400
	// maxFunctions is what one class can hold, with all overloads and a class for each argument and result.
	maxFunctions = 1500
	// maxListedStrings is how many strings are written as arguments, which cost code. More are packed into one string.
	maxListedStrings = 200
)

// These count entries of the constant pool. They are upper bounds, with debugging information and any javac from 11 on.
const (
	classEntries    = 500
	propertyEntries = 8
	typeEntries     = 24
	stringEntries   = 2
	constantEntries = 3
)

// checkBytes returns the most code that a builder's check of a required property compiles to, given the names in the
// statement. No statement of ours compiles to more than twice its length.
func checkBytes(helpers, field, class, property string) int {
	const punctuation = 21
	return 2 * (len(helpers) + len(field) + len(class) + len(property) + punctuation)
}

// shorten cuts a class name that no file could have. A hash of the whole name keeps it apart from others.
func shorten(name string) string {
	const tail = 40
	if len(name) <= maxClassName {
		return name
	}
	hash := fmt.Sprintf("_%.4x_", sha256.Sum256([]byte(name)))
	return name[:maxClassName-len(hash)-tail] + hash + name[len(name)-tail:]
}

// checkSize refuses more properties than one class can hold. Each needs a field in that class, so they cannot be
// spread over several.
func checkSize(owner model.Element, properties []*model.Property, report *diag.Report) {
	entries := classEntries
	types := map[*model.Type]bool{}
	for _, property := range properties {
		entries += propertyEntries + stringEntries*min(len(property.Env), maxListedStrings)
		types[property.Type] = true
		checkLength(property, property.Name, report)
	}
	if entries+typeEntries*len(types) > maxPoolEntries {
		report.Errorf("too-large", owner.Pointer(),
			"%s has %d properties of %d types, which one Java class cannot hold; move some into an object type",
			owner.Label(), len(properties), len(types))
	}
}

// checkLength refuses a name that cannot be a constant of a class file, as an identifier or in an annotation.
func checkLength(of model.Element, name string, report *diag.Report) {
	const most = maxConstantBytes/2 - maxClassName
	if len(name) > most {
		report.Errorf("unsupported-name", of.Pointer(),
			"this name has %d bytes, and Java allows %d; shorten it", len(name), most)
	}
}

func checkEnumSize(e *model.Enum, report *diag.Report) {
	const maxConstants = (maxPoolEntries - classEntries) / constantEntries
	count := len(e.Members)
	if count > maxConstants {
		report.Errorf("too-large", e.Pointer(),
			"%s has %d members, and one Java class can hold %d; use its base type instead",
			e.Label(), count, maxConstants)
	} else if count > maxEnumMembers {
		report.Warnf("too-large", e.Pointer(),
			"%s has %d members, and a Java enum can hold %d, so it is a class of constants",
			e.Label(), count, maxEnumMembers)
	}
}
