package trace

import (
	"slices"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/internal/output"
)

// addDrift makes sure that a file shows how it differs from what gen writes. The hunks since the revision miss that
// where the file was not regenerated, or was edited before the revision.
func addDrift(file *filediff.File, generated, now *filediff.Text) {
	file.Causes = diff.Union(file.Causes, []string{Edit})
	if file.Status == "" {
		file.Status = filediff.Stale
	}
	if file.Path == output.ManifestName {
		return // The files that it fails to list are stale too.
	}
	drift := filediff.NewFile(file.Path, generated, now, filediff.Diff(generated, now))
	file.Binary = file.Binary || drift.Binary
	shown := slices.Clone(file.Hunks)
	for _, hunk := range drift.Hunks {
		showsEdit := func(other filediff.Hunk) bool {
			return slices.Contains(other.Causes, Edit) && overlap(hunk, other)
		}
		if !slices.ContainsFunc(shown, showsEdit) {
			hunk.Stale = true
			setCauses(&hunk, func(string) []string { return []string{Edit} })
			file.Hunks = append(file.Hunks, hunk)
		}
	}
}

// overlap reports whether two hunks cover a same part of the new side.
func overlap(a, b filediff.Hunk) bool {
	return a.NewStart <= b.NewStart+b.NewCount && b.NewStart <= a.NewStart+a.NewCount
}

// setCauses gives each changed line of a hunk the causes that its text has.
func setCauses(hunk *filediff.Hunk, causesOf func(line string) []string) {
	hunk.Causes = nil
	for i := range hunk.Lines {
		if line := &hunk.Lines[i]; line.Op != filediff.Keep {
			line.Causes = causesOf(line.Text)
			hunk.Causes = diff.Union(hunk.Causes, line.Causes)
		}
	}
}

// explainManifest gives each changed line of an SDK's manifest the causes of the file that it lists.
// Any other line has changed with gen, unless the manifest has drifted.
func (w *workingFolder) explainManifest(manifest *filediff.File, files []filediff.File) {
	causesOfFile := map[string][]string{}
	for i := range files {
		// A hand edit to a file does not change its line here.
		isEdit := func(cause string) bool { return cause == Edit }
		causesOfFile[files[i].Path] = slices.DeleteFunc(slices.Clone(files[i].Causes), isEdit)
	}
	otherwise := []string{Generator}
	if w.drifted[output.ManifestName] {
		otherwise = []string{Edit}
	}
	causesOf := func(line string) []string {
		path, _ := output.ListedBy(line)
		if causes := causesOfFile[w.language+"/"+path]; len(causes) > 0 {
			return causes
		}
		return otherwise
	}
	for i := range manifest.Hunks {
		setCauses(&manifest.Hunks[i], causesOf)
		manifest.Causes = diff.Union(manifest.Causes, manifest.Hunks[i].Causes)
	}
}
