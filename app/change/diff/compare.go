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
	findings := make([][]*finding, len(after.Plans))
	for _, planned := range after.Plans {
		result.Languages = append(result.Languages, planned.Name)
	}
	parallel.For(len(after.Plans), func(i int) { findings[i] = newJudge(m, before.Plans[i], after.Plans[i]).run() })
	result.Changes = merge(m, slices.Concat(findings...))
	shareWitnesses(result.Changes)
	return result
}

func (m *matching) notCompared() []string {
	var handWritten, outlined, sentences []string
	for _, d := range m.declarations {
		if before, after := d.decls(); orEmpty(before).Overlay || orEmpty(after).Overlay {
			handWritten = append(handWritten, quote(d.token))
		}
	}
	for _, pkg := range slices.Concat(m.before.Referenced, m.after.Referenced) {
		if name := quote(pkg.Name); pkg.Outlined && !slices.Contains(outlined, name) {
			outlined = append(outlined, name)
		}
	}
	if handWritten != nil {
		sentences = append(sentences, "The hand-written code of overlays was not compared: "+listSome(handWritten, "overlay")+".")
	}
	if outlined != nil {
		sentences = append(sentences, "The types of "+listSome(outlined, "package")+" were compared only by their tokens, for lack of a schema.")
	}
	return sentences
}
