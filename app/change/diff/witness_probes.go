package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/backend/program"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// showByProbes shows a break to a compiler, with functions that use the old symbols. It returns nil if it cannot.
func (f *finding) showByProbes() *Witness {
	probes := f.probes()
	if len(probes) == 0 || f.judge.oldSDK.Probes == nil || slices.ContainsFunc(probes, usesOutline) {
		return nil
	}
	for i := range probes {
		probes[i].Narrow = true
	}
	file := f.judge.oldSDK.Probes(probes)
	// Where there are several probes, the first only name a type, and the last uses one of its members.
	used := probes[len(probes)-1].Decl.Subject()
	if f.rule == packageRenamed {
		// A program that has no line to import the package names it where it uses the declaration.
		return f.judge.newWitness(file, f.judge.before, used)
	}
	return f.judge.newWitness(file, used)
}

// usesOutline reports whether a probe names a type of a package whose schema is missing. Such a name is only a guess.
func usesOutline(probe program.Probe) bool {
	found := false
	check := func(ref *api.Ref) {
		if ref.IsForeign() && model.DeclOf(ref.Of).Package.Outlined {
			found = true
		}
	}
	for _, param := range probe.Params {
		param.Type.Refs(check)
	}
	probe.Decl.Type.Refs(check)
	return found
}

// probes picks the uses of old symbols that fail with the new SDK, or returns nil. See [program.Probe].
func (f *finding) probes() []program.Probe {
	j := f.judge
	_, isEnum := f.about.before.(*model.Enum)
	switch {
	case f.rule == packageRenamed:
		return j.probesOfAnyType()
	case isEnum && f.rule == typeChanged:
		readsBase := func(_ *symbolPair, probe program.Probe) bool { return probe.Action == program.Unwrap }
		return j.firstProbe(j.symbolsOf[f.about], readsBase)
	case f.isDemand:
		return j.firstProbe(j.symbolsOf[&f.about.owner.element], f.leavesOut)
	}
	// The finding's own symbols make a clearer witness than those of the types that went with it.
	own := filter(f.symbols, func(pair *symbolPair) bool { return pair.of == f.about })
	for _, symbols := range [][]*symbolPair{own, f.symbols} {
		if probes := j.probesOfLostName(symbols); probes != nil {
			return probes
		}
		if probes := j.firstProbe(symbols, f.failsOnType); probes != nil {
			return probes
		}
	}
	return nil
}

// probesOfAnyType names the SDK's first type. Any type shows that a package was renamed, since it needs the import.
func (j *judge) probesOfAnyType() []program.Probe {
	for d := range j.oldSDK.StatedDecls() {
		if d.Kind == api.TypeDecl {
			return j.language.Prober().Probes(d)[:1]
		}
	}
	return nil
}

// firstProbe goes through the probes of the symbols' old versions. It returns a list of the first that fails, or nil.
func (j *judge) firstProbe(symbols []*symbolPair, fails func(*symbolPair, program.Probe) bool) []program.Probe {
	for _, pair := range symbols {
		if pair.before == nil {
			continue
		}
		for _, probe := range j.language.Prober().Probes(pair.before) {
			if fails(pair, probe) {
				return []program.Probe{probe}
			}
		}
	}
	return nil
}

// probesOfLostName uses a symbol that is gone or renamed.
func (j *judge) probesOfLostName(symbols []*symbolPair) []program.Probe {
	lost := filter(symbols, func(pair *symbolPair) bool {
		return pair.before != nil && (pair.after == nil || pair.isRenamed())
	})
	if len(lost) == 0 {
		return nil
	}
	isUntaken := func(pair *symbolPair, _ program.Probe) bool { return j.newNames[pair.before.Qualified()] == nil }
	withoutParams := filter(lost, func(pair *symbolPair) bool { return !pair.is(api.ParamDecl) })
	for _, candidates := range [][]*symbolPair{withoutParams, lost} {
		if probes := j.firstProbe(candidates, isUntaken); probes != nil {
			probes[0].Existence = !candidates[0].is(api.ParamDecl) && probes[0].Decl.Role != api.Constructor
			return probes
		}
	}
	// Another type has taken the name, so naming it still compiles. Using all the old members does not.
	var probes []program.Probe
	for d := range lost[0].before.All() {
		if !d.IsImplied() {
			probes = append(probes, j.language.Prober().Probes(d)...)
		}
	}
	return probes
}

// leavesOut reports whether a probe gives only the required inputs to the symbol that now demands one more.
func (f *finding) leavesOut(holder *symbolPair, probe program.Probe) bool {
	isDemandedByHolder := func(input *symbolPair) bool {
		d := input.after
		return d != nil && !d.Optional && d.Owner != nil && d.Owner.Key == holder.after.Key
	}
	if holder.after == nil || !slices.ContainsFunc(f.judge.symbolsOf[f.about], isDemandedByHolder) {
		return false
	}
	givesOptional := slices.ContainsFunc(probe.Params, func(param program.Param) bool { return param.Optional })
	return probe.Action == program.Build || probe.Action == program.Invoke && !givesOptional
}

// failsOnType reports whether a probe of a symbol that both versions have no longer compiles.
func (f *finding) failsOnType(pair *symbolPair, probe program.Probe) bool {
	switch {
	case pair.after == nil:
		return false
	case probe.Action == program.Literal:
		return f.rule == enumValueRemoved
	case probe.Action == program.Unwrap:
		return pair.isRetyped()
	case pair.is(api.FunctionDecl) && pair.before.Member == nil:
		before := pair.before.Params
		after := pair.after.Params
		if len(after) >= len(before) && f.judge.losesAnyDefault(before, after) {
			return len(probe.Params) < len(before) // Only a call that leaves the parameter out fails.
		}
		return true
	case pair.is(api.TypeDecl), pair.is(api.ValueDecl) && pair.role == api.Enum:
		return false
	default:
		return f.refusesAccess(pair, probe.Action == program.Store || pair.is(api.ParamDecl))
	}
}

// refusesAccess reports whether code that writes a property, or else reads it, no longer compiles.
func (f *finding) refusesAccess(pair *symbolPair, writes bool) bool {
	j := f.judge
	before, after := versions[model.Property](pair.of)
	if before == nil {
		// It is a field of another package's type, which is compared only by where its own type is imported from.
		return j.refusesMovedImport(pair)
	}
	change := j.typeChange(&place{written: writes, read: !writes}, before.Type, after.Type)
	countsOnConstant := writes && after.Const != nil || !writes && before.Const != nil
	isOfSDKAlone := f.rule == signatureChanged || f.rule == optionChangesAPI
	switch {
	case !writes && j.mayNowBeUnset(pair), !j.SurvivesType(change, pair.before, pair.after):
		return true
	case countsOnConstant && !sameValue(before.Const, after.Const) && !j.SurvivesConstant(pair.before, pair.after):
		return true
	default:
		return isOfSDKAlone && pair.isRetyped() && j.refusesSpelling(change, pair)
	}
}
