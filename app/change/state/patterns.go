package state

import (
	"hash/maphash"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// Key is the digest of one step of a path: a field's name, a map's key or a list's index.
// A map's keys are as private as its values, since programs make them of names and addresses.
type Key uint64

// KeyOf returns the key of a field.
func KeyOf(name string) Key { return Key(maphash.String(seed, name)) }

func keyAt(index int) Key { return Key(maphash.Comparable(seed, index)) }

var wildcard = KeyOf("*")

// Patterns are property paths such as rules[*].port, as the options ignoreChanges and replaceOnChanges take them.
type Patterns [][]Key

// ParsePatterns passes over a path that is not valid, as the engine does.
func ParsePatterns(texts []string) Patterns {
	var patterns Patterns
	for _, text := range texts {
		path, err := resource.ParsePropertyPath(text)
		if err != nil || len(path) == 0 {
			continue
		}
		keys := make([]Key, len(path))
		for i, step := range path {
			switch step := step.(type) {
			case int:
				keys[i] = keyAt(step)
			case string:
				keys[i] = KeyOf(step)
			}
		}
		patterns = append(patterns, keys)
	}
	return patterns
}

// Cover reports whether a pattern names a path, or something that the path is inside.
func (p Patterns) Cover(path []Key) bool {
	matches := func(wanted, key Key) bool { return wanted == key || wanted == wildcard }
	return slices.ContainsFunc(p, func(pattern []Key) bool {
		return len(pattern) <= len(path) && slices.EqualFunc(pattern, path[:len(pattern)], matches)
	})
}
