package compat

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Fit decides whether every value of one schema type is a value of another.
type Fit struct {
	// ByContents is set if a type checker matches object types and enums by their contents, whatever their names.
	ByContents bool
	// OneNumber is set if integers and numbers are one type.
	OneNumber bool
	// OpensTypes compares even two versions of one object type or enum by their contents. That is for the types of
	// other packages, whose own changes are in no report.
	OpensTypes bool
}

// Values reports whether the values that programs send and receive still fit after a change.
func (f Fit) Values(change TypeChange) bool { return f.check(change, false) }

// TypeChecks reports whether a type checker lets old code through after a change.
func (f Fit) TypeChecks(change TypeChange) bool { return f.check(change, true) }

// check fits the old type to the new for a value that programs write, and the new to the old for one that they read.
func (f Fit) check(change TypeChange, asChecker bool) bool {
	fits := func(from, to *model.Type, reading bool) bool {
		c := comparison{Fit: f, sameDeclaration: change.SameDeclaration, reading: reading, asChecker: asChecker}
		c.assumed = map[[2]*model.Object]bool{}
		return c.fits(from, to)
	}
	if change.IsWritten && !fits(change.Old, change.New, false) {
		return false
	}
	return !change.IsRead || fits(change.New, change.Old, true)
}

// primitive reports whether a value of one kind is also of another. The type Asset takes archives too.
func (f Fit) primitive(from, to model.Kind) bool {
	return from == to ||
		from == model.KindInteger && to == model.KindNumber ||
		from == model.KindNumber && to == model.KindInteger && f.OneNumber ||
		from == model.KindArchive && to == model.KindAsset
}

// comparison is one use of a [Fit], in one direction.
type comparison struct {
	Fit
	sameDeclaration func(a, b *model.Type) bool
	reading         bool
	// asChecker asks what a type checker lets through, and not which values there really are.
	asChecker bool
	// assumed has the verdict on each pair of object types. A pair counts as fitting while it is being compared,
	// which ends the recursion on cycles.
	assumed map[[2]*model.Object]bool
}

func (c comparison) fits(from, to *model.Type) bool {
	switch {
	case c.asChecker && c.reading && (from.IsAny() || to.IsAny()):
		// Code that was written for a value of any type has no declared keys or elements to go by.
		return from.IsAny() || from.Elem == nil && from.Object == nil
	case to.IsAny():
		return true
	case c.losesOutputs(from, to):
		return false
	case from.Kind == model.KindUnion:
		return c.unionFits(from.Union.Members, to)
	case to.Kind == model.KindUnion:
		return slices.ContainsFunc(to.Union.Members, func(member *model.Type) bool { return c.fits(from, member) })
	case from.IsOutlined() && to.IsOutlined():
		return c.sameDeclaration(from, to)
	case from.Kind != to.Kind:
		return c.primitive(from.Primitive(), to.Kind)
	case from.Elem != nil:
		return c.fits(from.Elem, to.Elem)
	case c.OpensTypes && from.Kind == model.KindEnum && c.reading:
		// A new member does a reader no harm, but its code may name a member that is gone.
		return c.fitsByContents(to, from)
	case c.OpensTypes && (from.Kind == model.KindEnum || from.Kind == model.KindObject):
		return c.fitsByContents(from, to)
	case from.Element() == nil || c.sameDeclaration(from, to):
		return true
	default:
		return (c.ByContents || !c.asChecker) && c.fitsByContents(from, to)
	}
}

// unionFits reports whether each member of a union fits a type.
func (c comparison) unionFits(members []*model.Type, to *model.Type) bool {
	needsWholeUnion := func(member *model.Type) bool {
		return member.Kind == model.KindUnion || member.IsAny() || c.losesOutputs(member, to)
	}
	if to.Kind == model.KindUnion && !slices.ContainsFunc(members, needsWholeUnion) {
		return c.eachFitsOneOf(members, to.Union.Members)
	}
	return !slices.ContainsFunc(members, func(member *model.Type) bool { return !c.fits(member, to) })
}

// eachFitsOneOf reports whether each member fits a candidate. A union can have thousands of members, so the candidate
// that is spelled alike is tried first. No candidate is tried twice, which would double the time with each level.
func (c comparison) eachFitsOneOf(members, candidates []*model.Type) bool {
	bySpelling := make(map[string]*model.Type, len(candidates))
	for _, candidate := range candidates {
		bySpelling[candidate.String()] = candidate
	}
	for _, member := range members {
		likely := bySpelling[member.String()]
		if likely != nil && c.fits(member, likely) {
			continue
		}
		fitsOther := func(candidate *model.Type) bool { return candidate != likely && c.fits(member, candidate) }
		if !slices.ContainsFunc(candidates, fitsOther) {
			return false
		}
	}
	return true
}

// losesOutputs reports whether a type checker now refuses an Output, because an input became plain.
func (c comparison) losesOutputs(from, to *model.Type) bool {
	return c.asChecker && !c.reading && to.Plain && !from.Plain
}

func (c comparison) fitsByContents(from, to *model.Type) bool {
	switch {
	case from.IsOutlined() || to.IsOutlined():
		return false
	case from.Kind == model.KindEnum:
		values := to.Enum.Values()
		isLost := func(member *model.Member) bool { return !values[model.SpellValue(member.Value)] }
		return !slices.ContainsFunc(from.Enum.Members, isLost)
	case from.Kind == model.KindObject:
		pair := [2]*model.Object{from.Object, to.Object}
		if _, known := c.assumed[pair]; !known {
			c.assumed[pair] = true
			c.assumed[pair] = c.objectFits(from.Object, to.Object)
		}
		return c.assumed[pair]
	default:
		return false
	}
}

// objectFits needs every field of the old type to stay, since programs write or read it. A new field does no harm,
// unless it is required and programs write the type. When reading, from is the new type and to is the old.
func (c comparison) objectFits(from, to *model.Object) bool {
	unmatched := make(map[string]*model.Property, len(to.Properties))
	for _, wanted := range to.Properties {
		unmatched[wanted.Name] = wanted
	}
	for _, given := range from.Properties {
		wanted := unmatched[given.Name]
		delete(unmatched, given.Name)
		switch {
		case wanted == nil && c.reading:
		case wanted == nil, wanted.Required && !given.Required, !c.fits(given.Type, wanted.Type):
			return false
		}
	}
	for _, wanted := range unmatched {
		if c.reading || wanted.Required {
			return false
		}
	}
	return true
}
