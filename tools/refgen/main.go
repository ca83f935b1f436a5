// Command refgen runs Pulumi's own SDK generators in process, the way
// `pulumi package gen-sdk` does but without its plugin start-up. Its output
// is the reference for API parity, and its run time is the speed baseline.
//
//	refgen [-language nodejs,python,go] [-schema-dir DIR] [-version V] [-local] -out DIR SCHEMA
//
// -language also takes dotnet. Java needs a binary of its own: see java.go.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/encoding"
)

const tool = "refgen"

// offline answers every request with an empty body and sends nothing. The .NET
// generator downloads logo.png, and writes no SDK at all if that is refused.
type offline struct{}

func (offline) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody}, nil
}

func main() {
	http.DefaultTransport = offline{}
	languages := flag.String("language", defaultLanguages, "comma-separated languages")
	out := flag.String("out", "sdk", "output folder")
	schemaDir := flag.String("schema-dir", "", "folder of NAME-VERSION.json files for external references")
	version := flag.String("version", "", "package version")
	local := flag.Bool("local", false, "generate for local use")
	flag.Parse()
	if flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}
	for language := range strings.SplitSeq(*languages, ",") {
		// Pulumi's generators rename enum members in the package they are given,
		// so each language binds its own copy, as Pulumi's language hosts do.
		l := &dirLoader{dir: *schemaDir, loaded: map[string]*schema.Package{}}
		if err := generate(l, flag.Arg(0), language, *out, *version, *local); err != nil {
			fmt.Fprintf(os.Stderr, "refgen: %s: %v\n", language, err)
			os.Exit(1)
		}
	}
}

func generate(l *dirLoader, path, language, out, version string, local bool) error {
	pkg, err := l.bind(path, prepare)
	if err != nil {
		return err
	}
	if version != "" {
		v, err := semver.Parse(version)
		if err != nil {
			return err
		}
		pkg.Version = &v
	}
	files, err := emit(l, pkg, language, local)
	if err != nil {
		return err
	}
	for name, content := range files {
		if !filepath.IsLocal(name) {
			return fmt.Errorf("%s lies outside the output folder", name)
		}
		target := filepath.Join(out, language, name)
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// dirLoader resolves external references from schema files in one folder.
type dirLoader struct {
	dir    string
	loaded map[string]*schema.Package
}

func (l *dirLoader) bind(path string, steps ...func(*schema.PackageSpec) error) (*schema.Package, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var spec schema.PackageSpec
	if ext := filepath.Ext(path); ext == ".yaml" || ext == ".yml" {
		err = encoding.YAML.Unmarshal(data, &spec)
	} else {
		err = json.Unmarshal(data, &spec)
	}
	if err != nil {
		return nil, err
	}
	for _, step := range steps {
		if err := step(&spec); err != nil {
			return nil, err
		}
	}
	pkg, diags, err := schema.BindSpec(spec, l, schema.ValidationOptions{AllowDanglingReferences: true})
	if err != nil {
		return nil, err
	}
	if diags.HasErrors() {
		return nil, diags
	}
	return pkg, nil
}

func (l *dirLoader) LoadPackage(name string, version *semver.Version) (*schema.Package, error) {
	if name == "pulumi" {
		return schema.DefaultPulumiPackage, nil
	}
	pattern := name + "-[0-9]*.json"
	if version != nil {
		pattern = name + "-" + version.String() + ".json"
	}
	matches, _ := filepath.Glob(filepath.Join(l.dir, pattern))
	if len(matches) == 0 {
		return nil, fmt.Errorf("no %s in -schema-dir %q", pattern, l.dir)
	}
	path := matches[len(matches)-1]
	if pkg, ok := l.loaded[path]; ok {
		return pkg, nil
	}
	pkg, err := l.bind(path)
	if err != nil {
		return nil, err
	}
	if pkg.Version == nil {
		pkg.Version = version
	}
	l.loaded[path] = pkg
	return pkg, nil
}

func (l *dirLoader) LoadPackageV2(_ context.Context, d *schema.PackageDescriptor) (*schema.Package, error) {
	return l.LoadPackage(d.Name, d.Version)
}

func (l *dirLoader) LoadPackageReference(name string, version *semver.Version) (schema.PackageReference, error) {
	pkg, err := l.LoadPackage(name, version)
	if err != nil {
		return nil, err
	}
	return pkg.Reference(), nil
}

func (l *dirLoader) LoadPackageReferenceV2(
	_ context.Context, d *schema.PackageDescriptor,
) (schema.PackageReference, error) {
	return l.LoadPackageReference(d.Name, d.Version)
}
