package project

import (
	"cmp"
	"context"
	"slices"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/internal/core/git"
	"github.com/sdkgen/sdkgen/internal/core/lock"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// LastReleases returns the tags of the newest release and of the one before it, as far as there are any.
func LastReleases(ctx context.Context) []git.Tag {
	tags, _ := git.Releases(ctx) // Outside a repository there are no releases.
	tags = slices.CompactFunc(tags, func(a, b git.Tag) bool { return a.Version.EQ(b.Version) })
	return tags[:min(2, len(tags))]
}

// StampFor returns the stamp of a lock that is written now, for a schema on disk.
// If nothing gives the release's version, the stamp says which release came before.
func (p *Project) StampFor(ctx context.Context, pkg *model.Package, source string) lock.Stamp {
	var stamp lock.Stamp
	consider := func(candidate lock.Stamp) {
		if candidate.IsLaterThan(stamp) {
			stamp = candidate
		}
	}
	// A prerelease is only a placeholder.
	version, err := semver.ParseTolerant(cmp.Or(pkg.OwnVersion, p.Version))
	if err == nil && len(version.Pre) == 0 {
		consider(lock.Stamp{Version: version.String()})
	}
	if tag, isTagged := git.CheckedOutTag(ctx, source); isTagged {
		consider(lock.Stamp{Version: tag.Version.String()})
	}
	if tags := LastReleases(ctx); len(tags) > 0 && tags[0].Version.String() != stamp.Version {
		consider(lock.Stamp{Version: tags[0].Version.String(), IsBefore: true})
	}
	return stamp
}
