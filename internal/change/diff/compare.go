package diff

import (
	"slices"
	"sync"

	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/languages"
)

// Side is one version of a package, with its planned SDKs.
type Side struct {
	Package *model.Package
	Plans   []languages.Planned
}

// Compare returns what changed from one version to the next. Both have plans for the same languages.
func Compare(before, after Side) *Result {
	m := match(before.Package, after.Package)
	result := &Result{}
	findings := make([][]*finding, len(after.Plans))
	var group sync.WaitGroup
	for i, planned := range after.Plans {
		result.Languages = append(result.Languages, planned.Name)
		group.Go(func() { findings[i] = newJudge(m, before.Plans[i], planned).run() })
	}
	group.Wait()
	result.Changes = merge(m, slices.Concat(findings...))
	return result
}
