package markup

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/highlight"
)

// Language is a language that a description can have spans and examples for. A reader of the docs can choose it.
type Language struct {
	// Name is as in span attributes, such as pulumi-lang-NAME.
	Name string
	// Title is what the docs' chooser calls it, and Key its value there and in "?lang=".
	Title, Key string
	// Fences are the words that can start a fence of its code. We write the first.
	Fences  []string
	Lexicon *highlight.Lexicon
	// Data marks a language such as YAML, whose fences may be files of settings and not examples.
	Data bool
}

// Languages are all that descriptions can have, in the order in which a reader is offered them.
type Languages []Language

// Set is a set of [Languages], with a bit for each position in the list.
type Set uint16

// Every returns the set of all the languages.
func (all Languages) Every() Set { return 1<<len(all) - 1 }

// Named returns the language with the given [Language.Name], or the empty set.
func (all Languages) Named(name string) Set {
	return all.where(func(l *Language) bool { return l.Name == name })
}

// OfFence returns the language of a fence that starts with the given word, or the empty set.
func (all Languages) OfFence(word string) Set {
	return all.where(func(l *Language) bool { return slices.Contains(l.Fences, word) })
}

func (all Languages) where(matches func(*Language) bool) (set Set) {
	for i := range all {
		if matches(&all[i]) {
			set |= 1 << i
		}
	}
	return set
}

// First returns the first language of a set that is not empty.
func (all Languages) First(set Set) *Language { return &all[bits.TrailingZeros16(uint16(set))] }

// List returns one field of each language in a set.
func (all Languages) List(set Set, field func(*Language) string) []string {
	var list []string
	for one := range set.Each() {
		list = append(list, field(all.First(one)))
	}
	return list
}

// Lexicon returns how to colour a fence that starts with the given word, or nil.
func (all Languages) Lexicon(word string) *highlight.Lexicon {
	if set := all.OfFence(word); set != 0 {
		return all.First(set).Lexicon
	}
	return highlight.Common[word]
}

// First returns the first language of the set.
func (s Set) First() Set { return s & -s }

// Each yields the languages of the set, each as a set of one.
func (s Set) Each() iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for rest := s; rest != 0; rest &^= rest.First() {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
