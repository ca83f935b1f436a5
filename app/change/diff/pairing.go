package diff

import (
	"slices"
	"strings"
	"unicode"
)

// pairing pairs the items of two lists, by one key after another.
type pairing[T any] struct {
	pairs [][2]*T
	// before and after hold the items that have no partner yet.
	before, after []*T
}

// by pairs two items if they have the same key and no other unpaired item has it. An empty key pairs nothing.
func (p *pairing[T]) by(key func(*T) string) { p.across(key, key) }

// across is [pairing.by] with a key for each side.
func (p *pairing[T]) across(keyBefore, keyAfter func(*T) string) {
	if len(p.before) == 0 || len(p.after) == 0 {
		return
	}
	olds := byKey(p.before, keyBefore)
	news := byKey(p.after, keyAfter)
	var before, after []*T
	for _, item := range p.before {
		key := keyBefore(item)
		if olds[key] != nil && news[key] != nil {
			p.pairs = append(p.pairs, [2]*T{item, news[key]})
		} else {
			before = append(before, item)
		}
	}
	for _, item := range p.after {
		key := keyAfter(item)
		if olds[key] == nil || news[key] == nil {
			after = append(after, item)
		}
	}
	p.before = before
	p.after = after
}

// byKey indexes items by their keys. A key that is empty, or that several items have, maps to nil.
func byKey[T any](items []*T, key func(*T) string) map[string]*T {
	index := make(map[string]*T, len(items))
	for _, item := range items {
		k := key(item)
		if _, taken := index[k]; taken || k == "" {
			item = nil
		}
		index[k] = item
	}
	return index
}

// newPairing pairs the items of two lists by a first key. Most lists are the same in both versions, so it pairs
// items by position for as long as their keys agree, which needs no map.
func newPairing[T any](before, after []*T, key func(*T) string) *pairing[T] {
	p := &pairing[T]{pairs: make([][2]*T, 0, max(len(before), len(after)))}
	for len(before) > 0 && len(after) > 0 && key(before[0]) == key(after[0]) {
		p.pairs = append(p.pairs, [2]*T{before[0], after[0]})
		before = before[1:]
		after = after[1:]
	}
	p.before = before
	p.after = after
	p.by(key)
	return p
}

// all yields the pairs, and then each item that has no partner, with nil in the partner's place.
func (p *pairing[T]) all(yield func(before, after *T) bool) {
	pairs := slices.Clip(p.pairs)
	for _, item := range p.before {
		pairs = append(pairs, [2]*T{item, nil})
	}
	for _, item := range p.after {
		pairs = append(pairs, [2]*T{nil, item})
	}
	for _, pair := range pairs {
		if !yield(pair[0], pair[1]) {
			return
		}
	}
}

// loosely spells a name without case or punctuation. Names that differ only in those can be the
// same in some language, as zoneId and zone_id are in Python.
func loosely(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
