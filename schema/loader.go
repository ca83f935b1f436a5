package schema

import (
	"cmp"
	"context"

	"github.com/blang/semver"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema/internal/check"
	"github.com/sdkgen/sdkgen/schema/internal/decode"
	"github.com/sdkgen/sdkgen/schema/internal/document"
	"github.com/sdkgen/sdkgen/schema/internal/source"
)

// loader loads a package and the packages that it refers to. The model keeps no reference to the loader,
// so the specs and the binder's results are freed along with it.
type loader struct {
	ctx     context.Context
	options Options
	decls   *declarations
	// referenced caches the packages that have been loaded, by "NAME VERSION".
	referenced map[string]*pulumi.Package
	models     map[*pulumi.Package]*model.Package
	// loading names the packages that are being loaded, outermost first, and spec is the innermost package's spec.
	loading []string
	spec    *pulumi.PackageSpec
}

func newLoader(ctx context.Context, options Options) *loader {
	return &loader{
		ctx:        ctx,
		options:    options,
		decls:      newDeclarations(),
		referenced: map[string]*pulumi.Package{},
		models:     map[*pulumi.Package]*model.Package{},
	}
}

type loaded struct {
	bound    *pulumi.Package
	pkg      *model.Package
	warnings []Diagnostic
}

// load loads one schema. It decodes the text into Pulumi's spec, checks that spec, binds it, and converts the result
// to the model. Checking loads the referenced packages, each through this method again.
// It goes on for as long as it can after an error, so that one run finds all errors.
func (l *loader) load(text *source.Text, options Options) (*loaded, error) {
	spec, doc, report, err := read(text)
	if err != nil {
		return nil, err
	}
	ownVersion := normalizeVersion(spec.Version)
	if options.Version == "" && ownVersion == "" && text.Version == "" && options.DefaultVersion != nil {
		options.Version = normalizeVersion(options.DefaultVersion(spec.Name))
	}
	supplyVersion(spec, cmp.Or(options.Version, text.Version))
	if len(l.loading) == 0 {
		l.loading = []string{spec.Name + " " + normalizeVersion(spec.Version)}
	}

	outerSpec := l.spec
	l.spec = spec
	defer func() { l.spec = outerSpec }()

	findings := check.NewFindings(doc, report)
	wideValues := check.Spec(spec, l.reference, findings)
	docs := withholdDocs(spec)
	bound := bind(spec, l, findings)
	if options.Metaschema {
		if err := findings.Metaschema(spec); err != nil {
			return nil, err
		}
	}
	if findings.Failed() {
		return nil, Failure(findings.Sorted())
	}
	pkg := convert(bound, docs, wideValues, l.decls, report)
	pkg.Source = doc
	pkg.Version = cmp.Or(options.Version, pkg.Version, text.Version)
	pkg.OwnVersion = cmp.Or(ownVersion, text.Version)
	l.models[bound] = pkg
	// Only the outermost package gets SDKs, so only its dependencies matter.
	if len(l.loading) == 1 {
		l.addDependencies(pkg, bound.Dependencies, report)
	}
	warnings := findings.Sorted()
	return &loaded{bound: bound, pkg: pkg, warnings: warnings}, diag.Err(warnings)
}

// read decodes a schema, and keeps its text only in compressed form. The report holds the problems from decoding.
func read(text *source.Text) (*pulumi.PackageSpec, document.Compressed, *diag.Report, error) {
	doc, err := document.Parse(text.Name, text.Content)
	text.Content = "" // Otherwise the caller would keep the whole text in memory.
	if err != nil {
		return nil, document.Compressed{}, nil, err
	}
	compressed := doc.Compress()
	decoded := diag.NewReport(doc, "")
	spec, err := decode.Spec(doc, decoded)
	report := diag.NewReport(compressed, "")
	for _, d := range decoded.Diagnostics() {
		report.Add(d)
	}
	return spec, compressed, report, err
}

// supplyVersion replaces the schema's version only if the binder would refuse it. A valid version stays, because
// the binder uses it to tell a reference to the package itself from a reference to another release.
func supplyVersion(spec *pulumi.PackageSpec, version string) {
	isNeeded := spec.Version != "" || spec.Meta != nil && spec.Meta.SupportPack
	if version != "" && isNeeded && normalizeVersion(spec.Version) == "" {
		spec.Version = version
	}
}

// normalizeVersion returns a version in its full form, or "" if the text is not a version.
func normalizeVersion(text string) string {
	version, err := semver.ParseTolerant(text)
	if err != nil {
		return ""
	}
	return version.String()
}
