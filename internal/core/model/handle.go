package model

import "github.com/sdkgen/sdkgen/internal/core/diag"

// Handle is a loaded package as callers outside this module see it. They can pass it on but not
// look inside, which leaves the model free to change.
type Handle struct {
	pkg      *Package
	warnings []diag.Diagnostic
}

// Seal returns a handle to a package and the warnings from loading it.
func Seal(pkg *Package, warnings []diag.Diagnostic) *Handle { return &Handle{pkg, warnings} }

// Open returns the package behind a handle.
func Open(h *Handle) *Package { return h.pkg }

// Name returns the name of the package.
func (h *Handle) Name() string { return h.pkg.Name }

// Version returns the version of the package, or "" if it has none.
func (h *Handle) Version() string { return h.pkg.Version }

// Warnings returns the problems that did not stop the package from loading.
func (h *Handle) Warnings() []diag.Diagnostic { return h.warnings }
