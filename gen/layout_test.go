package gen_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/gen/languages"
)

// These are the roles in the table of docs/architecture.md.
var (
	requiredRoles = strings.Fields(`
		language compat ownership peer options syntax signature scan names types values layout requirements comment
		imports link plan print program probe runtime plan_method plan_registration plan_rules
		plan_resource plan_function plan_object plan_enum plan_config plan_packaging
		print_resource print_function print_object print_enum print_config print_packaging`)
	optionalRoles = strings.Fields("usage check plan_module print_module print_imports")
)

func TestBackEndsHaveTheSameFilesForTheSameRoles(t *testing.T) {
	for _, language := range languages.All {
		paths, _ := filepath.Glob(filepath.Join(language.Name, "*.go"))
		var names []string
		for _, path := range paths {
			if !strings.HasSuffix(path, "_test.go") {
				names = append(names, strings.TrimSuffix(filepath.Base(path), ".go"))
			}
		}
		for _, role := range requiredRoles {
			if !slices.Contains(names, role) {
				t.Errorf("gen/%s lacks %s.go", language.Name, role)
			}
		}
		for _, name := range names {
			if !hasRole(name) {
				t.Errorf("gen/%s/%s.go is not named after a role", language.Name, name)
			}
		}
	}
}

// hasRole reports whether a file is named as a role, or as a part of one. "plan" and "print" have no free-form parts.
func hasRole(name string) bool {
	for _, role := range slices.Concat(requiredRoles, optionalRoles) {
		if name == role || strings.HasPrefix(name, role+"_") && role != "plan" && role != "print" {
			return true
		}
	}
	return false
}
