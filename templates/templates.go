// Package templates holds the pages, styles and scripts of the docs and the reports.
// The names and contents of its files may change.
package templates

import (
	"embed"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

//go:embed */*
var files embed.FS

// Text returns an embedded file. A name that does not exist is a bug, and panics.
func Text(name string) string { return plan.Embedded(files, name) }
