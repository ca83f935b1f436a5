package lock

import (
	"cmp"
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// This file spells and parses the facts that are more than a name.

// rank orders the inputs of a declaration. Inputs of one rank go by name, so two branches may both add to a rank.
type rank struct {
	// round counts the earlier runs of gen lock that found new inputs. It is 0 for the first release.
	round int
	// step is 0 unless the schema lists the inputs of a round in another order than by name.
	step int
}

// key returns the key of an input of this rank, such as in, in@2 or in@0.1.
func (r rank) key(list string) string {
	switch {
	case r.step > 0:
		return fmt.Sprintf("%s@%d.%d", list, r.round, r.step)
	case r.round > 0:
		return fmt.Sprintf("%s@%d", list, r.round)
	default:
		return list
	}
}

// parseRank is the inverse of [rank.key]. It returns "" for the list if the key is no input's.
func parseRank(key string) (list string, r rank) {
	list, numbers, _ := strings.Cut(key, "@")
	if list != inputKey && list != stateKey {
		return "", r
	}
	round, step, _ := strings.Cut(numbers, ".")
	// What is no number counts as 0, and then is not spelled as it was given.
	r.round, _ = strconv.Atoi(round)
	r.step, _ = strconv.Atoi(step)
	if r.key(list) != key || r.round < 0 {
		return "", r
	}
	return list, r
}

type rankedInput struct {
	name string
	rank
}

// inputs returns the inputs of one list, by position.
func (r record) inputs(list string) []rankedInput {
	var inputs []rankedInput
	for f := range r {
		if ownList, rank := parseRank(f.key); ownList == list {
			inputs = append(inputs, rankedInput{name: f.value, rank: rank})
		}
	}
	slices.SortFunc(inputs, func(a, b rankedInput) int {
		return cmp.Or(cmp.Compare(a.round, b.round), cmp.Compare(a.step, b.step), cmp.Compare(a.name, b.name))
	})
	// Two branches may have given one input two ranks.
	seen := make(map[string]bool, len(inputs))
	return slices.DeleteFunc(inputs, func(input rankedInput) bool {
		repeats := seen[input.name]
		seen[input.name] = true
		return repeats
	})
}

// siteWords has the word for each [model.Site], in the order of their bits.
var siteWords = []string{
	"in", "state", "out", "arg", "voidArg", "methodArg", "voidMethodArg",
	"result", "return", "inReturn", "config", "inConfig", "unused", "inUnused",
}

// spellUse returns a word such as in[] or out?.
func spellUse(use model.TypeUse) string {
	return siteWords[bits.TrailingZeros16(uint16(use.Site))] + use.Wrapping
}

var usePattern = regexp.MustCompile(`^([a-zA-Z]+)(\?|(?:\[]|\{})*)$`)

func parseUse(word string) (use model.TypeUse, isValid bool) {
	match := usePattern.FindStringSubmatch(word)
	if match == nil || !slices.Contains(siteWords, match[1]) {
		return use, false
	}
	return model.TypeUse{Site: 1 << slices.Index(siteWords, match[1]), Wrapping: match[2]}, true
}

// namePattern matches a recorded name, in which * stands for the plain name. Such a name goes into code and into
// paths, so it has only the characters of identifiers.
var namePattern = regexp.MustCompile(`^[\pL\p{Nl}_$@*][\pL\pN\pM_$*]*$`)

// Acceptance is an entry of the project file's "accept" that a release has used up.
type Acceptance struct{ Rule, Token, Member, Reason string }

// Accepted returns the entries that were used up by the changes since a release.
func (l *Lock) Accepted(since string) []Acceptance {
	var entries []Acceptance
	for _, f := range l.records[subject{kind: acceptedKind, name: since}].sorted() {
		if entry, isValid := parseAcceptance(f); isValid {
			entries = append(entries, entry)
		}
	}
	return entries
}

// AcceptedAfter returns the used entries that an earlier lock does not have yet.
func (l *Lock) AcceptedAfter(earlier *Lock) []Acceptance {
	var entries []Acceptance
	for s := range l.records {
		if s.kind == acceptedKind {
			known := earlier.Accepted(s.name)
			isKnown := func(entry Acceptance) bool { return slices.Contains(known, entry) }
			entries = append(entries, slices.DeleteFunc(l.Accepted(s.name), isKnown)...)
		}
	}
	slices.SortFunc(entries, func(a, b Acceptance) int { return cmp.Compare(a.Reason, b.Reason) })
	return entries
}

// fact returns a fact whose key has the rule, the token and any member, with "|" between them.
func (a Acceptance) fact() fact {
	return fact{key: strings.TrimSuffix(a.Rule+"|"+a.Token+"|"+a.Member, "|"), value: a.Reason}
}

func parseAcceptance(f fact) (entry Acceptance, isValid bool) {
	rule, rest, hasToken := strings.Cut(f.key, "|")
	token, member, _ := strings.Cut(rest, "|")
	return Acceptance{Rule: rule, Token: token, Member: member, Reason: f.value}, hasToken && f.value != ""
}
