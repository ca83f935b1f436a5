package graph

import (
	"hash/crc32"
	"slices"
	"strconv"
)

// Partition divides a graph into pieces such that the edges between pieces form no cycle.
//
// A node that only one other node leads to stays with that node. Each such group goes to the piece that the hash of its
// key picks, and a piece that outgrows the limit gives half of its groups to a new piece. So a small change to
// the graph moves few nodes.
type Partition[Node comparable] struct {
	Next   func(Node) []Node
	Weight func(Node) int
	// Key identifies a node, and stays the same from one version of the graph to the next.
	Key func(Node) string
	// Limit is the most that a piece may weigh, unless it is a single node or a single cycle.
	Limit int
}

// group is nodes that stay together.
type group[Node any] struct {
	nodes  []Node
	weight int
	hash   uint32
	// uses are the groups that it leads to, and users counts those that lead to it.
	uses  []*group[Node]
	users int
	// level is above that of every other group that it leads to.
	level    int
	absorbed bool
}

// Pieces returns the name of each node's piece. Groups that nothing leads to go to partN, where N is the last bits of
// their hashes. The others go to sharedL_N, where L is the lowest level in the piece. No group leads to another of
// its own level, so a level can be split in any way without making a cycle.
func (p Partition[Node]) Pieces(nodes []Node) map[Node]string {
	var tops []*group[Node]
	var levels [][]*group[Node]
	for _, g := range p.groups(nodes) {
		if g.users == 0 {
			tops = append(tops, g)
			continue
		}
		for len(levels) <= g.level {
			levels = append(levels, nil)
		}
		levels[g.level] = append(levels[g.level], g)
	}
	pieces := make(map[Node]string, len(nodes))
	p.deal(pieces, "part", tops, 0, 1)
	for first := 0; first < len(levels); {
		// Levels that fit in one piece share it. Otherwise a long chain would take a piece for each link.
		weight := weightOf(levels[first])
		end := first + 1
		for end < len(levels) && weight+weightOf(levels[end]) <= p.Limit {
			weight += weightOf(levels[end])
			end++
		}
		p.deal(pieces, "shared"+strconv.Itoa(first)+"_", slices.Concat(levels[first:end]...), 0, 1)
		first = end
	}
	return pieces
}

// groups returns the groups of the nodes, each after the groups that it leads to.
func (p Partition[Node]) groups(nodes []Node) []*group[Node] {
	var groups []*group[Node]
	groupOf := make(map[Node]*group[Node], len(nodes))
	for _, component := range Components(nodes, p.Next) {
		g := &group[Node]{nodes: component}
		key := p.Key(component[0])
		for _, node := range component {
			groupOf[node] = g
			g.weight += p.Weight(node)
			key = min(key, p.Key(node))
		}
		g.hash = crc32.ChecksumIEEE([]byte(key))
		groups = append(groups, g)
		seen := map[*group[Node]]bool{g: true}
		for _, node := range component {
			for _, next := range p.Next(node) {
				if used := groupOf[next]; !seen[used] {
					seen[used] = true
					g.uses = append(g.uses, used)
					used.users++
				}
			}
		}
	}
	for _, g := range groups {
		g.absorb(p.Limit)
	}
	return slices.DeleteFunc(groups, func(g *group[Node]) bool { return g.absorbed })
}

// absorb takes in the groups that nothing else leads to, as far as there is room.
func (g *group[Node]) absorb(limit int) {
	for _, used := range g.uses {
		used.absorbed = used.users == 1 && g.weight+used.weight <= limit
		if used.absorbed {
			g.nodes = append(g.nodes, used.nodes...)
			g.weight += used.weight
			g.level = max(g.level, used.level)
		} else {
			g.level = max(g.level, used.level+1)
		}
	}
}

// deal puts some groups, whose hashes all end in the bits of number, into a piece.
// If they weigh too much, it splits them by the next bit of their hashes, and deals each half.
func (p Partition[Node]) deal(pieces map[Node]string, prefix string, groups []*group[Node], number, bit uint32) {
	if len(groups) > 1 && weightOf(groups) > p.Limit && bit != 0 {
		for _, side := range []uint32{0, bit} {
			half := slices.DeleteFunc(slices.Clone(groups), func(g *group[Node]) bool { return g.hash&bit != side })
			p.deal(pieces, prefix, half, number|side, bit<<1)
		}
		return
	}
	for _, g := range groups {
		for _, node := range g.nodes {
			pieces[node] = prefix + strconv.FormatUint(uint64(number), 10)
		}
	}
}

func weightOf[Node any](groups []*group[Node]) (weight int) {
	for _, g := range groups {
		weight += g.weight
	}
	return weight
}
