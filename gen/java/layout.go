package java

import (
	"cmp"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
)

// The packages that each module has below it.
const (
	inputsPackage  = "inputs"
	outputsPackage = "outputs"
	enumsPackage   = "enums"
)

var subpackages = naming.Set{inputsPackage: true, outputsPackage: true, enumsPackage: true}

// folderOf returns the folder of a module of the schema, below that of the SDK's top package.
func (n *names) folderOf(module string) string {
	if module == "" || n.pkg.IsBuiltIn() {
		return ""
	}
	name := cmp.Or(n.options.Packages[module], module)
	return strings.Join(packageSegments(name), "/")
}

// pathOf returns the path of the file that holds a class.
func (n *names) pathOf(class *naming.Name) string {
	return sourcePath(n.packageOf(class.Module), class.Public)
}

func sourcePath(pkg, class string) string {
	return "src/main/java/" + strings.ReplaceAll(pkg, ".", "/") + "/" + class + ".java"
}

// resourceFolder returns the folder, on the class path, of the files that the SDK reads when it runs.
func (n *names) resourceFolder() string {
	return strings.ReplaceAll(n.group, ".", "/") + "/" + n.pkg.Name
}
