package filediff

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Filter selects files by their listed paths. The zero value keeps all.
//
// In a pattern, * stands for any text and ? for one character. It matches a whole path, or any run of its
// folders and its name.
type Filter struct{ Include, Exclude []string }

var wildcards = strings.NewReplacer(`\*\*/`, "(.*/)?", `\*`, ".*", `\?`, ".")

// apply returns the pairs that the filter keeps. It refuses an included pattern that matches nothing,
// since the report would then say that nothing changed.
func (f Filter) apply(pairs []*entryPair) ([]*entryPair, error) {
	included := map[*entryPair]bool{}
	for _, pattern := range f.Include {
		matches := matching(pairs, pattern)
		if len(matches) == 0 {
			return nil, fmt.Errorf("--include %q matches no file of either package", pattern)
		}
		maps.Copy(included, matches)
	}
	excluded := map[*entryPair]bool{}
	for _, pattern := range f.Exclude {
		maps.Copy(excluded, matching(pairs, pattern))
	}
	return slices.DeleteFunc(pairs, func(pair *entryPair) bool {
		return excluded[pair] || len(f.Include) > 0 && !included[pair]
	}), nil
}

func matching(pairs []*entryPair, pattern string) map[*entryPair]bool {
	pattern = strings.ToValidUTF8(pattern, "?")
	pattern = strings.Trim(strings.TrimPrefix(pattern, "./"), "/")
	glob := regexp.MustCompile(`(?s)(^|/)` + wildcards.Replace(regexp.QuoteMeta(pattern)) + `($|/)`)
	matches := map[*entryPair]bool{}
	for _, pair := range pairs {
		if glob.MatchString(pair.file.Path) {
			matches[pair] = true
		}
	}
	return matches
}
