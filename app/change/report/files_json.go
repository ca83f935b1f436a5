package report

import (
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
)

// jsonFiles is the file view. docs/comparing-files.md has the format.
type jsonFiles struct {
	FromTop        string     `json:"fromTop,omitempty"`
	ToTop          string     `json:"toTop,omitempty"`
	Root           string     `json:"root,omitempty"`
	UnchangedFiles int        `json:"unchangedFiles"`
	Files          []jsonFile `json:"files"`
}

type jsonFile struct {
	Path     string          `json:"path"`
	OldPath  string          `json:"oldPath,omitempty"`
	Language string          `json:"language,omitempty"`
	Status   filediff.Status `json:"status"`
	// The counts are null where git has "-".
	Added        *int       `json:"added"`
	Removed      *int       `json:"removed"`
	Binary       bool       `json:"binary"`
	CommentOnly  bool       `json:"commentOnly"`
	SourceMap    bool       `json:"sourceMap,omitempty"`
	OldMode      tree.Mode  `json:"oldMode,omitempty"`
	NewMode      tree.Mode  `json:"newMode,omitempty"`
	HunksLeftOut bool       `json:"hunksLeftOut,omitempty"`
	Causes       []string   `json:"causes,omitzero"`
	Hunks        []jsonHunk `json:"hunks"`
}

type jsonHunk struct {
	OldStart int `json:"oldStart"`
	OldLines int `json:"oldLines"`
	NewStart int `json:"newStart"`
	NewLines int `json:"newLines"`
	// Causes is empty for a hunk that has none, and nil where nothing was traced.
	Causes []string `json:"causes,omitzero"`
	Stale  bool     `json:"stale,omitempty"`
	Lines  []string `json:"lines"`
}

func newJSONFiles(c *filediff.Comparison) *jsonFiles {
	if c == nil {
		return nil
	}
	files := &jsonFiles{
		FromTop:        c.OldTop,
		ToTop:          c.NewTop,
		Root:           c.Root,
		UnchangedFiles: c.Unchanged,
		Files:          make([]jsonFile, len(c.Files)),
	}
	for i := range c.Files {
		files.Files[i] = newJSONFile(&c.Files[i], c.Traced)
	}
	return files
}

func newJSONFile(f *filediff.File, isTraced bool) jsonFile {
	listed := func(causes []string) []string {
		if causes == nil && isTraced {
			return []string{}
		}
		return causes
	}
	file := jsonFile{
		Path:         f.Path,
		OldPath:      f.OldPath,
		Language:     f.Language,
		Status:       f.Status,
		Binary:       f.Binary,
		CommentOnly:  f.CommentOnly,
		SourceMap:    f.SourceMap,
		OldMode:      f.OldMode,
		NewMode:      f.NewMode,
		HunksLeftOut: f.TooLarge || f.HunksDropped,
		Causes:       listed(f.Causes),
		Hunks:        make([]jsonHunk, len(f.Hunks)),
	}
	if f.Counted() {
		file.Added = &f.Added
		file.Removed = &f.Removed
	}
	for i, hunk := range f.Hunks {
		lines := make([]string, len(hunk.Lines))
		for j, line := range hunk.Lines {
			lines[j] = string(line.Op) + line.Text
		}
		file.Hunks[i] = jsonHunk{
			OldStart: hunk.OldStart,
			OldLines: hunk.OldCount,
			NewStart: hunk.NewStart,
			NewLines: hunk.NewCount,
			Causes:   listed(hunk.Causes),
			Stale:    hunk.Stale,
			Lines:    lines,
		}
	}
	return file
}
