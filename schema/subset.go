package schema

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

// Subset selects resources and functions by token. In a pattern, * stands for any text and ? for
// one character. The zero value selects everything.
type Subset struct {
	// Include lists what to keep. Empty means everything.
	Include []string
	// Exclude lists what to leave out of that, unless something that is kept refers to it.
	Exclude []string
}

// Cut returns each package cut to the selection, its provider and config, and all that those
// refer to. Every name stays what it is in the whole package. It is an error if a pattern matches
// nothing in any of the packages, so give the two versions of a comparison together.
func (s Subset) Cut(packages ...*Package) ([]*Package, error) {
	if len(s.Include)+len(s.Exclude) == 0 {
		return packages, nil
	}
	var candidates []*model.Decl
	for _, pkg := range packages {
		candidates = append(candidates, selectable(model.Open(pkg))...)
	}
	included, includeErr := matching(s.Include, candidates)
	excluded, excludeErr := matching(s.Exclude, candidates)
	if err := errors.Join(includeErr, excludeErr); err != nil {
		return nil, err
	}
	keep := func(d *model.Decl) bool { return (len(s.Include) == 0 || included[d]) && !excluded[d] }
	cut := make([]*Package, len(packages))
	for i, pkg := range packages {
		cut[i] = model.Seal(model.Open(pkg).Subset(keep), pkg.Warnings())
	}
	return cut, nil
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
				matched[d], found = true, true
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

// noMatch suggests tokens by their last part, which is the one that people know.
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
		return fmt.Errorf("%q matches no resource or function; a pattern is a whole token, such as PACKAGE:*:NAME", pattern)
	}
	return fmt.Errorf("%q matches no resource or function; did you mean %s?", pattern, strings.Join(near[:min(shown, len(near))], ", "))
}
