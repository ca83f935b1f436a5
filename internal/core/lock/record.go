package lock

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Draft is the next version of a lock, while facts are added to it.
type Draft struct {
	Lock
	earlier *Lock
	// isRecorded has the subjects whose facts come from the package, and are not merely carried over.
	isRecorded map[subject]bool
}

// Record starts the lock that follows this one, given a package that this one has been applied to.
//
// The draft has the facts that hold in every language. It drops what the schema no longer has, but for the positions
// of inputs. What a subset leaves out keeps its record, and gets none if it is new.
func (l *Lock) Record(pkg *model.Package) *Draft {
	d := &Draft{Lock: Lock{Stamp: l.Stamp}, earlier: l, isRecorded: map[subject]bool{}}
	d.recordParts(pkg, l.records[subjectOf(pkg)])

	moves := l.findMoves(pkg)
	uses := pkg.FindUses(pkg.Emits)
	for _, of := range declarations(pkg) {
		if !pkg.Selects(model.DeclOf(of)) {
			d.carryOver(subjectOf(of))
			continue
		}
		from, _ := moves.source(of)
		d.recordParts(of, l.records[from])
		for _, use := range uses[of] {
			d.state(subjectOf(of), useKey, spellUse(use))
		}
	}
	for _, forwarder := range pkg.Forwarders {
		d.recordForwarder(forwarder, pkg.Selects(&forwarder.Decl))
	}
	return d
}

// state adds a fact. It stays in its slot if the earlier lock has it.
func (d *Draft) state(s subject, key, value string) {
	at, isKnown := d.earlier.records[s][fact{key, value}]
	if !isKnown {
		at = unplaced
	}
	d.add(s, fact{key, value}, at)
}

func (d *Draft) carryOver(s subject) {
	for f := range d.earlier.records[s] {
		d.state(s, f.key, f.value)
	}
}

// recordParts records a declaration and its parts, given what was known of it. That is nil for a new declaration.
func (d *Draft) recordParts(of model.Element, known record) {
	s := subjectOf(of)
	d.isRecorded[s] = true
	d.state(s, "", "")
	for f := range known {
		if f.key == useKey {
			d.state(s, f.key, f.value)
		}
	}

	own := partsOf(of)
	d.recordInputs(s, inputKey, own.inputs, known)
	d.recordInputs(s, stateKey, own.state, known)
	for _, output := range own.outputs {
		isOptional := own.areRead && !output.Required || known.has(optionalKey, output.Name)
		if isOptional {
			d.state(s, optionalKey, output.Name)
		}
		if !isOptional || known.has(outputKey, output.Name) {
			d.state(s, outputKey, output.Name)
		}
	}
	for _, member := range own.members {
		d.state(s, memberKey, valueOf(member))
	}
}

// recordInputs keeps the rank of every input that was ever released, and ranks the new ones after those.
func (d *Draft) recordInputs(s subject, list string, inputs []*model.Property, known record) {
	var next rank
	if known != nil {
		next.round = 1
	}
	isKnown := map[string]bool{}
	for _, input := range known.inputs(list) {
		d.state(s, input.key(list), input.name)
		isKnown[input.name] = true
		next.round = input.round + 1
	}
	var previous string
	for _, input := range inputs {
		if isKnown[input.Name] {
			continue
		}
		if input.Name < previous {
			next.step++
		}
		d.state(s, next.key(list), input.Name)
		previous = input.Name
	}
}

// recordForwarder keeps the record of a former token, for the sake of its names.
func (d *Draft) recordForwarder(forwarder *model.Resource, isSelected bool) {
	subjects := []subject{subjectOf(forwarder)}
	for _, method := range forwarder.Methods {
		subjects = append(subjects, subjectOf(method))
	}
	for _, s := range subjects {
		for f := range d.earlier.records[s] {
			if !isSelected || !f.isName() && f.key != formerKey {
				d.state(s, f.key, f.value)
			}
		}
		if isSelected {
			d.isRecorded[s] = true
			d.state(s, "", "")
		}
	}
	if isSelected {
		d.state(subjectOf(forwarder.Successor), formerKey, subjects[0].name)
	}
}

// Name records a name of a declaration or of the package, under a key that has a colon.
// It passes over a declaration that the subset leaves out, and a name that a lock cannot hold.
func (d *Draft) Name(of model.Element, key, name string) {
	if s := subjectOf(of); d.isRecorded[s] && namePattern.MatchString(name) {
		d.state(s, key, name)
	}
}

// Accept records the entries that were used up by the changes since a release, and keeps those that it had.
func (d *Draft) Accept(since string, entries []Acceptance) {
	s := subject{kind: acceptedKind, name: since}
	d.carryOver(s)
	for _, entry := range entries {
		d.state(s, "", "")
		d.state(s, entry.fact().key, entry.fact().value)
	}
}

// HasNews reports whether the draft has a fact that the earlier lock lacks.
func (d *Draft) HasNews() bool {
	for _, r := range d.records {
		if slices.Contains(slices.Collect(maps.Values(r)), unplaced) {
			return true
		}
	}
	return false
}

// Finish puts the new facts into one slot, and returns the lock.
func (d *Draft) Finish() *Lock {
	at := firstSlot
	if d.earlier.records != nil {
		at = d.slotOfNews()
	}
	for _, r := range d.records {
		for f := range r {
			if r[f] == unplaced {
				r[f] = at
			}
		}
	}
	return &d.Lock
}

// slotOfNews picks a slot by a hash of the new facts. Git merges two insertions unless they are at one spot, and
// neighbouring names would share a spot in a file that was sorted by name alone.
func (d *Draft) slotOfNews() slot {
	var news []string
	for s, r := range d.records {
		for f, at := range r {
			if at == unplaced {
				news = append(news, s.name+" "+f.key+" "+f.value)
			}
		}
	}
	slices.Sort(news)
	hash := sha256.Sum256([]byte(strings.Join(news, "\n")))
	return firstSlot + 1 + slot(binary.BigEndian.Uint32(hash[:])%uint32(lastSlot-firstSlot-1))
}
