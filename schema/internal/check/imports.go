package check

import (
	"errors"
	"strings"

	"github.com/blang/semver"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// importedPackage is another package that the schema refers to.
type importedPackage struct {
	id  string
	pkg *pulumi.Package
	err error
	// firstUse is the pointer at which err is reported.
	firstUse string
}

// importOf loads a referenced package, once. It returns nil for the schema itself: the name is its own, and the
// version is too, or the schema has no valid version.
func (c *checker) importOf(name string, version semver.Version) *importedPackage {
	if name == c.spec.Name {
		if own, err := semver.ParseTolerant(c.spec.Version); err != nil || own.Equals(version) {
			return nil
		}
	}
	id := name + " " + version.String()
	if c.imports[id] == nil {
		pkg, err := c.load(c.descriptor(name, version))
		c.imports[id] = &importedPackage{id: id, pkg: pkg, err: err}
	}
	return c.imports[id]
}

// descriptor says how to load a package. It prefers an entry of "dependencies", which may give parameters.
func (c *checker) descriptor(name string, version semver.Version) *pulumi.PackageDescriptor {
	for _, d := range c.spec.Dependencies {
		if listed := d.PackageVersion(); d.PackageName() == name && (listed == nil || listed.Equals(version)) {
			if d.Version == nil && d.Parameterization == nil {
				d.Version = &version
			}
			return &d
		}
	}
	return &pulumi.PackageDescriptor{Name: name, Version: &version}
}

// has reports whether the package declares a target. The lookups can fail only for a package that is bound lazily.
func (i *importedPackage) has(to *target) (found bool) {
	switch to.section {
	case "types":
		_, found, _ = i.pkg.Reference().Types().Get(to.token)
	case "resources":
		_, found, _ = i.pkg.Reference().Resources().GetType(to.token)
	default:
		found = i.pkg.Provider != nil
	}
	return found
}

// noteUse keeps the use that comes first in the file.
func (i *importedPackage) noteUse(f *Findings, pointer string) {
	if i.firstUse == "" || f.Locate(pointer).Compare(f.Locate(i.firstUse)) < 0 {
		i.firstUse = pointer
	}
}

// Absent is the error for a package that is nowhere to be found. Its text says how to supply it.
type Absent string

func (a Absent) Error() string { return string(a) }

// reportMissingPackages reports each package once, however often it is used.
func (c *checker) reportMissingPackages() {
	for _, i := range c.imports {
		failure, hasPositions := errors.AsType[diag.Failure](i.err)
		_, isAbsent := errors.AsType[Absent](i.err)
		switch {
		case hasPositions:
			c.errorf(diag.CodeMissingPackage, i.firstUse,
				"package %s cannot be used, because of the errors in its schema", i.id)
			for _, d := range failure {
				if d.Severity == diag.Error {
					c.foreign = append(c.foreign, d)
				}
			}
		case isAbsent:
			c.faulty[i.firstUse] = true
			c.Add(diag.Diagnostic{
				Severity: diag.Error,
				Code:     diag.CodeMissingPackage,
				Position: c.Locate(i.firstUse),
				Pointer:  i.firstUse,
				Message:  i.err.Error(),
				Missing:  strings.Replace(i.id, " ", "@", 1),
			})
		case i.err != nil:
			c.errorf(diag.CodeMissingPackage, i.firstUse, "%v", i.err)
		}
	}
}
