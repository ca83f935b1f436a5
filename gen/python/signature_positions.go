package python

import (
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// inPositions puts the parameters for some inputs in their released order, with a gap for each input that is gone.
// params has the parameter of each input at the input's Index. The late ones came after the first release.
func inPositions(positions []model.Position, params []api.Param) (early, late []api.Param) {
	early = make([]api.Param, 0, len(positions))
	for i, position := range positions {
		var param api.Param
		if position.Input != nil {
			param = params[position.Input.Index]
		} else {
			param = gap(i, params)
		}
		if position.IsLate {
			late = append(late, param)
		} else {
			early = append(early, param)
		}
	}
	return early, late
}

// inOrder is [inPositions] for a call in which no parameter follows the inputs.
func inOrder(positions []model.Position, params []api.Param) []api.Param {
	early, late := inPositions(positions, params)
	return append(early, late...)
}

// gap returns a parameter that takes only None, so that an argument for a removed input goes to no other.
func gap(position int, params []api.Param) api.Param {
	isTaken := func(name string) bool {
		return slices.ContainsFunc(params, func(param api.Param) bool { return param.Name == name })
	}
	name := naming.Free("_removed_"+strconv.Itoa(position+1), isTaken)
	return api.Param{Name: name, Type: none, Optional: true, Internal: true, IsGap: true}
}

// needForGaps imports what the check of a function's gaps uses.
func (t typer) needForGaps(function *api.Decl) {
	if slices.ContainsFunc(function.Params, func(param api.Param) bool { return param.IsGap }) {
		t.file.typeError = t.file.importWord("TypeError", false)
	}
}
