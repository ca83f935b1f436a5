package golang

import (
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// formEndings maps what follows the stem in the names of a form's input side to what follows it in their roles.
var formEndings = map[string]string{"Input": "Input", "": "Concrete"}

// inputSideRole returns the role of a form's Input, or for the ending "" of its concrete type.
func inputSideRole(suffix, ending string) api.Role { return formRole(suffix + formEndings[ending]) }

// formName returns the name of a form's Input or Output type, or for the ending "" of its concrete type.
func (n *names) formName(of model.Element, suffix, ending string) string {
	if n.ledger != nil && ending != "Output" {
		if own := n.table.Get(of, inputSideRole(suffix, ending)); own != nil {
			return own.Public
		}
	}
	return n.table.Public(of, formRole(suffix)) + ending
}

// follower is a name that is made of the stem of a form and an ending.
type follower struct {
	name, stem *naming.Name
	ending     string
}

// keepForm returns the claim to a form's stem under a lock. A released Output keeps its name even if the names of a
// new input side are taken, so the names of a released form are claimed one by one.
func (n *names) keepForm(claim naming.Claim, stem *naming.Name, form *formUse, scope *naming.Scope) naming.Claim {
	plainStem := stem.Public
	claim = n.ledger.Keep(claim, stem.Of, stem.Role)
	for _, wanted := range form.family(plainStem)[1:] {
		ending := strings.TrimPrefix(wanted, plainStem)
		name := n.add(stem.Of, inputSideRole(form.suffix, ending), wanted)
		own := n.ledger.Keep(naming.NewClaim(&name.Public, claim.For, wanted, claim.Rank), name.Of, name.Role)
		if claim.IsReleased {
			scope.Want(own)
		} else {
			n.followers = append(n.followers, follower{name: name, stem: stem, ending: ending})
		}
	}
	if claim.IsReleased {
		claim.Family = (&formUse{sides: outputSide}).family
	}
	return claim
}

// hadRole implements [naming.RoleTest].
func (n *names) hadRole(of model.Element, release *model.Release, role api.Role) bool {
	suffix, isForm := strings.CutPrefix(string(role), formPrefix)
	_, isFunction := of.(*model.Function)
	switch {
	case role == api.Input:
		return n.releasedForms(of, release).has(valueForm, inputSide)
	case !isForm || isFunction:
		return true
	}
	for _, ending := range formEndings {
		if bare, isInputSide := strings.CutSuffix(suffix, ending); isInputSide {
			return n.releasedForms(of, release).has(bare, inputSide)
		}
	}
	return n.releasedForms(of, release).has(suffix, outputSide)
}

// releasedForms returns the forms that a type's released uses have given it, as far as those tell.
func (n *names) releasedForms(of model.Element, release *model.Release) *formSet {
	forms := &formSet{}
	if r, isResource := of.(*model.Resource); isResource {
		n.addResourceForms(r, forms)
	}
	_, isEnum := of.(*model.Enum)
	for _, use := range release.Uses {
		s := n.sidesAt(use.Site)
		if s == 0 {
			continue
		}
		if n.options.GenerateExtraInputTypes {
			forms.add(valueForm, bothSides)
		} else if use.Site == model.Nowhere {
			forms.add(arrayForm, s)
			forms.add(mapForm, s)
		}
		forms.add(valueForm, s)
		if isEnum || use.Wrapping == model.Optional {
			forms.add(ptrForm, s)
		}
		forms.addCollections(use.Wrap(&model.Type{}), s)
	}
	return forms
}

// sidesAt returns the sides that a use at a site asks for.
func (n *names) sidesAt(site model.Site) sides {
	switch {
	case n.options.GenerateExtraInputTypes, site&(model.AtResourceInputs|model.AtArgument|model.AtMethodArguments) != 0:
		return bothSides
	case site&model.AtUnused != 0 && !n.options.OmitExtraInputTypes:
		return bothSides
	case site&(model.AtOutput|model.AtResults) != 0:
		return outputSide
	default:
		return 0
	}
}
