// Package schema loads a Pulumi package schema. It reads, decodes and binds the schema, and gives the position of
// every problem that it finds.
package schema

import (
	"context"
	"fmt"
	"time"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/lock"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/schema/internal/source"
)

// Package is a loaded schema. It is read-only, and safe for concurrent use.
type Package = model.Handle

// Diagnostic is a problem in a schema, with its position.
type Diagnostic = diag.Diagnostic

// Failure is the error for a schema that has problems. It lists them, and any warnings.
type Failure = diag.Failure

// Options say how to load a schema. The zero value is fine for a schema that refers to no other.
type Options struct {
	// SchemaDir holds the packages that the schema refers to, as NAME-VERSION.json.
	// A package that is not there is looked for among the installed plugins.
	SchemaDir string
	// Version, if set, replaces the version in the schema.
	Version string
	// DefaultVersion, if set, is called with the name of a package that has no version. It returns a version, or "".
	DefaultVersion func(name string) string
	// Args parameterize the provider, if the source is a provider.
	Args []string
	// Extension says that Args ask for an extension of the provider. Any other kind of schema is then an error.
	Extension bool
	// ProviderTimeout is how long a provider has to give its schema. Zero means 30 seconds.
	ProviderTimeout time.Duration
	// Metaschema also checks the schema against Pulumi's metaschema, which takes several times as long.
	Metaschema bool
	// AllowMissing lets loading go on if a referenced package cannot be found. Only the tokens that the schema uses
	// are then known of that package, which is enough to compare versions but not to write an SDK.
	AllowMissing bool
	// TreatAsMissing names referenced packages that count as missing even if they can be found.
	TreatAsMissing []string
	// Lock, if set, is the path of an sdkgen.lock. Whatever is made from the package then keeps the API that the lock
	// records. The lock of another package has no effect.
	Lock string
	// LockRevision, if set, is the git revision at which Lock is read.
	LockRevision string
}

// Load reads and binds a schema. The source is a JSON or YAML file, "-" for standard input, a file
// at a git revision (REVISION:PATH), a provider's binary or its folder, or a plugin (NAME or NAME@VERSION).
//
// The error is a [Failure] if the schema is at fault. It is [io/fs.ErrNotExist] only if the file is
// missing, on disk or at a revision that exists. Any number of loads may run at once.
func Load(ctx context.Context, from string, options Options) (*Package, error) {
	if options.Version != "" {
		version, err := semver.ParseTolerant(options.Version)
		if err != nil {
			return nil, fmt.Errorf("--version %q is not a semantic version such as 1.2.3", options.Version)
		}
		options.Version = version.String()
	}
	released, err := readLock(ctx, options)
	if err != nil {
		return nil, err
	}
	text, err := source.Read(ctx, from, source.Request{Args: options.Args, Timeout: options.ProviderTimeout})
	if err != nil {
		return nil, err
	}
	loaded, err := newLoader(ctx, options).load(&text, options)
	if err != nil {
		return nil, err
	}
	base := loaded.pkg.Parameterization
	if options.Extension && text.FromProvider && (base == nil || !base.Extension) {
		return nil, fmt.Errorf("provider %s gave a schema that is no extension; "+
			"leave out --extension, and give its arguments after --", text.Name)
	}
	released.Apply(loaded.pkg)
	loaded.warnings = append(loaded.warnings, sourceWarnings(text, options)...)
	return model.Seal(loaded.pkg, loaded.warnings), nil
}

// readLock returns an empty lock if the options name none.
func readLock(ctx context.Context, options Options) (*lock.Lock, error) {
	if options.Lock == "" {
		return new(lock.Lock), nil
	}
	return lock.File{Path: options.Lock, Revision: options.LockRevision}.Read(ctx)
}

func sourceWarnings(text source.Text, options Options) []Diagnostic {
	warning := Diagnostic{Severity: diag.Warning, Code: "unused-arguments", Position: diag.Position{File: text.Name}}
	switch {
	case text.Refusal != "":
		warning.Code = "refused-handshake"
		warning.Message = "this schema may be incomplete: " + text.Refusal
	case text.FromProvider || len(options.Args) == 0:
		return nil
	case options.Extension:
		warning.Message = "--extension is ignored, as this is a schema and not a provider"
	default:
		warning.Message = "the arguments after -- are ignored, as this is a schema and not a provider"
	}
	return []Diagnostic{warning}
}
