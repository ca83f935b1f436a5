package output

import (
	"context"
	"slices"
)

// Inventory is what a run would do to an SDK's folder, and who wrote the files that it would leave.
type Inventory struct {
	// Result has every generated file that the plan and the manifest lack among its Leftovers.
	Result
	// HandWritten files stay as they are.
	HandWritten []string
	// InTheWay are hand-written files at planned paths, which would stop the run.
	InTheWay []string
	// Copies equal an overlay whose source is elsewhere, but gen did not make them and so does not look after them.
	Copies []string
}

// Inspect lists what a run would do to an SDK's folder, and changes nothing.
func Inspect(ctx context.Context, out string, planned Folder) (Inventory, error) {
	f := newFolder(out, planned, Options{Command: SDK, Check: true})
	defer f.close()
	folders := []*folder{f}
	if err := decideAll(ctx, folders, batches(folders), func() {}); err != nil {
		return Inventory{}, err
	}
	inventory := Inventory{Result: f.result(), InTheWay: f.pathsTo(refuse)}
	if f.root == nil {
		return inventory, nil
	}
	inventory.Leftovers = f.findLeftovers()
	for i, file := range f.Files {
		switch {
		case f.actions[i] != leave:
		case file.Verbatim && !f.isOwnSource(file):
			inventory.Copies = append(inventory.Copies, file.Path)
		default:
			inventory.HandWritten = append(inventory.HandWritten, file.Path)
		}
	}
	f.walk(func(name string) {
		_, isLeftover := slices.BinarySearch(inventory.Leftovers, name)
		if !f.planned[name] && !f.stale[name] && !isLeftover {
			inventory.HandWritten = append(inventory.HandWritten, name)
		}
	})
	return inventory, nil
}
