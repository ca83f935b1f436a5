package diff

import "github.com/blang/semver"

// Bump is the part of a version number that a release raises.
type Bump uint8

// The bumps, from the least to the greatest.
const (
	NoBump Bump = iota
	Patch
	Minor
	Major
)

func (b Bump) String() string { return [...]string{"none", "patch", "minor", "major"}[b] }

// VersionCheck compares the bump that a release made with the one that it needs.
type VersionCheck struct {
	TooSmall bool
	// Least is the lowest version that would do.
	Least string
}

// CheckVersions checks the step from one version to the next. It returns nil unless both are semantic versions.
//
// Before 1.0.0 the first number that is not zero stands for the major one, as it does in a range such as ^0.7.3.
// So after 0.7.3 a major bump needs 0.8.0, and a minor one 0.7.4.
// A prerelease promises nothing, so any later version may follow it.
func CheckVersions(from, to string, needed Bump) *VersionCheck {
	before, errBefore := semver.ParseTolerant(from)
	after, errAfter := semver.ParseTolerant(to)
	if errBefore != nil || errAfter != nil {
		return nil
	}
	least := raise(before, needed)
	enough := needed == NoBump || after.GT(before) && release(after).GTE(least)
	return &VersionCheck{TooSmall: !enough, Least: least.String()}
}

func release(v semver.Version) semver.Version {
	return semver.Version{Major: v.Major, Minor: v.Minor, Patch: v.Patch}
}

func raise(v semver.Version, by Bump) semver.Version {
	switch {
	case by == NoBump:
		return v
	case len(v.Pre) > 0:
		return release(v)
	case by == Major && v.Major > 0:
		return semver.Version{Major: v.Major + 1}
	case by == Minor && v.Major > 0, by == Major && v.Minor > 0:
		return semver.Version{Major: v.Major, Minor: v.Minor + 1}
	default:
		return semver.Version{Major: v.Major, Minor: v.Minor, Patch: v.Patch + 1}
	}
}
