package diff

import (
	"strings"
	"unicode"
)

// pairing pairs the items of two lists, by one key after another.
type pairing[T any] struct {
	pairs [][2]*T
	// before and after hold the items that have no partner yet.
	before, after []*T
}

// by pairs the items that are alone with their key on both sides. An empty key pairs nothing.
func (p *pairing[T]) by(key func(*T) string) *pairing[T] { return p.across(key, key) }

// across is [pairing.by] with a key for each side.
func (p *pairing[T]) across(keyBefore, keyAfter func(*T) string) *pairing[T] {
	if len(p.before) == 0 || len(p.after) == 0 {
		return p
	}
	olds := byKey(p.before, keyBefore)
	news := byKey(p.after, keyAfter)
	var before, after []*T
	for _, item := range p.before {
		if key := keyBefore(item); olds[key] != nil && news[key] != nil {
			p.pairs = append(p.pairs, [2]*T{item, news[key]})
		} else {
			before = append(before, item)
		}
	}
	for _, item := range p.after {
		if key := keyAfter(item); olds[key] == nil || news[key] == nil {
			after = append(after, item)
		}
	}
	p.before = before
	p.after = after
	return p
}

// byKey maps a key that several items have to nil.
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

// newPairing pairs the items at the start of both lists that have the same key. Most lists are
// the same in both versions, and so need no map.
func newPairing[T any](before, after []*T, key func(*T) string) *pairing[T] {
	p := &pairing[T]{pairs: make([][2]*T, 0, max(len(before), len(after)))}
	for len(before) > 0 && len(after) > 0 && key(before[0]) == key(after[0]) {
		p.pairs = append(p.pairs, [2]*T{before[0], after[0]})
		before = before[1:]
		after = after[1:]
	}
	p.before = before
	p.after = after
	return p.by(key)
}

// each visits the pairs, and then each item that has no partner, with nil for that.
func (p *pairing[T]) each(visit func(before, after *T)) {
	for _, pair := range p.pairs {
		visit(pair[0], pair[1])
	}
	for _, item := range p.before {
		visit(item, nil)
	}
	for _, item := range p.after {
		visit(nil, item)
	}
}

// loosely spells a name without case or punctuation. Names that differ in no more may well be the
// same in some language: zoneId and zone_id are in Python.
func loosely(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
