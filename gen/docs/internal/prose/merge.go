package prose

import (
	"slices"
	"strings"
)

// merge takes a group for each language, and returns one text that has a choice only where the groups differ.
func merge(groups []Node) []Node {
	if len(groups) == 1 {
		return groups[0].Children
	}
	hasOtherShape := func(group Node) bool { return !slices.EqualFunc(group.Children, groups[0].Children, canMerge) }
	if slices.ContainsFunc(groups, hasOtherShape) {
		return []Node{New(Choice, groups...)}
	}
	var merged []Node
	for i, first := range groups[0].Children {
		column := make([]Node, len(groups))
		for j, group := range groups {
			column[j] = group.Children[i]
			column[j].In = group.In
		}
		switch first.Kind {
		case Text:
			merged = append(merged, mergeText(column)...)
		case CodeSpan, Code:
			merged = append(merged, Choose(column...))
		case Choice:
			merged = append(merged, first) // This is a reference, which has every language's name already.
		default:
			first.Children = merge(column)
			merged = append(merged, first)
		}
	}
	return merged
}

// canMerge reports whether two nodes have the same shape. Lists, tables and rows need children of the same shape too,
// because a choice cannot stand in place of an item, a row or a cell.
func canMerge(a, b Node) bool {
	if a.Kind != b.Kind || a.Level != b.Level || a.Target != b.Target {
		return false
	}
	return a.Kind != List && a.Kind != Table && a.Kind != Row || slices.EqualFunc(a.Children, b.Children, canMerge)
}

// mergeText returns the words that all texts start with, a choice for the middle, and the words that all end with.
func mergeText(texts []Node) []Node {
	head := texts[0].Text
	for _, t := range texts {
		head = head[:commonPrefix(head, t.Text)]
	}
	differs := func(t Node) bool { return t.Text != head }
	if !slices.ContainsFunc(texts, differs) {
		return []Node{Plain(head)}
	}
	head = head[:strings.LastIndexByte(head, ' ')+1]
	tail := texts[0].Text[len(head):]
	for _, t := range texts {
		tail = tail[len(tail)-commonSuffix(tail, t.Text[len(head):]):]
	}
	tail = strings.TrimLeftFunc(tail, func(r rune) bool { return r != ' ' })
	for i, t := range texts {
		texts[i].Text = t.Text[len(head) : len(t.Text)-len(tail)]
	}
	return []Node{Plain(head), Choose(texts...), Plain(tail)}
}

func commonPrefix(a, b string) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func commonSuffix(a, b string) (n int) {
	for n < len(a) && n < len(b) && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	return n
}

// Choose returns a choice among texts or pieces of code, each for the languages in its In.
// Languages with the same text share a group. If all have the same text, Choose returns just that text.
func Choose(leaves ...Node) Node {
	// A choice has few distinct texts, so this list stays on the stack.
	distinct := make([]Node, 0, 8)
	for _, leaf := range leaves {
		hasSameText := func(other Node) bool { return other.Text == leaf.Text }
		if at := slices.IndexFunc(distinct, hasSameText); at >= 0 {
			distinct[at].In |= leaf.In
		} else {
			distinct = append(distinct, leaf)
		}
	}
	if len(distinct) == 1 {
		distinct[0].In = 0
		return distinct[0]
	}
	groups := make([]Node, len(distinct))
	for i, leaf := range distinct {
		leaf.In = 0
		groups[i] = For(distinct[i].In, leaf)
	}
	return New(Choice, groups...)
}
