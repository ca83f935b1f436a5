package schema

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"

	"github.com/blang/semver"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/diag"
	"github.com/sdkgen/sdkgen/internal/model"
	"github.com/sdkgen/sdkgen/schema/internal/document"
	"github.com/sdkgen/sdkgen/schema/internal/source"
)

// loader loads a package, and for Pulumi's binder the packages that it refers to.
type loader struct {
	ctx    context.Context
	dir    string
	loaded map[string]*pulumi.Package
	decls  *declarations
}

func newLoader(ctx context.Context, dir string) *loader {
	return &loader{ctx: ctx, dir: dir, loaded: map[string]*pulumi.Package{}, decls: newDeclarations()}
}

func (l *loader) load(path, version string) (*pulumi.Package, *model.Package, []diag.Diagnostic, error) {
	text, err := source.Read(l.ctx, path, source.Request{})
	if err != nil {
		return nil, nil, nil, err
	}
	doc, err := document.Parse(text.Name, text.Content)
	if err != nil {
		return nil, nil, nil, err
	}
	var spec pulumi.PackageSpec
	if err := json.Unmarshal([]byte(doc.JSON), &spec); err != nil {
		return nil, nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	docs := liftDocs(&spec)
	bound, err := pulumi.ImportSpec(spec, nil, l, pulumi.ValidationOptions{AllowDanglingReferences: true})
	if err != nil {
		return nil, nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	report := diag.NewReport(doc, "")
	pkg := convert(bound, docs, l.decls, report)
	pkg.Source = doc
	if version != "" {
		pkg.Version = version
	}
	return bound, pkg, report.Diagnostics(), nil
}

func (l *loader) LoadPackage(name string, version *semver.Version) (*pulumi.Package, error) {
	pattern := name + "-[0-9]*.json"
	if version != nil {
		pattern = name + "-" + version.String() + ".json"
	}
	matches, _ := filepath.Glob(filepath.Join(l.dir, pattern))
	if len(matches) == 0 {
		return nil, fmt.Errorf("no %s in --schema-dir %q", pattern, l.dir)
	}
	path := matches[len(matches)-1]
	if l.loaded[path] == nil {
		bound, pkg, _, err := l.load(path, "")
		if err != nil {
			return nil, err
		}
		if pkg.Version == "" && version != nil {
			pkg.Version = version.String()
		}
		l.loaded[path] = bound
	}
	return l.loaded[path], nil
}

func (l *loader) LoadPackageV2(_ context.Context, d *pulumi.PackageDescriptor) (*pulumi.Package, error) {
	return l.LoadPackage(d.Name, d.Version)
}
