package output

import (
	"fmt"
	"os"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/english"
)

// action is what a run does about one planned file.
type action int

const (
	// keep is for a file that is right already.
	keep action = iota
	// create is for a missing file.
	create
	// replace is for a file with a notice.
	replace
	// replaceUnmarked is for a generated file without a notice. Its proof may be a digest in the old manifest,
	// so it is removed before the manifest changes. A run that is killed then leaves no unproven file behind.
	replaceUnmarked
	// update is for a generated file that takes additions, and keeps them.
	update
	// leave is for a person's file that will do in place of the planned one. The manifest does not vouch for it.
	leave
	// giveWay is for a person's file that was put over a copy of ours.
	giveWay
	// refuse is for a person's file at a path where the SDK needs its own. It stops the run.
	refuse
)

// decide compares a planned file with what is at its path, and changes nothing.
func (b *batch) decide(file plan.File) (action, error) {
	if b.isOwnSource(file) {
		return leave, nil
	}
	occupant, isTaken := b.occupantOf(file.Path)
	if !isTaken {
		if b.checkOnly && file.Uncommitted {
			return keep, nil
		}
		return create, nil
	}
	if occupant == file.Path && b.isFile(occupant) {
		isRight, err := b.isRight(file)
		if err != nil {
			return refuse, err
		}
		if isRight {
			return b.decideOnRightFile(file), nil
		}
	}
	return b.decideOnWrongFile(file, occupant), nil
}

// decideOnRightFile keeps the manifest from claiming a person's file that happens to equal an overlay.
func (f *folder) decideOnRightFile(file plan.File) action {
	if !file.Verbatim {
		return keep
	}
	// Older manifests have no digests, so there the path and the content together have to do.
	isInOlder := f.previous.version < firstWithDigests && f.previous.paths[file.Path]
	wasCopied := isInOlder || f.previous.digests[file.Path] != nil
	switch {
	case !wasCopied && !f.force && !f.isGenerated(file.Path):
		return leave
	case f.hasWrongMode(file):
		return replaceUnmarked
	default:
		return keep
	}
}

func (f *folder) decideOnWrongFile(file plan.File, occupant string) action {
	isFile := f.isFile(occupant)
	hasNotice := isFile && f.noticeOf(occupant) != noNotice
	switch {
	case hasNotice && file.Update != nil:
		return update
	case hasNotice && f.isGenerated(occupant):
		return replace
	case f.force || isFile && f.isGenerated(occupant):
		return replaceUnmarked
	case file.Placeholder && !file.Verbatim:
		return leave
	case file.Placeholder && f.previous.paths[file.Path]:
		return giveWay
	default:
		return refuse
	}
}

// isOwnSource reports whether a file would be copied onto itself, as when an overlay is a link into the SDK.
func (f *folder) isOwnSource(file plan.File) bool {
	if file.Source == "" || f.root == nil {
		return false
	}
	source, sourceErr := os.Stat(file.Source)
	target, targetErr := os.Stat(f.locate(file.Path))
	return sourceErr == nil && targetErr == nil && os.SameFile(source, target)
}

// occupantOf returns the file or link that writing to a path would replace. That has another spelling
// where the file system ignores case.
func (f *folder) occupantOf(name string) (occupant string, isTaken bool) {
	if mode, isListed := f.found[name]; isListed {
		return name, !mode.IsDir()
	}
	twin := f.foundByLowerCase[strings.ToLower(name)]
	if twin == "" || f.found[twin].IsDir() || f.planned[twin] || f.stale[twin] {
		return "", false
	}
	_, err := f.root.Lstat(name)
	return twin, err == nil
}

// refuseForeign fails if a person's file is in the way. It names such files in all folders at once,
// so that one more run is enough.
func refuseForeign(folders []*folder) error {
	const most = 20
	var names []string
	for _, f := range folders {
		for _, name := range f.pathsTo(refuse) {
			names = append(names, f.locate(name))
		}
	}
	switch {
	case len(names) == 0:
		return nil
	case len(names) == 1:
		return fmt.Errorf("%s is not a generated file; move it away, or give --force to replace it", names[0])
	case len(names) > most:
		names = append(names[:most], english.Plural(len(names)-most, "more file"))
	}
	const advice = "move them away, or give --force to replace them"
	return fmt.Errorf("%s are not generated files; %s", english.List(names), advice)
}
