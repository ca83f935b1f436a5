package lock

import "github.com/sdkgen/sdkgen/internal/core/model"

// Apply puts what the lock records into a package that has just been loaded.
// It does nothing if the lock is for another package.
func (l *Lock) Apply(pkg *model.Package) {
	if l.Package() != pkg.Name {
		return
	}
	pkg.Released = l.records[subjectOf(pkg)].applyTo(pkg)
	moves := l.findMoves(pkg)
	for _, of := range declarations(pkg) {
		from, isInherited := moves.source(of)
		if r := l.records[from]; r != nil {
			model.DeclOf(of).Released = r.applyTo(of)
			model.DeclOf(of).Released.IsInherited = isInherited
		}
	}
	for _, move := range moves.forwarded {
		forwarder := pkg.AddForwarder(move.to, move.alias)
		forwarder.Released = l.ReleaseOf(forwarder)
		for _, method := range forwarder.Methods {
			method.Released = l.ReleaseOf(method)
		}
	}
	pkg.KeepUses()
}

// ReleaseOf returns the uses and the names that the lock has for a declaration or the package, or nil.
func (l *Lock) ReleaseOf(of model.Element) *model.Release {
	if r := l.records[subjectOf(of)]; r != nil {
		return r.release()
	}
	return nil
}

func (r record) release() *model.Release {
	release := &model.Release{}
	for _, f := range r.sorted() {
		if f.key == useKey {
			use, _ := parseUse(f.value) // The reader has checked it.
			release.Uses = append(release.Uses, use)
		} else if f.isName() {
			if release.Names == nil {
				release.Names = map[string]string{}
			}
			release.Names[f.key] = f.value
		}
	}
	return release
}

// applyTo marks the released parts of a declaration, and returns the rest of what is known of it.
func (r record) applyTo(of model.Element) *model.Release {
	own := partsOf(of)
	release := r.release()
	release.Inputs = r.placeInputs(inputKey, own.inputs)
	release.State = r.placeInputs(stateKey, own.state)
	for _, output := range own.outputs {
		wasOptional := r.has(optionalKey, output.Name)
		output.IsReleased = wasOptional || r.has(outputKey, output.Name)
		output.KeptOptional = wasOptional && output.Required
	}
	for _, member := range own.members {
		member.IsReleased = r.has(memberKey, valueOf(member))
	}
	return release
}

// placeInputs marks the released inputs of a list, and returns their positions.
func (r record) placeInputs(list string, inputs []*model.Property) []model.Position {
	byName := make(map[string]*model.Property, len(inputs))
	for _, input := range inputs {
		byName[input.Name] = input
	}
	var positions []model.Position
	for _, released := range r.inputs(list) {
		input := byName[released.name]
		if input != nil {
			input.IsReleased = true
		}
		positions = append(positions, model.Position{Name: released.name, Input: input, IsLate: released.round > 0})
	}
	return positions
}

// Rewind is for an old version that has borrowed the lock of a new version, for want of its own. That lock may record
// that the new version made a required output optional. Rewind takes this back from the old version, so that a
// comparison still finds the break.
func (l *Lock) Rewind(before, after *model.Package) {
	optionalNow := map[subject]map[string]bool{}
	for _, of := range declarations(after) {
		names := map[string]bool{}
		for _, output := range partsOf(of).outputs {
			names[output.Name] = !output.Required
		}
		optionalNow[subjectOf(of)] = names
	}
	for _, of := range declarations(before) {
		s := subjectOf(of)
		for _, output := range partsOf(of).outputs {
			if optionalNow[s][output.Name] && l.records[s].has(outputKey, output.Name) {
				output.KeptOptional = false
			}
		}
	}
}
