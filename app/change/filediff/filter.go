package filediff

import (
	"fmt"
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

func compile(pattern string) *regexp.Regexp {
	pattern = strings.Trim(strings.TrimPrefix(strings.ToValidUTF8(pattern, "?"), "./"), "/")
	return regexp.MustCompile(`(?s)(^|/)` + wildcards.Replace(regexp.QuoteMeta(pattern)) + `($|/)`)
}

// apply refuses an included pattern that matches nothing, since the report would then say that nothing changed.
func (f Filter) apply(pairs []*entryPair) ([]*entryPair, error) {
	kept := map[*entryPair]bool{}
	for _, pattern := range f.Include {
		if !mark(pairs, pattern, kept, true) {
			return nil, fmt.Errorf("--include %q matches no file of either package", pattern)
		}
	}
	for _, pattern := range f.Exclude {
		mark(pairs, pattern, kept, false)
	}
	return slices.DeleteFunc(pairs, func(p *entryPair) bool {
		isKept, isMarked := kept[p]
		return !isKept && (isMarked || len(f.Include) > 0)
	}), nil
}

func mark(pairs []*entryPair, pattern string, kept map[*entryPair]bool, value bool) (matchesAny bool) {
	glob := compile(pattern)
	for _, p := range pairs {
		if glob.MatchString(p.file.Path) {
			kept[p] = value
			matchesAny = true
		}
	}
	return matchesAny
}
