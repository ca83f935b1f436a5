package diff

import (
	"sync"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// A witness gives all the required inputs of what it uses. If hundreds of those change, their witnesses would
// together grow with the square of that number, so the long ones have a limit.
const (
	// longWitness is the size in bytes above which a witness is long.
	longWitness = 4 << 10
	// longWitnessBudget is for the long witnesses of one resource, function or type.
	longWitnessBudget = 256 << 10
)

// shareWitnesses makes the changes of each declaration share one budget. Their witnesses are all written when the
// first is asked for.
func shareWitnesses(changes []Change) {
	var breaking []*Change
	for i := range changes {
		if changes[i].Severity() == Breaking {
			breaking = append(breaking, &changes[i])
		}
	}
	for _, group := range groupBy(breaking, (*Change).witnessSubject) {
		// The changes may be sorted anew by the time that their witnesses are written.
		findings := make([][]*finding, len(group))
		for i, c := range group {
			findings[i] = c.findings
		}
		written := sync.OnceValue(func() [][]Witness { return writeWithinBudget(findings) })
		for i, c := range group {
			c.witnesses = func() []Witness { return written()[i] }
		}
	}
}

// witnessSubject returns the resource or function that a change's witnesses start from, or else what has changed.
func (c *Change) witnessSubject() model.Element {
	first := c.findings[0]
	uses, _ := first.uses()
	if len(uses) > 0 {
		return uses[0].Of()
	}
	return first.owner.before
}

// writeWithinBudget returns the witnesses of each change, given its findings. Changes past the budget get none.
func writeWithinBudget(changes [][]*finding) [][]Witness {
	witnesses := make([][]Witness, len(changes))
	spent := 0
	for i, findings := range changes {
		if spent > longWitnessBudget {
			break
		}
		witnesses[i] = writeWitnesses(findings)
		for _, w := range witnesses[i] {
			if len(w.Code) > longWitness {
				spent += len(w.Code)
			}
		}
	}
	return witnesses
}
