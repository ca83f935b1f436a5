// Package cover matches the members of two unions, which can have thousands.
package cover

import "slices"

// All reports whether each of some has a match among candidates. It tries the candidate with the same
// key first, so it takes linear time if most have one that matches.
func All[T any](some, candidates []T, key func(T) string, matches func(one, candidate T) bool) bool {
	byKey := make(map[string]T, len(candidates))
	for _, candidate := range candidates {
		byKey[key(candidate)] = candidate
	}
	for _, one := range some {
		isMatch := func(candidate T) bool { return matches(one, candidate) }
		if likely, exists := byKey[key(one)]; (!exists || !isMatch(likely)) && !slices.ContainsFunc(candidates, isMatch) {
			return false
		}
	}
	return true
}
