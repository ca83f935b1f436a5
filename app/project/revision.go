package project

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/internal/core/git"
)

// Generation returns the options with which gen sdk writes the project's SDKs, when it is given no flag.
func (p *Project) Generation() generate.Options {
	return generate.Options{
		Languages:       p.Languages,
		Out:             p.Out,
		Runtimes:        p.Runtimes,
		Overlays:        p.Overlays,
		OverlaysInPlace: p.OverlaysInPlace,
		Readmes:         p.Readmes,
		Logo:            p.Logo,
		Switches:        p.Switches,
	}
}

// At returns the project as a revision has it. It copies the file, and the overlays that the file names, into an empty
// folder that stands for the top of the repository. The result is nil if the revision has no file that this gen reads.
func (p *Project) At(ctx context.Context, tree *git.Tree, folder string) (*Project, error) {
	file, isInRepository := tree.PathOf(p.File)
	if p.File == "" || !isInRepository {
		return nil, nil
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	if err := tree.Extract(ctx, root, file); err != nil {
		return nil, err
	}
	old, _ := Read(filepath.Join(folder, file)) // Nobody can mend a revision, so its mistakes stop nothing.
	if old == nil || old.Schema == "" {
		return nil, nil
	}
	inputs := []string{file}
	named := slices.Concat(
		[]string{old.Overlays, old.Logo},
		old.OverlaysInPlace,
		slices.Collect(maps.Values(old.Readmes)),
	)
	for _, location := range named {
		if fromTop, err := filepath.Rel(folder, location); err == nil && filepath.IsLocal(fromTop) {
			inputs = append(inputs, filepath.ToSlash(fromTop))
		}
	}
	return old, tree.Extract(ctx, root, inputs...)
}
