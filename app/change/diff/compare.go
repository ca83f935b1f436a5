package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/gen/languages"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/core/parallel"
)

// Side is one version of a package, with its planned SDKs.
type Side struct {
	Package *model.Package
	Plans   []languages.Planned
}

// Compare returns what changed from one version to the next. Both have plans for the same languages.
func Compare(before, after Side) *Result {
	m := match(before.Package, after.Package)
	result := &Result{NotCompared: m.notCompared()}
	for _, planned := range after.Plans {
		result.Languages = append(result.Languages, planned.Name)
	}
	result.judges = make([]*judge, len(after.Plans))
	findings := make([][]*finding, len(after.Plans))
	parallel.For(len(after.Plans), func(i int) {
		result.judges[i] = newJudge(m, before.Plans[i], after.Plans[i])
		findings[i] = result.judges[i].run()
	})
	result.Changes = merge(m, slices.Concat(findings...))
	shareWitnesses(result.Changes)
	return result
}

func (m *matching) notCompared() []string {
	var handWritten, outlined, sentences []string
	for _, d := range m.declarations {
		if d.isOverlay() {
			handWritten = append(handWritten, Quote(d.token))
		}
	}
	for _, pkg := range slices.Concat(m.before.Referenced, m.after.Referenced) {
		name := Quote(pkg.Name)
		if pkg.Outlined && !slices.Contains(outlined, name) {
			outlined = append(outlined, name)
		}
	}
	if handWritten != nil {
		list := listSome(handWritten, "overlay")
		sentences = append(sentences, "The hand-written code of overlays was not compared: "+list+".")
	}
	if outlined != nil {
		list := listSome(outlined, "package")
		sentences = append(sentences, "The types of "+list+" were compared only by their tokens, for lack of a schema.")
	}
	return sentences
}
