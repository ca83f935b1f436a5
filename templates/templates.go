// Package templates holds the files of fixed shape that go into SDKs and docs.
// It serves the back ends; the names and contents of its files may change.
package templates

import "embed"

//go:embed */*
var files embed.FS

// Text returns an embedded file. A name that does not exist is a bug, and panics.
func Text(name string) string {
	content, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return string(content)
}
