package filediff

import (
	"cmp"
	"regexp"
	"slices"
	"sync"

	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// limits keep memory in bounds, whatever the packages hold.
type limits struct {
	// A file beyond fileBytes or fileLines is not compared line by line.
	fileBytes int64
	fileLines int
	// batchBytes is how much is read before it is compared and let go.
	batchBytes int64
	// hunkBytes is how much is kept for the report.
	hunkBytes int
}

var defaultLimits = limits{fileBytes: 128 << 20, fileLines: 4_000_000, batchBytes: 32 << 20, hunkBytes: 128 << 20}

// Packages compares two folders or archives, file by file.
func Packages(before, after string, filter Filter) (*Comparison, error) {
	return defaultLimits.packages(before, after, filter)
}

func (l limits) packages(before, after string, filter Filter) (*Comparison, error) {
	var trees [2]*tree.Tree
	err := onBothSides(func(side int) (err error) {
		trees[side], err = tree.Open([]string{before, after}[side])
		return err
	})
	for _, opened := range trees {
		if opened != nil {
			defer opened.Close()
		}
	}
	if err != nil {
		return nil, err
	}
	return l.compareTrees(trees, filter)
}

func (l limits) compareTrees(trees [2]*tree.Tree, filter Filter) (*Comparison, error) {
	layout := lineUp(trees[0], trees[1])
	comparison := &Comparison{OldTop: layout.oldTop, NewTop: layout.newTop}
	var oldErr, newErr error
	comparison.Old, oldErr = releaseOf(trees[0], layout.oldTop)
	comparison.New, newErr = releaseOf(trees[1], layout.newTop)
	pairs, filterErr := filter.apply(layout.pairs)
	if err := cmp.Or(oldErr, newErr, filterErr); err != nil {
		return nil, err
	}
	var changed, toRead []*entryPair
	for _, pair := range pairs {
		differs, needsText := pair.classify(l)
		if !differs {
			comparison.Unchanged++
			continue
		}
		changed = append(changed, pair)
		if needsText {
			toRead = append(toRead, pair)
		}
	}
	if err := l.compareAll(trees, toRead); err != nil {
		return nil, err
	}
	for _, pair := range changed {
		comparison.Files = append(comparison.Files, pair.file)
	}
	SortByPath(comparison.Files)
	return comparison, nil
}

// entryPair is a file of a package. Its arrays hold the old side, then the new.
type entryPair struct {
	file    File
	entries [2]*tree.Entry
	texts   [2]string
}

var sourceMap = regexp.MustCompile(`\.([cm]?[jt]s|css)\.map$`)

// classify fills in what the entries' sizes and hashes tell, without reading their text.
func (p *entryPair) classify(l limits) (differs, needsText bool) {
	var none tree.Entry
	before := cmp.Or(p.entries[0], &none)
	after := cmp.Or(p.entries[1], &none)
	f := &p.file
	f.Status = statusOf(before != &none, after != &none)
	f.OldMode = before.Mode
	f.NewMode = after.Mode
	f.Language, _ = languages.OfFile(f.Path)
	f.SourceMap = sourceMap.MatchString(f.Path) && !f.IsSymlink()
	f.Binary = before.Binary || after.Binary
	if f.Status == Modified && before.Summary == after.Summary {
		return f.ModeChanged(), false
	}
	isOverLimit := max(before.Size, after.Size) > l.fileBytes || max(before.Lines, after.Lines) > l.fileLines
	f.TooLarge = isOverLimit && !f.Binary
	if f.TooLarge && f.Counted() {
		f.Removed = before.Lines
		f.Added = after.Lines
	}
	return true, !f.Binary && !f.TooLarge
}

// cost is about the memory that comparing the pair takes.
func (p *entryPair) cost() (bytes int64) {
	for _, entry := range p.entries {
		if entry != nil {
			bytes += entry.Size + int64(entry.Lines*lineOverhead)
		}
	}
	return bytes
}

// lineOverhead is the size of a [Line], without its text.
const lineOverhead = 24

// compareAll compares the pairs in batches, to bound memory. A tar can only be read forwards, so each side of a batch
// is read in its archive's order. Two archives in much the same order then take one more pass each.
func (l limits) compareAll(trees [2]*tree.Tree, pairs []*entryPair) error {
	room := l.hunkBytes
	for len(pairs) > 0 {
		n := 0
		for size := int64(0); n < len(pairs) && size < l.batchBytes; n++ {
			size += pairs[n].cost()
		}
		batch := pairs[:n]
		pairs = pairs[n:]
		if err := onBothSides(func(side int) error { return readSide(trees[side], side, batch) }); err != nil {
			return err
		}
		parallel.For(len(batch), func(i int) {
			batch[i].file.compareText(batch[i].texts[0], batch[i].texts[1])
			batch[i].texts = [2]string{}
		})
		for _, pair := range batch {
			size := hunkBytes(pair.file.Hunks)
			if size <= room {
				room -= size
			} else {
				pair.file.Hunks = nil
				pair.file.HunksDropped = true
			}
		}
	}
	return nil
}

func readSide(from *tree.Tree, side int, batch []*entryPair) error {
	batch = slices.DeleteFunc(slices.Clone(batch), func(p *entryPair) bool { return p.entries[side] == nil })
	slices.SortFunc(
		batch,
		func(a, b *entryPair) int { return cmp.Compare(a.entries[side].Order, b.entries[side].Order) },
	)
	for i, pair := range batch {
		// Hard links share their content.
		if i > 0 && pair.entries[side].Order == batch[i-1].entries[side].Order {
			pair.texts[side] = batch[i-1].texts[side]
			continue
		}
		text, err := from.Read(pair.entries[side])
		if err != nil {
			return err
		}
		pair.texts[side] = text
	}
	return nil
}

func hunkBytes(hunks []Hunk) (size int) {
	for _, hunk := range hunks {
		for _, line := range hunk.Lines {
			size += len(line.Text) + lineOverhead
		}
	}
	return size
}

// onBothSides works on the two sides at once. If both fail, it returns the error of the old side.
func onBothSides(work func(side int) error) error {
	var errs [2]error
	var group sync.WaitGroup
	for side := range errs {
		group.Go(func() { errs[side] = work(side) })
	}
	group.Wait()
	return cmp.Or(errs[0], errs[1])
}
