package markup

import (
	"iter"
	"math/bits"
	"slices"
)

// Set is a set of the languages that spans and examples come in.
type Set uint8

// The languages, in the order in which a reader is offered them.
const (
	NodeJS Set = 1 << iota
	Python
	Go
	DotNet
	Java
	YAML
	HCL

	Every = HCL<<1 - 1
)

var setNames = []string{"nodejs", "python", "go", "dotnet", "java", "yaml", "hcl"}

// Named returns the language that span attributes spell so, or the empty set.
func Named(language string) Set {
	if at := slices.Index(setNames, language); at >= 0 {
		return 1 << at
	}
	return 0
}

// OfFence returns the language of a fence that starts with the given word, or the empty set.
func OfFence(info string) Set { return Named(fenceLanguages[info]) }

// First returns the first language of the set.
func (s Set) First() Set { return s & -s }

// Each yields the languages of the set, each as a set of one.
func (s Set) Each() iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &^= rest.First()
		}
	}
}

func (s Set) name() string { return setNames[bits.TrailingZeros8(uint8(s))] }
