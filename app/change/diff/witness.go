package diff

import (
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Witness is a whole program that works with the old SDK and fails with the new one.
type Witness struct {
	Language string
	// File is a name for the program's file.
	File string
	Code string
	// Line is the line of the code that uses what has changed.
	Line string
}

// Witnesses returns a witness for each language of a breaking change, unless no short program shows the break there.
// It returns none once the changes of the same declaration have used up [longWitnessBudget].
func (c *Change) Witnesses() []Witness {
	if c.witnesses == nil {
		return nil
	}
	return c.witnesses()
}

// writeWitnesses prefers a program such as users write. Probes can show more, but read less naturally.
func writeWitnesses(findings []*finding) []Witness {
	var witnesses []Witness
	for _, ofLanguage := range groupBy(findings, func(f *finding) *judge { return f.judge }) {
		witness := firstWitness(ofLanguage, (*finding).showByProgram)
		if witness == nil {
			witness = firstWitness(ofLanguage, (*finding).showByProbes)
		}
		if witness != nil {
			witnesses = append(witnesses, *witness)
		}
	}
	return witnesses
}

func firstWitness(findings []*finding, show func(*finding) *Witness) *Witness {
	for _, f := range findings {
		if witness := show(f); witness != nil {
			return witness
		}
	}
	return nil
}

// newWitness prints a program, and picks out the line that breaks: the last that is marked as using a subject.
// The subjects are in order of preference. It returns nil if the back end could not write the program.
func (j *judge) newWitness(file plan.File, subjects ...model.Element) *Witness {
	if file.Print == nil {
		return nil
	}
	printed := file.Marked()
	lines := strings.Split(printed.Text, "\n")
	witness := &Witness{Language: j.language.Name, File: file.Path, Code: printed.Text, Line: lines[0]}
	for _, subject := range subjects {
		for i, mark := range slices.Backward(printed.Marks) {
			if mark.Subject() == subject {
				witness.Line = strings.TrimSpace(lines[i])
				return witness
			}
		}
	}
	return witness
}

// showByProgram shows that something is gone, or now has to be given. It returns nil for any other finding, and if
// the program would need a value that cannot be made up.
func (f *finding) showByProgram() *Witness {
	uses, subject := f.uses()
	if uses == nil || !program.IsWhole(f.judge.before, uses) {
		return nil
	}
	return f.judge.newWitness(f.judge.oldSDK.Program(uses), subject)
}

// uses returns what a program does in order to break, and the element that the breaking line uses.
func (f *finding) uses() (uses []program.Use, subject model.Element) {
	e := f.about
	if f.isDemand {
		return f.usesThatOmit()
	}
	start := startOf(e.owner.before)
	property, _ := e.before.(*model.Property)
	switch {
	case start == nil:
		return nil, nil
	case f.rule == resourceRemoved, f.rule == functionRemoved:
		return start, e.before
	case f.rule != propertyRemoved:
		return nil, nil
	case e.place.read:
		return append(start, program.Read(property)), property
	case e.place != stateInput && f.judge.RefusesUnknownInput(e.owner.before, e.owner.after):
		return append(start, program.Set(property)), property
	default:
		return nil, nil
	}
}

// usesThatOmit is [finding.uses] for an input that is newly demanded.
func (f *finding) usesThatOmit() (uses []program.Use, subject model.Element) {
	e := f.about
	subject = e.owner.before
	uses = startOf(subject)
	switch owner := subject.(type) {
	case *model.Resource:
		if e.place == stateInput {
			uses = []program.Use{program.LookUp(owner)}
		}
	case *model.Object:
		// A literal might still fit another member of a union, and so show nothing.
		if !f.judge.TakesLiteral(owner) {
			uses = f.judge.routes().To(owner)
		}
		if len(uses) > 1 {
			subject = uses[1].Of() // This is the input that leads to the type.
		}
	}
	if property, existed := e.before.(*model.Property); existed && uses != nil {
		uses = append(uses, program.Omit(property))
	}
	return uses, subject
}

// startOf returns the use that constructs a resource or calls a function, and nil for any other element.
func startOf(e model.Element) []program.Use {
	switch e := e.(type) {
	case *model.Resource:
		return []program.Use{program.Construct(e)}
	case *model.Function:
		return []program.Use{program.Call(e)}
	default:
		return nil
	}
}
