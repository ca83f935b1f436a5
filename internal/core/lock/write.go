package lock

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// formatVersion is the only version of the file so far.
const formatVersion = 1

// These words start the lines above the slots.
const (
	formatWord  = "formatVersion"
	releaseWord = "release"
	// afterWord starts a stamp that has IsBefore set.
	afterWord = "after"
)

const notice = `# What the SDKs have released. "gen lock" writes this file. Commit it, and do not edit it.
# A line starts with its slot. The empty slots keep the additions of two branches apart.
`

// slot is the number at the start of a line. It means nothing, but decides where in the file the line is.
type slot int

const (
	// firstSlot has all the facts of a new lock. lastSlot stays empty, and shows that the file is whole.
	firstSlot slot = 0x00
	lastSlot  slot = 0xff
	// unplaced is the slot of a new fact, until its draft is finished.
	unplaced slot = -1
)

func (s slot) String() string { return fmt.Sprintf("%02x", int(s)) }

// Text returns the content of the file.
func (l *Lock) Text() string {
	var lines []string
	for at := firstSlot + 1; at <= lastSlot; at++ {
		lines = append(lines, at.String())
	}
	for s, r := range l.records {
		bySlot := map[slot][]fact{}
		for _, f := range r.sorted() {
			bySlot[r[f]] = append(bySlot[r[f]], f)
		}
		for at, facts := range bySlot {
			words := append([]string{at.String(), s.kind, escape(s.name)}, spellFacts(facts)...)
			lines = append(lines, strings.Join(words, " "))
		}
	}
	slices.Sort(lines)

	// The stamp has an unchanging line on both sides, so that a change to it touches no other.
	head := fmt.Sprintln(formatWord, formatVersion)
	if l.Stamp.IsBefore {
		head += fmt.Sprintln(afterWord, l.Stamp.Version)
	} else if l.Stamp.Version != "" {
		head += fmt.Sprintln(releaseWord, l.Stamp.Version)
	}
	return head + notice + strings.Join(lines, "\n") + "\n"
}

// spellFacts spells sorted facts so that each value appears once, as in "in+state=acl,tags state=arn".
func spellFacts(facts []fact) []string {
	keysOf := map[string][]string{}
	for _, f := range facts {
		if f.key != "" {
			keysOf[f.value] = append(keysOf[f.value], escape(f.key))
		}
	}
	valuesOf := map[string][]string{}
	for _, value := range slices.Sorted(maps.Keys(keysOf)) {
		keys := strings.Join(keysOf[value], "+")
		valuesOf[keys] = append(valuesOf[keys], escape(value))
	}
	var words []string
	for _, keys := range slices.Sorted(maps.Keys(valuesOf)) {
		words = append(words, keys+"="+strings.Join(valuesOf[keys], ","))
	}
	return words
}

// emptyText stands for the empty string, which can be the value of an enum's member.
const emptyText = `""`

// escape writes each character that has a meaning in a line, or that cannot be seen, as in a URL.
func escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) && !unicode.IsSpace(r) && !strings.ContainsRune(`%+,="`+string(utf8.RuneError), r) {
			escaped.WriteRune(r)
			continue
		}
		for _, b := range []byte(string(r)) {
			fmt.Fprintf(&escaped, "%%%02X", b)
		}
	}
	return cmp.Or(escaped.String(), emptyText)
}
