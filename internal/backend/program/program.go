// Package program plans whole programs from lists of uses, with made-up values. A back end spells the plan.
package program

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Use is one thing that a program does with an SDK.
type Use struct {
	verb verb
	of   model.Element
	// values, if set, are the inputs of a Construct or a Call, in place of made-up ones.
	values []Field
}

type verb uint8

const (
	construct verb = iota
	lookUp
	call
	set
	omit
	read
	// prefer makes each union that includes an object type choose that type.
	prefer
)

// Construct declares a resource with its required inputs.
func Construct(r *model.Resource) Use { return Use{verb: construct, of: r} }

// LookUp is [Construct] for an existing resource, with its required state inputs.
func LookUp(r *model.Resource) Use { return Use{verb: lookUp, of: r} }

// Call calls a function with its required inputs, in its Output form if it has one. A method is called
// on the last resource of its kind, or else on a new one.
func Call(f *model.Function) Use { return Use{verb: call, of: f} }

// Of returns the resource, function, type or property that is used.
func (u Use) Of() model.Element { return u.of }

// With gives a Construct or a Call these inputs and no others.
func (u Use) With(inputs []Field) Use {
	u.values = append([]Field{}, inputs...)
	return u
}

// Set gives a property in the last Construct or Call, wherever it occurs. To reach one inside an
// optional object, set that too.
func Set(p *model.Property) Use { return Use{verb: set, of: p} }

// Omit is the opposite of [Set]: it leaves a property out, though it is required.
func Omit(p *model.Property) Use { return Use{verb: omit, of: p} }

// Read exports an output of the last Construct or Call.
func Read(p *model.Property) Use { return Use{verb: read, of: p} }

// Statement is a Construct or a Call, with the uses that follow it.
type Statement struct {
	// Either Resource or Function is set.
	Resource *model.Resource
	Function *model.Function
	// IsLookup is set if the resource exists already. Its Inputs are then state inputs.
	IsLookup bool
	// Variable holds the resource or the result. It is also the name of a resource in the stack.
	Variable string
	// Receiver is the variable that a method is called on.
	Receiver string
	Inputs   []Field
	Exports  []Export

	// choices has the properties to set and to omit, and the object types to prefer.
	choices map[model.Element]bool
	// lacksValue is set if a value is unfilled, or stops short of a type that the statement prefers.
	lacksValue bool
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
		values.statement = s
		values.left = maxNestedFields
		var inputs []*model.Property
		f := s.Function
		switch {
		case s.IsLookup && pkg.Emits(&s.Resource.Decl):
			inputs = s.Resource.StateInputs()
		case f == nil && pkg.Emits(&s.Resource.Decl):
			inputs = s.Resource.Inputs
		case f != nil && pkg.Emits(&f.Decl) && (f.Receiver != nil || f.HasPlainForm || f.HasOutputForm()):
			inputs = f.Params()
		default:
			return nil
		}
		if s.Inputs == nil {
			s.Inputs = values.fields(values.chosen(inputs, nil))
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
		variable := p.name(Example)
		p.start(&Statement{Resource: of, IsLookup: use.verb == lookUp, Variable: variable, Inputs: use.values})
	case *model.Function:
		p.start(&Statement{Function: of, Receiver: p.receiver(of), Variable: p.name(Result), Inputs: use.values})
	case *model.Object:
		p.statements[len(p.statements)-1].choices[of] = true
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
	s.choices = map[model.Element]bool{}
	p.statements = append(p.statements, s)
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
	p.counts[stem]++
	return Numbered(stem, p.counts[stem]-1)
}
