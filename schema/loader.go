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

// loader loads a package and those that it refers to. The model holds nothing of the loader's, so
// the specs and what the binder made go when it does.
type loader struct {
	ctx        context.Context
	options    Options
	decls      *declarations
	referenced map[string]*pulumi.Package
	models     map[*pulumi.Package]*model.Package
	// loading are the packages whose loads are under way, outermost first.
	loading []string
	// spec is the innermost of those.
	spec *pulumi.PackageSpec
}

func newLoader(ctx context.Context, options Options) *loader {
	return &loader{
		ctx: ctx, options: options, decls: newDeclarations(),
		referenced: map[string]*pulumi.Package{}, models: map[*pulumi.Package]*model.Package{},
	}
}

type loaded struct {
	bound    *pulumi.Package
	pkg      *model.Package
	warnings []Diagnostic
}

// load goes on for as long as it can after an error, so that one run finds them all.
func (l *loader) load(text *source.Text, options Options) (*loaded, error) {
	spec, doc, report, err := read(text)
	if err != nil {
		return nil, err
	}
	ownVersion := normalVersion(spec.Version)
	if options.Version == "" && ownVersion == "" && text.Version == "" && options.DefaultVersion != nil {
		options.Version = normalVersion(options.DefaultVersion(spec.Name))
	}
	supplyVersion(spec, cmp.Or(options.Version, text.Version))
	if len(l.loading) == 0 {
		l.loading = []string{spec.Name + " " + normalVersion(spec.Version)}
	}

	defer func(outer *pulumi.PackageSpec) { l.spec = outer }(l.spec)
	l.spec = spec

	findings := check.NewFindings(doc, report)
	aside := setAside{wide: check.Spec(spec, l.reference, findings), docs: liftDocs(spec)}
	bound := bind(spec, l, findings)
	if options.Metaschema {
		if err := findings.Metaschema(spec); err != nil {
			return nil, err
		}
	}
	if findings.Failed() {
		return nil, Failure(findings.Sorted())
	}
	pkg := convert(bound, aside, l.decls, report)
	pkg.Source, pkg.Version, pkg.OwnVersion = doc, cmp.Or(options.Version, pkg.Version, text.Version), cmp.Or(ownVersion, text.Version)
	if len(l.loading) == 1 {
		l.addDependencies(pkg, bound.Dependencies, report)
	}
	warnings := findings.Sorted()
	return &loaded{bound, pkg, warnings}, diag.Err(warnings)
}

// read decodes a schema, and then puts its text away. The report has what decoding found.
func read(text *source.Text) (*pulumi.PackageSpec, document.Shelved, *diag.Report, error) {
	doc, err := document.Parse(text.Name, text.Content)
	text.Content = "" // or else the caller would keep it in memory
	if err != nil {
		return nil, document.Shelved{}, nil, err
	}
	shelved := doc.Shelve()
	decoded := diag.NewReport(doc, "")
	spec, err := decode.Spec(doc, decoded)
	report := diag.NewReport(shelved, "")
	for _, d := range decoded.Diagnostics() {
		report.Add(d)
	}
	return spec, shelved, report, err
}

// supplyVersion gives the binder a version only where it would refuse the schema's own. Otherwise
// that one stays, since it tells a reference to the package itself from one to another release.
func supplyVersion(spec *pulumi.PackageSpec, version string) {
	isNeeded := spec.Version != "" || spec.Meta != nil && spec.Meta.SupportPack
	if version != "" && isNeeded && normalVersion(spec.Version) == "" {
		spec.Version = version
	}
}

// normalVersion returns "" for what is not a version.
func normalVersion(text string) string {
	version, err := semver.ParseTolerant(text)
	if err != nil {
		return ""
	}
	return version.String()
}
