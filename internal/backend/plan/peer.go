package plan

import (
	"regexp"
	"sync"
)

// Peer is what gen init has to know of Pulumi's SDK for a language, in order to say what a switch changes.
type Peer struct {
	// Distribution is where the SDK states the name that it is published under.
	Distribution Setting
	// PublicNames returns the names that one of its sources offers to programs.
	PublicNames func(path, source string) []string
	// Omits lists what the SDK leaves out of a resource's inputs, and ours does not.
	Omits []Omission
}

// Omission is something that the schema asks of an input. Its text says what our SDKs do.
type Omission string

// These are the omissions of Pulumi's SDKs.
const (
	Secret         Omission = "now a secret"
	PlainSecret    Omission = "now a secret, though it is plain"
	FalsySecret    Omission = "now sent if it is false or 0"
	NestedSecret   Omission = "now a secret inside its input"
	NestedConstant Omission = "now always gets its constant"
	// NestedDefault is for a nested object, and CollectedDefault for an object in a list, a map or a union.
	NestedDefault    Omission = "now gets its default in a dict"
	CollectedDefault Omission = "now gets its default"
)

// IsMark reports whether the value was sent all along, and only was not marked as secret.
func (o Omission) IsMark() bool { return o == Secret || o == PlainSecret || o == NestedSecret }

// NamesMatching returns a [Peer.PublicNames] that takes the first group of each match of some patterns.
// It passes over the files whose paths match helpers.
func NamesMatching(helpers string, patterns ...string) func(path, source string) []string {
	compiled := sync.OnceValue(func() []*regexp.Regexp {
		all := []*regexp.Regexp{regexp.MustCompile(helpers)}
		for _, pattern := range patterns {
			all = append(all, regexp.MustCompile("(?m)"+pattern))
		}
		return all
	})
	return func(path, source string) []string {
		if compiled()[0].MatchString(path) {
			return nil
		}
		var names []string
		for _, pattern := range compiled()[1:] {
			for _, parts := range pattern.FindAllStringSubmatch(source, -1) {
				names = append(names, parts[1])
			}
		}
		return names
	}
}
