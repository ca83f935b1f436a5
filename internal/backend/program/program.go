// Package program plans whole programs from lists of uses, with made-up values. A back end spells the plan.
package program

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Use is one thing that a program does with an SDK.
type Use struct {
	verb verb
	of   model.Element
}

type verb uint8

const (
	construct verb = iota
	call
	set
	omit
	read
)

// Construct declares a resource with its required inputs.
func Construct(r *model.Resource) Use { return Use{construct, r} }

// Call calls a function with its required inputs, in its Output form if it has one. A method is called
// on the last resource of its kind, or else on a new one.
func Call(f *model.Function) Use { return Use{call, f} }

// Set gives a property in the last Construct or Call, wherever it occurs. To reach one inside an
// optional object, set that too.
func Set(p *model.Property) Use { return Use{set, p} }

// Omit is the opposite of [Set]: it leaves a property out, though it is required.
func Omit(p *model.Property) Use { return Use{omit, p} }

// Read exports an output of the last Construct or Call.
func Read(p *model.Property) Use { return Use{read, p} }

// Statement is a Construct or a Call, with the uses that follow it.
type Statement struct {
	// Either Resource or Function is set.
	Resource *model.Resource
	Function *model.Function
	// Variable holds the resource or the result. It is also the name of a resource in the stack.
	Variable string
	// Receiver is the variable that a method is called on.
	Receiver string
	Inputs   []Field
	Exports  []Export

	choices map[*model.Property]bool
}

// Export is an output that the program reads, and exports under a name that nothing else has.
type Export struct {
	*model.Property
	As string
}

// Plan returns the statements of a program, or nil if the package has no code for something that is used.
// required, if set, returns the properties that a language requires of an object type.
func Plan(pkg *model.Package, uses []Use, required func(*model.Object) []*model.Property) []*Statement {
	p := planner{counts: map[string]int{}}
	for _, use := range uses {
		p.add(use)
	}
	values := sampler{required: required}
	for _, s := range p.statements {
		values.choices, values.left = s.choices, maxNestedFields
		switch f := s.Function; {
		case f == nil && pkg.Emits(&s.Resource.Decl):
			s.Inputs = values.fields(values.chosen(s.Resource.Inputs, nil))
		case f != nil && pkg.Emits(&f.Decl) && (f.Receiver != nil || f.HasPlainForm || f.HasOutputForm()):
			s.Inputs = values.fields(values.chosen(f.Params(), nil))
		default:
			return nil
		}
	}
	return p.statements
}

type planner struct {
	statements []*Statement
	// counts says how many names have been made of each stem.
	counts map[string]int
}

func (p *planner) add(use Use) {
	switch of := use.of.(type) {
	case *model.Resource:
		p.start(&Statement{Resource: of, Variable: p.name(Example)})
	case *model.Function:
		p.start(&Statement{Function: of, Receiver: p.receiver(of), Variable: p.name(Result)})
	case *model.Property:
		last := p.statements[len(p.statements)-1]
		if use.verb == read {
			last.Exports = append(last.Exports, Export{of, p.name("output")})
		} else {
			last.choices[of] = use.verb == set
		}
	}
}

func (p *planner) start(s *Statement) {
	s.choices, p.statements = map[*model.Property]bool{}, append(p.statements, s)
}

func (p *planner) receiver(f *model.Function) string {
	if f.Receiver == nil {
		return ""
	}
	for _, s := range slices.Backward(p.statements) {
		if s.Resource == f.Receiver {
			return s.Variable
		}
	}
	p.add(Construct(f.Receiver))
	return p.statements[len(p.statements)-1].Variable
}

func (p *planner) name(stem string) string {
	if p.counts[stem]++; p.counts[stem] > 1 {
		return stem + strconv.Itoa(p.counts[stem])
	}
	return stem
}
