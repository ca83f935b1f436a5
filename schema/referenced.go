package schema

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blang/semver"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema/internal/check"
	"github.com/sdkgen/sdkgen/schema/internal/source"
)

// LoadPackage implements the binder's Loader.
func (l *loader) LoadPackage(name string, version *semver.Version) (*pulumi.Package, error) {
	return l.reference(&pulumi.PackageDescriptor{Name: name, Version: version})
}

// LoadPackageV2 implements the binder's Loader.
func (l *loader) LoadPackageV2(_ context.Context, wanted *pulumi.PackageDescriptor) (*pulumi.Package, error) {
	return l.reference(wanted)
}

// reference returns a package that a schema refers to. It also makes that package's model.
func (l *loader) reference(wanted *pulumi.PackageDescriptor) (*pulumi.Package, error) {
	name := wanted.PackageName()
	var version string
	if v := wanted.PackageVersion(); v != nil {
		version = v.String()
	}
	id := name + " " + version
	// An outline has only what one schema uses, so it is cached for that schema alone.
	outlineID := id + " in " + l.loading[len(l.loading)-1]
	if bound := cmp.Or(l.referenced[id], l.referenced[outlineID]); bound != nil {
		return bound, nil
	}
	if start := slices.Index(l.loading, id); start >= 0 {
		cycle := strings.Join(l.loading[start:], " -> ") + " -> " + id
		return nil, fmt.Errorf(
			"packages refer to each other in a cycle (%s), so none of their SDKs could be built first", cycle)
	}
	var bound *pulumi.Package
	var err error
	if name == pulumi.DefaultPulumiPackage.Name {
		bound, err = l.builtIn(version)
	} else {
		l.loading = append(l.loading, id)
		bound, err = l.loadReferenced(wanted, name, version)
		l.loading = l.loading[:len(l.loading)-1]
	}
	if err != nil {
		return nil, err
	}
	if loaded := l.models[bound]; loaded != nil && loaded.Outlined {
		id = outlineID
	}
	l.referenced[id] = bound
	return bound, nil
}

// addDependencies loads the packages in "dependencies" to learn the names that their SDKs are published under.
// Nothing needs their types, so a package that is not in the schema folder is skipped, and no plugin is started.
func (l *loader) addDependencies(pkg *model.Package, listed []pulumi.PackageDescriptor, report *diag.Report) {
	for i := range listed {
		wanted := &listed[i]
		folder, err := source.ListFolder(l.options.SchemaDir, wanted.PackageName())
		if err != nil || folder.Find(wanted.PackageVersion()) == "" {
			continue
		}
		bound, err := l.reference(wanted)
		if err != nil {
			firstLine, _, _ := strings.Cut(err.Error(), "\n")
			report.Warnf("unreadable-dependency", "/dependencies/"+strconv.Itoa(i),
				"the schema of %s cannot be used, so the SDKs take it to have the default names: %s",
				wanted.PackageName(), firstLine)
			continue
		}
		pkg.Dependencies[i].Package = l.models[bound]
	}
}

// builtIn returns the package of StackReference, which comes with every Pulumi SDK.
func (l *loader) builtIn(version string) (*pulumi.Package, error) {
	bound := pulumi.DefaultPulumiPackage
	if version != "" && version != bound.Version.String() {
		return nil, fmt.Errorf("the built-in package pulumi has no version %s; refer to /pulumi/v%s/schema.json",
			version, bound.Version)
	}
	// Converting the package, once, puts its declarations into l.decls, where references find them.
	if l.decls.resources[bound.Provider] == nil {
		pkg := convert(bound, withheldDocs{}, nil, l.decls, diag.Discard())
		pkg.Source = diag.Discard()
	}
	return bound, nil
}

func (l *loader) loadReferenced(wanted *pulumi.PackageDescriptor, name, version string) (*pulumi.Package, error) {
	text, err := l.findReferenced(wanted, name, version)
	_, isAbsent := errors.AsType[check.Absent](err)
	if isAbsent && l.options.AllowMissing {
		return l.loadOutline(name, version, err)
	}
	if err != nil {
		return nil, err
	}
	text.Version = cmp.Or(version, text.Version)
	found, err := l.load(&text, Options{})
	if err != nil {
		return nil, err
	}
	if found.pkg.Name != name || version != "" && found.pkg.Version != version {
		return nil, fmt.Errorf("package %s %s is needed, but %s holds %s %s",
			name, version, text.Name, found.pkg.Name, found.pkg.Version)
	}
	return found.bound, nil
}

// loadOutline makes up a stand-in for a missing package. If the references to the package fit no schema, it returns
// the error absence, which says how to supply the real schema. Errors in text that the user never saw would not help.
func (l *loader) loadOutline(name, version string, absence error) (*pulumi.Package, error) {
	text := outline(l.spec, name, version)
	found, err := l.load(&text, Options{})
	if err != nil {
		return nil, absence
	}
	found.pkg.Outlined = true
	guessModules(found.pkg)
	return found.bound, nil
}

// findReferenced looks in the schema folder, and then among the installed plugins.
func (l *loader) findReferenced(wanted *pulumi.PackageDescriptor, name, version string) (source.Text, error) {
	if slices.Contains(l.options.TreatAsMissing, name) {
		return source.Text{}, check.Absent("package " + name + " is needed, and is treated as missing")
	}
	folder, err := source.ListFolder(l.options.SchemaDir, name)
	if err != nil {
		return source.Text{}, err
	}
	if path := folder.Find(wanted.PackageVersion()); path != "" {
		return source.File(path)
	}
	request := source.Request{Timeout: l.options.ProviderTimeout}
	if p := wanted.Parameterization; p != nil {
		request.Value = &rpc.ParameterizeRequest_ParametersValue{
			Name:    p.Name,
			Version: p.Version.String(),
			Value:   p.Value,
		}
	}
	text, err := source.Plugin(l.ctx, wanted.Name, wanted.Version, request)
	if !errors.Is(err, source.ErrNotInstalled) {
		return text, err
	}
	where := "a folder and pass that as --schema-dir"
	if l.options.SchemaDir != "" {
		where = l.options.SchemaDir + folder.Others()
	}
	plugin := wanted.Name
	if wanted.Version != nil {
		plugin += " " + wanted.Version.String()
	}
	wantedPackage := strings.TrimSpace(name + " " + version)
	fileName := name + "-" + cmp.Or(version, "VERSION") + ".json"
	advice := fmt.Sprintf("put its schema as %s in %s, or run `pulumi plugin install resource %s`",
		fileName, where, plugin)
	return text, check.Absent("package " + wantedPackage + " is needed, and nothing is downloaded; " + advice)
}
