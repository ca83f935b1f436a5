package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// fit asks whether every value of one type is a value of another. For a value that programs write
// that is from the old type to the new, and for one that they read it is the other way.
type fit struct {
	*matching
	api.Compat
	reading bool
	// checker asks what a type checker lets through, and not which values there really are.
	checker bool
	// opensTypes compares two versions of an object type or an enum by their contents. That is for those of other
	// packages, which have no changes of their own in a report.
	opensTypes bool
	// assumed are the pairs of object types that are being compared, or have been found to fit.
	assumed map[[2]*model.Object]bool
}

// fitsPlace reports whether a change of type is harmless in every direction of a place.
func (f fit) fitsPlace(before, after *model.Type, written, read bool) bool {
	writing := f
	reading := f
	writing.assumed = map[[2]*model.Object]bool{}
	reading.assumed = map[[2]*model.Object]bool{}
	reading.reading = true
	return (!written || writing.fits(before, after)) && (!read || reading.fits(after, before))
}

func (f fit) fits(from, to *model.Type) bool {
	switch {
	case f.checker && f.reading && (from.IsAny() || to.IsAny()):
		// Code that was written for any has no declared keys or elements to go by.
		return from.IsAny() || from.Elem == nil && from.Object == nil
	case to.IsAny():
		return true
	case f.losesOutputs(from, to):
		return false
	case from.Kind == model.KindUnion && to.Kind == model.KindUnion && f.fitOneByOne(from.Union.Members, to):
		return f.allFitSome(from.Union.Members, to.Union.Members)
	case from.Kind == model.KindUnion:
		return !slices.ContainsFunc(from.Union.Members, func(member *model.Type) bool { return !f.fits(member, to) })
	case to.Kind == model.KindUnion:
		return slices.ContainsFunc(to.Union.Members, func(member *model.Type) bool { return f.fits(from, member) })
	case from.IsOutlined() && to.IsOutlined():
		return f.sameNamed(from, to)
	case from.Kind != to.Kind:
		return f.fitsPrimitive(from.Primitive(), to.Kind)
	case from.Elem != nil:
		return f.fits(from.Elem, to.Elem)
	case f.opensTypes && from.Kind == model.KindEnum && f.reading:
		// A new member is no harm to a reader, and one that is gone may be named in its code.
		return f.fitsByContents(to, from)
	case f.opensTypes && (from.Kind == model.KindEnum || from.Kind == model.KindObject):
		return f.fitsByContents(from, to)
	default:
		return from.Element() == nil || f.sameNamed(from, to) || (f.Structural || !f.checker) && f.fitsByContents(from, to)
	}
}

// allFitSome reports whether each member fits one of the candidates. A union can have thousands, so the candidate
// that is spelled alike is tried first. None is tried twice, which would double the time with each level of nesting.
func (f fit) allFitSome(members, candidates []*model.Type) bool {
	bySpelling := make(map[string]*model.Type, len(candidates))
	for _, candidate := range candidates {
		bySpelling[candidate.String()] = candidate
	}
	for _, member := range members {
		likely := bySpelling[member.String()]
		if likely != nil && f.fits(member, likely) {
			continue
		}
		fitsOther := func(candidate *model.Type) bool { return candidate != likely && f.fits(member, candidate) }
		if !slices.ContainsFunc(candidates, fitsOther) {
			return false
		}
	}
	return true
}

// losesOutputs reports whether a type checker would refuse an Output that it let through before.
func (f fit) losesOutputs(from, to *model.Type) bool {
	return f.checker && !f.reading && to.Plain && !from.Plain
}

// fitOneByOne reports whether each member fits a union just when it fits one of the union's members.
func (f fit) fitOneByOne(members []*model.Type, union *model.Type) bool {
	return !slices.ContainsFunc(members, func(member *model.Type) bool {
		return member.Kind == model.KindUnion || member.IsAny() || f.losesOutputs(member, union)
	})
}

func (f fit) fitsPrimitive(from, to model.Kind) bool {
	return from == to ||
		from == model.KindInteger && to == model.KindNumber ||
		from == model.KindNumber && to == model.KindInteger && f.OneNumber ||
		from == model.KindArchive && to == model.KindAsset
}

func (f fit) fitsByContents(from, to *model.Type) bool {
	if from.IsOutlined() || to.IsOutlined() {
		return false
	}
	switch from.Kind {
	case model.KindEnum:
		values := valuesOf(to.Enum)
		return !slices.ContainsFunc(from.Enum.Members, func(member *model.Member) bool { return !values[literal(member.Value)] })
	case model.KindObject:
		pair := [2]*model.Object{from.Object, to.Object}
		if _, known := f.assumed[pair]; !known {
			f.assumed[pair] = true
			f.assumed[pair] = f.fitsObject(from.Object, to.Object)
		}
		return f.assumed[pair]
	default:
		return false
	}
}

// fitsObject needs every field of the old type to stay, since programs write or read it.
func (f fit) fitsObject(from, to *model.Object) bool {
	fits := true
	newPairing(from.Properties, to.Properties, propertyName).each(func(given, wanted *model.Property) {
		switch {
		case !fits:
		case given == nil:
			fits = !f.reading && !wanted.Required
		case wanted == nil:
			fits = f.reading
		default:
			fits = (given.Required || !wanted.Required) && f.fits(given.Type, wanted.Type)
		}
	})
	return fits
}

func valuesOf(e *model.Enum) map[string]bool {
	values := make(map[string]bool, len(e.Members))
	for _, member := range e.Members {
		values[literal(member.Value)] = true
	}
	return values
}
