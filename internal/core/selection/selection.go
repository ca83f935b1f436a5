// Package selection finds the resources and functions that --include and --exclude name.
package selection

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

// Selection is what some patterns match in some packages.
type Selection struct {
	// included is nil if there is no pattern to include, in which case everything is included.
	included map[*model.Decl]bool
	excluded map[*model.Decl]bool
}

// New matches patterns against tokens. It is an error if one matches nothing in any of the packages.
func New(include, exclude []string, packages ...*model.Package) (*Selection, error) {
	var candidates []*model.Decl
	for _, pkg := range packages {
		candidates = append(candidates, selectable(pkg)...)
	}
	included, includeErr := matching(include, candidates)
	excluded, excludeErr := matching(exclude, candidates)
	if len(include) == 0 {
		included = nil
	}
	return &Selection{included: included, excluded: excluded}, errors.Join(includeErr, excludeErr)
}

// Keeps reports whether a resource or a function is selected, given its declaration in each version that has it.
// A pattern that matches it in one version holds for all.
func (s *Selection) Keeps(versions ...*model.Decl) bool {
	isIncluded := s.included == nil
	isExcluded := false
	for _, d := range versions {
		isIncluded = isIncluded || s.included[d]
		isExcluded = isExcluded || s.excluded[d]
	}
	return isIncluded && !isExcluded
}

func selectable(pkg *model.Package) []*model.Decl {
	var decls []*model.Decl
	for _, r := range pkg.Resources {
		decls = append(decls, &r.Decl)
	}
	for _, f := range pkg.Functions {
		decls = append(decls, &f.Decl)
	}
	return decls
}

var wildcards = strings.NewReplacer(`\*`, ".*", `\?`, ".")

func matching(patterns []string, candidates []*model.Decl) (map[*model.Decl]bool, error) {
	matched := map[*model.Decl]bool{}
	var errs []error
	for _, pattern := range patterns {
		glob, err := regexp.Compile("^" + wildcards.Replace(regexp.QuoteMeta(pattern)) + "$")
		found := false
		for _, d := range candidates {
			if err == nil && (glob.MatchString(d.Token) || glob.MatchString(shortToken(d))) {
				matched[d] = true
				found = true
			}
		}
		if !found {
			errs = append(errs, noMatch(pattern, candidates))
		}
	}
	return matched, errors.Join(errs...)
}

// shortToken spells aws:s3/bucket:Bucket as people do, aws:s3:Bucket.
func shortToken(d *model.Decl) string {
	pkg, _, _ := strings.Cut(d.Token, ":")
	if d.Module == "" {
		return pkg + ":index:" + d.Name
	}
	return pkg + ":" + d.Module + ":" + d.Name
}

// noMatch returns the error for a pattern that matches nothing. It suggests tokens by their last part,
// since people know a resource by its name.
func noMatch(pattern string, candidates []*model.Decl) error {
	const shown = 5
	wanted := strings.Trim(pattern[strings.LastIndexByte(pattern, ':')+1:], "*?")
	tokensByName := map[string][]string{}
	var names, containing []string
	for _, d := range candidates {
		if tokensByName[d.Name] == nil {
			names = append(names, d.Name)
		}
		if !slices.Contains(tokensByName[d.Name], d.Token) {
			tokensByName[d.Name] = append(tokensByName[d.Name], d.Token)
		}
		if strings.Contains(strings.ToLower(d.Name), strings.ToLower(wanted)) {
			containing = append(containing, d.Token)
		}
	}
	var near []string
	for _, name := range suggest.Near(wanted, names, shown) {
		near = append(near, tokensByName[name]...)
	}
	if len(near) == 0 {
		slices.Sort(containing)
		near = slices.Compact(containing)
	}
	if len(near) == 0 {
		const advice = "a pattern is a whole token, such as PACKAGE:*:NAME"
		return fmt.Errorf("%q matches no resource or function; %s", pattern, advice)
	}
	near = near[:min(shown, len(near))]
	return fmt.Errorf("%q matches no resource or function; did you mean %s?", pattern, strings.Join(near, ", "))
}
