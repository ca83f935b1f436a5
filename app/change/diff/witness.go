package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Witness is a whole program that works with the old SDK and fails with the new one.
type Witness struct {
	Language string
	// File is a name for it.
	File, Code string
	// Names are what it may call the thing that has changed, the likeliest first.
	Names []string
}

// Witnesses returns one for each language of a breaking change, unless no short program shows the break there.
func (c *Change) Witnesses() []Witness {
	if c.witnesses == nil {
		return nil
	}
	return c.witnesses()
}

func writeWitnesses(findings []*finding) []Witness {
	var witnesses []Witness
	for _, ofLanguage := range groupBy(findings, func(f *finding) *judge { return f.judge }) {
		for _, write := range []func(*finding) (plan.File, []string){(*finding).byProgram, (*finding).byProbes} {
			if w, isWritten := firstWitness(ofLanguage, write); isWritten {
				witnesses = append(witnesses, w)
				break
			}
		}
	}
	return witnesses
}

func firstWitness(findings []*finding, write func(*finding) (plan.File, []string)) (Witness, bool) {
	for _, f := range findings {
		if file, names := write(f); file.Print != nil {
			return Witness{f.judge.language.Name, file.Path, printer.String(file.Print), names}, true
		}
	}
	return Witness{}, false
}

// byProgram shows what a program such as users write can: that something is gone, or has to be given.
func (f *finding) byProgram() (file plan.File, names []string) {
	uses, subject := f.uses()
	if uses == nil || !program.IsWhole(f.judge.before, uses) {
		return plan.File{}, nil
	}
	return f.judge.oldSDK.Program(uses), oldNames(f.judge.symbolsOf[subject])
}

// uses also returns the element whose name is in the line that breaks.
func (f *finding) uses() (uses []program.Use, subject *element) {
	e := f.about
	j := f.judge
	start, hasStart := startOf(e.owner.before)
	property, _ := e.before.(*model.Property)
	switch {
	case f.rule == resourceRemoved, f.rule == functionRemoved:
		return []program.Use{start}, e
	case f.isDemand:
		if o, isOfType := e.owner.before.(*model.Object); isOfType && !j.Structural {
			uses = j.routes().To(o) // another member of a union could take a structural value
		} else if r, isOfResource := e.owner.before.(*model.Resource); isOfResource && e.place == stateInput {
			uses = []program.Use{program.LookUp(r)}
		} else if hasStart {
			uses = []program.Use{start}
		}
		if uses != nil && property != nil {
			uses = append(uses, program.Omit(property))
		}
		return uses, &e.owner.element
	case f.rule != propertyRemoved || !hasStart:
		return nil, nil
	case e.place.read:
		return []program.Use{start, program.Read(property)}, e
	case e.place != stateInput && j.checksNames(e.owner):
		return []program.Use{start, program.Set(property)}, e
	default:
		return nil, nil
	}
}

func startOf(e model.Element) (program.Use, bool) {
	switch e := e.(type) {
	case *model.Resource:
		return program.Construct(e), true
	case *model.Function:
		return program.Call(e), true
	default:
		return program.Use{}, false
	}
}

// checksNames reports whether the new SDK refuses an input that it does not know. Arguments by position
// have no names, and with structural typing any object fits a type without fields.
func (j *judge) checksNames(d *declaration) bool {
	if before, after := versions[model.Function](&d.element); before != nil {
		return j.Keywords || !before.MultiArgument && (!j.Structural || len(after.Params()) > 0)
	}
	_, after := versions[model.Resource](&d.element)
	return !j.Structural || len(after.Inputs) > 0
}

func oldNames(symbols []*symbolPair) (names []string) {
	for _, p := range symbols {
		if p.before != nil {
			names = append(names, p.before.Name)
		}
	}
	return names
}

// byProbes shows any other break to a compiler.
func (f *finding) byProbes() (file plan.File, names []string) {
	probes := f.probes()
	if len(probes) == 0 || f.judge.oldSDK.Probes == nil || slices.ContainsFunc(probes, usesOutline) {
		return plan.File{}, nil
	}
	for i := range probes {
		probes[i].Narrow = true
	}
	if f.rule == packageRenamed {
		names = oldNames(f.symbols)
		slices.Reverse(names) // programs have the import name, which follows the distribution's
	}
	return f.judge.oldSDK.Probes(probes), append(names, probes[0].Decl.Name)
}

// usesOutline reports whether a probe has a name that is only a guess.
func usesOutline(p program.Probe) (uses bool) {
	check := func(ref *api.Ref) { uses = uses || ref.IsForeign() && model.DeclOf(ref.Of).Package.Outlined }
	for _, param := range p.Params {
		param.Type.Refs(check)
	}
	p.Decl.Type.Refs(check)
	return uses
}

func (f *finding) probes() []program.Probe {
	j := f.judge
	if f.rule == packageRenamed {
		return j.probesOfAnyType()
	}
	if _, isEnum := f.about.before.(*model.Enum); isEnum && f.rule == typeChanged {
		return j.firstProbe(j.symbolsOf[f.about], func(_ *symbolPair, probe program.Probe) bool { return probe.Action == program.Unwrap })
	}
	if f.isDemand {
		return j.firstProbe(j.symbolsOf[&f.about.owner.element], f.leavesOut)
	}
	// The finding's own symbols come before those of the types that went with it.
	for _, symbols := range [][]*symbolPair{keep(f.symbols, func(p *symbolPair) bool { return p.of == f.about }), f.symbols} {
		if probes := j.probesOfLostName(symbols); probes != nil {
			return probes
		}
		if probes := j.firstProbe(symbols, f.failsOnType); probes != nil {
			return probes
		}
	}
	return nil
}

func (j *judge) probesOfAnyType() []program.Probe {
	for d := range j.oldSDK.StatedDecls() {
		if d.Kind == api.TypeDecl {
			return j.language.Prober().Probes(d)[:1]
		}
	}
	return nil
}

// firstProbe returns the first that fails of some symbols' old versions, alone in a list.
func (j *judge) firstProbe(symbols []*symbolPair, fails func(*symbolPair, program.Probe) bool) []program.Probe {
	for _, p := range keep(symbols, func(p *symbolPair) bool { return p.before != nil }) {
		for _, probe := range j.language.Prober().Probes(p.before) {
			if fails(p, probe) {
				return []program.Probe{probe}
			}
		}
	}
	return nil
}

// probesOfLostName uses a symbol that is gone or renamed. If another type has taken its name, that takes all its members.
func (j *judge) probesOfLostName(symbols []*symbolPair) []program.Probe {
	lost := keep(symbols, func(p *symbolPair) bool { return p.before != nil && (p.after == nil || p.isRenamed()) })
	isFree := func(p *symbolPair, _ program.Probe) bool { return j.arrivals[p.before.Qualified()] == nil }
	for _, candidates := range [][]*symbolPair{keep(lost, func(p *symbolPair) bool { return !p.is(api.ParamDecl) }), lost} {
		if probes := j.firstProbe(candidates, isFree); probes != nil {
			probes[0].Existence = !candidates[0].is(api.ParamDecl) && probes[0].Decl.Role != api.Constructor
			return probes
		}
	}
	var probes []program.Probe
	for _, p := range lost[:min(1, len(lost))] {
		p.before.Walk(func(d *api.Decl) bool {
			if !d.IsImplied() {
				probes = append(probes, j.language.Prober().Probes(d)...)
			}
			return true
		})
	}
	return probes
}

// leavesOut reports whether a probe gives the required inputs of the finding's place, and no others.
func (f *finding) leavesOut(p *symbolPair, probe program.Probe) bool {
	hasOptional := slices.ContainsFunc(probe.Params, func(param program.Param) bool { return param.Optional })
	isOfPlace := slices.ContainsFunc(f.judge.symbolsOf[f.about], func(input *symbolPair) bool {
		return input.after != nil && !input.after.Optional && input.after.Owner != nil && p.after != nil && input.after.Owner.Key == p.after.Key
	})
	return isOfPlace && (probe.Action == program.Build || probe.Action == program.Invoke && !hasOptional)
}

// failsOnType reports whether a probe of a symbol that both versions have no longer compiles.
func (f *finding) failsOnType(p *symbolPair, probe program.Probe) bool {
	switch {
	case p.after == nil:
		return false
	case probe.Action == program.Literal:
		return f.rule == enumValueRemoved
	case probe.Action == program.Unwrap:
		return p.isRetyped()
	case p.is(api.FunctionDecl) && p.before.Member == nil:
		if len(p.after.Params) >= len(p.before.Params) && !keepsOptional(p.before.Params, p.after.Params) && f.judge.OptionalParams {
			return len(probe.Params) < len(p.before.Params)
		}
		return true
	case p.is(api.TypeDecl), p.is(api.ValueDecl) && p.role == api.Enum:
		return false
	case probe.Action == program.Store, p.is(api.ParamDecl):
		return f.refusesWriting(p)
	default:
		return f.refusesReading(p)
	}
}

func (f *finding) refusesWriting(p *symbolPair) bool {
	j := f.judge
	before, after := versions[model.Property](p.of)
	if !j.Subtyping {
		return p.isRetyped() && (j.Widens == nil || !j.Widens(p.before.Type, p.after.Type))
	}
	fits := fit{matching: j.matching, Compat: j.Compat, checker: true}.fitsPlace(before.Type, after.Type, true, false)
	return p.isRetyped() && (!fits || after.Const != nil && !sameValue(before.Const, after.Const) || f.isOfSpelling())
}

func (f *finding) refusesReading(p *symbolPair) bool {
	j := f.judge
	before, after := versions[model.Property](p.of)
	if !j.Subtyping {
		return p.isRetyped() && (j.Narrows == nil || !j.Narrows(p.before.Type, p.after.Type))
	}
	fits := fit{matching: j.matching, Compat: j.Compat, checker: true}.fitsPlace(before.Type, after.Type, false, true)
	return j.mayNowBeUnset(p) || p.isRetyped() && (!fits || j.losesMembers(p) || before.Const != nil && !sameValue(before.Const, after.Const) || f.isOfSpelling())
}

// isOfSpelling reports whether types changed in the SDK alone.
func (f *finding) isOfSpelling() bool {
	return f.rule == signatureChanged || f.rule == optionChangesAPI
}
