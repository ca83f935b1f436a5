package trace

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/internal/core/git"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// Revision is a project as it was committed.
type Revision struct {
	*git.Tree
	// Root is the folder of the SDKs, from the top of the repository.
	Root string
	// Former is nil if the revision has no project file that can be used.
	Former *Former
}

// Former says how the project generated its SDKs at the revision.
type Former struct {
	Package *model.Package
	Options generate.Options
	// HasMoved is set if the SDKs were in another folder.
	HasMoved bool
}

// committedFiles is the files of one SDK that may differ in the working tree, by their paths from the SDK's folder.
// The content is that of the revision, and nil if the revision lacks the file.
type committedFiles map[string]*string

// changedFiles returns nil if git has the language's SDK neither at the revision nor in its index.
func (r Revision) changedFiles(ctx context.Context, language string) (committedFiles, error) {
	folder := path.Join(r.Root, language)
	blobs, err := r.Blobs(ctx, folder)
	if err != nil {
		return nil, err
	}
	tracked, err := r.Tracked(ctx, folder)
	if err != nil || len(blobs)+len(tracked) == 0 {
		return nil, err
	}
	changed, err := r.Changed(ctx, folder)
	if err != nil {
		return nil, err
	}
	slices.Sort(changed)
	maps.DeleteFunc(blobs, func(name, _ string) bool {
		_, isChanged := slices.BinarySearch(changed, name)
		return !isChanged
	})
	contents, err := r.Read(ctx, blobs)
	files := committedFiles{}
	for _, name := range changed {
		inFolder := strings.TrimPrefix(name, folder+"/")
		files[inFolder] = nil
		if content, exists := contents[name]; exists {
			files[inFolder] = &content
		}
	}
	return files, err
}
