// Package naming hands out identifiers so that no two in one scope are the same.
//
// There is one rule. If several claims want one name, the claim with the lowest rank gets it. A tie goes to the claim
// that the schema spells exactly that way, and then to the first in byte order. Each other claim gets the name
// with "_" added, or "_2", "_3" and so on, and a warning. With a lock, released names go before all others.
package naming

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Set is a set of words.
type Set map[string]bool

// Words returns the set of the words in a text.
func Words(text string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(text) {
		set[word] = true
	}
	return set
}

// A Claim asks for a name.
type Claim struct {
	// Name holds the name that is wanted, and after [Scope.Settle] the name that was given.
	Name *string
	For  model.Element
	// Spelling is the schema's text that the name was made from.
	Spelling string
	// Rank orders claims, lowest first. A name from the schema should rank lower than a name that is derived from it.
	Rank int
	// Family lists every identifier that a name brings with it. Nil means the name alone.
	Family func(name string) []string
	// Alternatives are tried in order, without a warning, before the rule applies. They are for
	// the clashes that Pulumi's generators settle, whose names programs already use.
	Alternatives []string
	// IsReleased is set by a [Ledger], if Name is the name that programs already use.
	IsReleased bool
}

// NewClaim returns a claim to one name, without alternatives.
func NewClaim(name *string, of model.Element, spelling string, rank int) Claim {
	return Claim{Name: name, For: of, Spelling: spelling, Rank: rank}
}

// Scope is a place where names must differ, such as a module, a class or a folder.
type Scope struct {
	report   *diag.Report
	reserved []Set
	foldCase bool
	pending  []Claim
	holders  map[string]model.Element
	// tried counts the fallbacks of each name that are known to be taken.
	tried map[string]int
}

// NewScope returns a scope that never gives out the reserved words.
func NewScope(report *diag.Report, reserved ...Set) *Scope {
	return &Scope{report: report, reserved: reserved}
}

// NewFolderScope returns a scope for file names, which must differ by more than case because
// macOS and Windows ignore it. Give the reserved words in lower case.
func NewFolderScope(report *diag.Report, reserved ...Set) *Scope {
	return &Scope{report: report, reserved: reserved, foldCase: true}
}

// Want files a claim. Nothing is decided until [Scope.Settle].
func (s *Scope) Want(claim Claim) {
	if s.pending == nil {
		s.pending = *spareLists.Get().(*[]Claim)
	}
	claim.IsReleased = claim.IsReleased || isReleasedMember(claim.For)
	s.pending = append(s.pending, claim)
}

// Ask files a claim to one name, without alternatives.
func (s *Scope) Ask(name *string, of model.Element, spelling string, rank int) {
	s.Want(NewClaim(name, of, spelling, rank))
}

// spareLists reuses the lists of claims. Every class has a scope, so new lists would be costly.
var spareLists = sync.Pool{New: func() any { return new([]Claim) }}

// Settle gives a name to each claim filed since the last call.
func (s *Scope) Settle() {
	if s.holders == nil {
		s.holders = make(map[string]model.Element, len(s.pending))
	}
	slices.SortStableFunc(s.pending, byPrecedence)
	var losers []Claim
	for _, claim := range s.pending {
		isNamed := s.take(claim, *claim.Name) || s.takeAlternative(claim)
		if !isNamed {
			losers = append(losers, claim)
		}
	}
	if len(losers) > 0 && s.tried == nil {
		s.tried = map[string]int{}
	}
	// Losers go last, so that none takes a name that another claim wanted in the first place.
	for _, claim := range losers {
		s.rename(claim)
	}
	spareLists.Put(new(s.pending[:0]))
	s.pending = nil
}

// SettleReleased is [Scope.Settle] for the released claims alone. The others go on waiting.
func (s *Scope) SettleReleased() {
	isReleased := func(claim Claim) bool { return claim.IsReleased }
	if !slices.ContainsFunc(s.pending, isReleased) {
		return
	}
	waiting := slices.DeleteFunc(slices.Clone(s.pending), isReleased)
	s.pending = slices.DeleteFunc(s.pending, func(claim Claim) bool { return !claim.IsReleased })
	s.Settle()
	s.pending = waiting
}

// Taken reports whether a name is reserved, or was given out.
func (s *Scope) Taken(name string) bool {
	key := s.key(name)
	return s.holders[key] != nil || slices.ContainsFunc(s.reserved, func(set Set) bool { return set[key] })
}

func byPrecedence(a, b Claim) int {
	switch {
	case a.IsReleased && !b.IsReleased:
		return -1
	case b.IsReleased && !a.IsReleased:
		return 1
	case a.Rank != b.Rank:
		return cmp.Compare(a.Rank, b.Rank)
	}
	aIsExact := a.Spelling == *a.Name
	bIsExact := b.Spelling == *b.Name
	switch {
	case aIsExact == bIsExact:
		return cmp.Compare(a.Spelling, b.Spelling)
	case aIsExact:
		return -1
	default:
		return 1
	}
}

// take gives a claim a name, unless that name or one of its family is taken. It reports whether it did.
func (s *Scope) take(claim Claim, name string) bool {
	family := []string{name} // Unlike the result of claim.family, this list can stay on the stack.
	if claim.Family != nil {
		family = claim.Family(name)
	}
	if slices.ContainsFunc(family, s.Taken) {
		return false
	}
	for _, member := range family {
		s.holders[s.key(member)] = claim.For
	}
	*claim.Name = name
	return true
}

func (s *Scope) takeAlternative(claim Claim) bool {
	return slices.ContainsFunc(claim.Alternatives, func(name string) bool { return s.take(claim, name) })
}

func (s *Scope) rename(claim Claim) {
	wanted := *claim.Name
	reason := s.obstacle(claim.family(wanted))
	attempt := 1
	// Many claims to one name would otherwise try every fallback again. A family may fail for other reasons.
	if claim.Family == nil {
		attempt += s.tried[wanted]
	}
	for !s.take(claim, Fallback(wanted, attempt)) {
		attempt++
	}
	if claim.Family == nil {
		s.tried[wanted] = attempt
	}
	WarnRenamed(s.report, claim.For, *claim.Name, reason)
}

// WarnRenamed tells the maintainer that an element does not have the name that they would expect.
func WarnRenamed(report *diag.Report, element model.Element, name, reason string) {
	report.Warnf("renamed", element.Pointer(), "%s is named %s, because %s", element.Label(), name, reason)
}

// Avoid returns the first fallback of a name that an element cannot have, and warns of it.
func Avoid(report *diag.Report, element model.Element, name, reason string) string {
	name = Fallback(name, 1)
	WarnRenamed(report, element, name, reason)
	return name
}

// Part stands for something that is derived from an element, such as "the argument type" of a resource.
func Part(what string, whole model.Element) model.Element { return part{whole, what} }

type part struct {
	model.Element
	what string
}

func (p part) Label() string { return p.what + " of " + p.Element.Label() }

// obstacle says why a family of names is not free.
func (s *Scope) obstacle(family []string) string {
	name := family[slices.IndexFunc(family, s.Taken)]
	holder := s.holders[s.key(name)]
	if holder == nil {
		return name + " is reserved"
	}
	return fmt.Sprintf("%s belongs to %s (%s)", name, holder.Label(), s.report.Locate(holder.Pointer()))
}

func (s *Scope) key(name string) string {
	if s.foldCase {
		return strings.ToLower(name)
	}
	return name
}

func (c Claim) family(name string) []string {
	if c.Family == nil {
		return []string{name}
	}
	return c.Family(name)
}

// Fallback returns the name that the rule offers at the given attempt, counted from 1.
func Fallback(name string, attempt int) string {
	if attempt == 1 {
		return name + "_"
	}
	return name + "_" + strconv.Itoa(attempt)
}

// Free returns name, or the first fallback that is not taken. It is for names that are no part
// of an API, such as the alias of an import, and so need no warning.
func Free(name string, taken func(string) bool) string {
	free := name
	for attempt := 1; taken(free); attempt++ {
		free = Fallback(name, attempt)
	}
	return free
}
