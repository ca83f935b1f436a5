package edits

import "slices"

const (
	// patience is the number of edits, from each end, up to which the search is always exact.
	patience = 256
	// longRun is the number of matches in a row that are taken to be no accident.
	longRun = 20
)

// search is the linear-space form of Myers' algorithm ("An O(ND) Difference Algorithm and Its
// Variations", 1986): it works from both ends to a point on the path, and then solves each half.
type search struct {
	a, b *side
	// The backward frontier reads reversed copies, so that both directions are the same code.
	reversedA, reversedB []int32
	forward, backward    frontier
	// limit is the number of edits at which the search settles for the furthest point so far.
	limit int
}

// box is the part of the problem that turns a[left:right] into b[top:bottom].
type box struct{ left, right, top, bottom int }

// cut is a point on the path through a box. A half that is known to be cheap is solved exactly.
type cut struct {
	x, y                    int
	exactBefore, exactAfter bool
}

func newSearch(a, b *side) *search {
	diagonals := len(a.candidates) + len(b.candidates) + 3
	s := &search{
		a: a, b: b,
		reversedA: slices.Clone(a.candidates), reversedB: slices.Clone(b.candidates),
		forward:  frontier{reach: make([]int32, diagonals), step: -2},
		backward: frontier{reach: make([]int32, diagonals), step: +2},
		limit:    max(patience, roughRoot(diagonals)),
	}
	slices.Reverse(s.reversedA)
	slices.Reverse(s.reversedB)
	return s
}

func (s *search) solve(r box, exact bool) {
	head, tail := commonEnds(s.a.candidates[r.left:r.right], s.b.candidates[r.top:r.bottom])
	r = box{r.left + head, r.right - tail, r.top + head, r.bottom - tail}
	if r.left == r.right || r.top == r.bottom {
		s.a.markCandidates(r.left, r.right)
		s.b.markCandidates(r.top, r.bottom)
		return
	}
	c := s.split(r, exact)
	s.solve(box{r.left, r.left + c.x, r.top, r.top + c.y}, c.exactBefore)
	s.solve(box{r.left + c.x, r.right, r.top + c.y, r.bottom}, c.exactAfter)
}

// split returns a cut, relative to the box's corner.
func (s *search) split(r box, exact bool) cut {
	width, height := r.right-r.left, r.bottom-r.top
	lengthA, lengthB := len(s.reversedA), len(s.reversedB)
	forward, backward := &s.forward, &s.backward
	forward.start(s.a.candidates[r.left:r.right], s.b.candidates[r.top:r.bottom])
	backward.start(s.reversedA[lengthA-r.right:lengthA-r.left], s.reversedB[lengthB-r.bottom:lengthB-r.top])
	// The parity of the shortest edit says on whose turn the frontiers meet.
	odd := (width-height)%2 != 0
	for cost := 1; ; cost++ {
		if forward.advance(); odd {
			if p, met := forward.meets(backward); met {
				return cut{p.x, p.y, true, true}
			}
		}
		if backward.advance(); !odd {
			if p, met := backward.meets(forward); met {
				return cut{width - p.x, height - p.y, true, true}
			}
		}
		if exact {
			continue
		}
		if c, found := s.shortcut(cost, width, height); found {
			return c
		}
	}
}

// shortcut gives up on the shortest edit once it has become costly to find.
func (s *search) shortcut(cost, width, height int) (cut, bool) {
	fromStart := func(p point) (cut, bool) { return cut{x: p.x, y: p.y, exactBefore: true}, true }
	fromEnd := func(p point) (cut, bool) { return cut{x: width - p.x, y: height - p.y, exactAfter: true}, true }
	if cost > patience && (s.forward.sawLongRun || s.backward.sawLongRun) {
		if p, found := s.forward.promising(cost); found {
			return fromStart(p)
		}
		if p, found := s.backward.promising(cost); found {
			return fromEnd(p)
		}
	}
	if cost < s.limit {
		return cut{}, false
	}
	ahead, behind := s.forward.furthest(), s.backward.furthest()
	if ahead.x+ahead.y > behind.x+behind.y {
		return fromStart(ahead)
	}
	return fromEnd(behind)
}

// point is a place in a box: x elements of a and y of b are dealt with. Its diagonal is x-y.
type point struct{ x, y int }

// frontier holds, for each diagonal, the furthest x that some number of edits can reach.
type frontier struct {
	a, b  []int32
	reach []int32
	// Every second diagonal from low to high is live.
	low, high int
	// step is the order in which diagonals are tried, which settles ties.
	step       int
	sawLongRun bool
}

func (f *frontier) start(a, b []int32) {
	f.a, f.b, f.low, f.high = a, b, 0, 0
	*f.at(0) = 0
}

func (f *frontier) at(diagonal int) *int32 { return &f.reach[diagonal+len(f.b)+1] }

func (f *frontier) point(diagonal int) point {
	x := int(*f.at(diagonal))
	return point{x, x - diagonal}
}

// diagonals yields the live diagonals.
func (f *frontier) diagonals(yield func(int) bool) {
	d := f.low
	if f.step < 0 {
		d = f.high
	}
	for f.low <= d && d <= f.high && yield(d) {
		d += f.step
	}
}

// widen moves to the diagonals that one more edit reaches, within the box.
func (f *frontier) widen() {
	if f.low--; f.low < -len(f.b) {
		f.low += 2
	} else {
		*f.at(f.low - 1) = -1
	}
	if f.high++; f.high > len(f.a) {
		f.high -= 2
	} else {
		*f.at(f.high + 1) = -1
	}
}

// advance spends one more edit.
func (f *frontier) advance() {
	f.widen()
	// Nearly all the time goes here, so the loop works on locals.
	a, b, reach, longest := f.a, f.b, f.reach[f.low+len(f.b):f.high+len(f.b)+3], 0
	for i, d := 1, f.low; i+1 < len(reach); i, d = i+2, d+2 {
		start := int(max(reach[i-1]+1, reach[i+1]))
		x := start
		for x < len(a) && x-d < len(b) && a[x] == b[x-d] {
			x++
		}
		reach[i], longest = int32(x), max(longest, x-start)
	}
	f.sawLongRun = longest > longRun
}

// meets returns the first point that the frontier from the other end has passed.
func (f *frontier) meets(other *frontier) (point, bool) {
	corner := len(f.a) - len(f.b)
	if f.high+other.high < corner || f.low+other.low > corner {
		return point{}, false
	}
	for d := range f.diagonals {
		mirrored := corner - d
		if other.low <= mirrored && mirrored <= other.high && int(*f.at(d)+*other.at(mirrored)) >= len(f.a) {
			return f.point(d), true
		}
	}
	return point{}, false
}

// promising returns the best point that ends a long run of matches and has come far for its cost.
func (f *frontier) promising(cost int) (best point, found bool) {
	record := 4 * cost
	for d := range f.diagonals {
		p := f.point(d)
		progress := 2 * min(p.x, p.y)
		inside := min(p.x, p.y) >= longRun && p.x < len(f.a) && p.y < len(f.b)
		if progress > record && inside && slices.Equal(f.a[p.x-longRun:p.x], f.b[p.y-longRun:p.y]) {
			best, record, found = p, progress, true
		}
	}
	return best, found
}

// furthest returns the point that has dealt with the most elements.
func (f *frontier) furthest() (best point) {
	for d := range f.diagonals {
		x := min(f.point(d).x, len(f.a), len(f.b)+d)
		if p := (point{x, x - d}); p.x+p.y > best.x+best.y {
			best = p
		}
	}
	return best
}
