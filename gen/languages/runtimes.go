package languages

import (
	"fmt"
	"maps"
	"slices"

	"github.com/blang/semver"
)

// ParseRuntimes checks the oldest runtime that a user gave for each language.
// The result has each language under its own name, in place of an alias.
func ParseRuntimes(given map[string]string) (map[string]string, error) {
	runtimes := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		language := Named(name)
		if language == nil {
			return nil, fmt.Errorf("a runtime is given for %q, which is not one of the languages", name)
		}
		version, err := semver.ParseTolerant(given[name])
		if err != nil {
			return nil, fmt.Errorf("the %s runtime %q is not a version such as 3.142.0", language.Title, given[name])
		}
		oldest, _ := semver.ParseTolerant(language.OldestRuntime) // A language with no oldest runtime takes any.
		if version.LT(oldest) {
			return nil, fmt.Errorf("%s SDKs need a runtime of %s or later, so %s is too old",
				language.Title, oldest, version)
		}
		if language.OldestRuntime != "" && version.Major != oldest.Major {
			return nil, fmt.Errorf("%s SDKs are for version %d of the runtime, not %s",
				language.Title, oldest.Major, version)
		}
		runtimes[language.Name] = version.String()
	}
	return runtimes, nil
}
