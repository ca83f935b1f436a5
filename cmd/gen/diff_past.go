package main

import (
	"context"
	"os"

	"github.com/sdkgen/sdkgen/app/project"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/git"
)

// past is the revision of the old side. It is the zero value unless [diffJob.comparesCommitted] holds.
type past struct {
	tree *git.Tree
	// project is nil if the revision has no project file that can be used. Its paths lead into the folder scratch.
	project *project.Project
	scratch string
}

// openPast reads the project as a revision has it. The caller has to close the result.
func (j *diffJob) openPast(ctx context.Context, revision string) (p past, err error) {
	if !j.comparesCommitted() {
		return p, nil
	}
	p.tree, err = git.OpenTree(ctx, revision)
	if err != nil {
		return p, err
	}
	p.scratch, err = os.MkdirTemp("", "sdkgen-diff")
	if err != nil {
		return p, err
	}
	p.project, err = j.sources.project.At(ctx, p.tree, p.scratch)
	if err != nil {
		p.close()
	}
	return p, err
}

func (p past) close() { _ = os.RemoveAll(p.scratch) }

// formerRuntimes returns the runtimes of the old side: those of its own project file, which may be nil.
// A flag holds for both sides.
func (j *diffJob) formerRuntimes(old *project.Project) map[string]string {
	if old == nil {
		return j.runtimes
	}
	runtimes, err := languages.ParseRuntimes(byLanguage(old.Runtimes, j.runtimeFlags))
	if err != nil {
		return j.runtimes // This gen cannot write SDKs for those runtimes.
	}
	return runtimes
}
