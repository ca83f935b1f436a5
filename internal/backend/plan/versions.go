package plan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver"
)

// constraint matches one part of a range, as npm and pip write them.
// Its first group is set if the part is no lower bound, as with "<2", "!=2" or the second half of "1 - 2".
var constraint = regexp.MustCompile(`(<|!=|\s-\s)?[=\sv]*(\d+(?:\.\d+){0,2})[\w.+*-]*`)

// AtLeast returns the schema's range of versions for a dependency, unless it starts below ours:
// the generated code would not run there.
func AtLeast(fromSchema, ours string) string {
	if lowestIn(fromSchema).LT(lowestIn(ours)) {
		return ours
	}
	return fromSchema
}

// lowestIn returns the lower bound of a range, or 0.0.0 if it has none.
func lowestIn(versions string) semver.Version {
	versions, _, _ = strings.Cut(versions, ";") // In pip, an environment marker follows the semicolon.
	var bounds []semver.Version
	for alternative := range strings.SplitSeq(versions, "||") {
		var bound semver.Version
		for _, parts := range constraint.FindAllStringSubmatch(alternative, -1) {
			version, _ := semver.ParseTolerant(parts[2])
			if parts[1] == "" && version.GT(bound) {
				bound = version
			}
		}
		bounds = append(bounds, bound)
	}
	return slices.MinFunc(bounds, semver.Version.Compare)
}
