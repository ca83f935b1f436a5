// Package schema loads a Pulumi package schema: it reads, decodes and binds it, and says where
// any problem is.
package schema

import (
	"context"

	"github.com/sdkgen/sdkgen/internal/diag"
	"github.com/sdkgen/sdkgen/internal/model"
)

// Package is a loaded schema. It is read-only, and safe for concurrent use.
type Package = model.Handle

// Diagnostic is a problem in a schema, with its position.
type Diagnostic = diag.Diagnostic

// Failure is the error for a schema that has problems. It lists them, and any warnings.
type Failure = diag.Failure

// Options say how to load a schema. The zero value is fine for one that stands alone.
type Options struct {
	// SchemaDir holds the packages that the schema refers to, as NAME-VERSION.json.
	SchemaDir string
	// Version, if set, replaces the version in the schema.
	Version string
	// Args parameterize the provider, if the source is one.
	Args []string
}

// Load reads and binds the schema at source.
func Load(ctx context.Context, source string, options Options) (*Package, error) {
	loader := newLoader(ctx, options.SchemaDir)
	_, pkg, warnings, err := loader.load(source, options.Version)
	if err != nil {
		return nil, err
	}
	return model.Seal(pkg, warnings), nil
}
