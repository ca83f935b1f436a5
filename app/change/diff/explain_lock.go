package diff

import (
	"slices"

	"github.com/sdkgen/sdkgen/internal/core/model"
)

// adoptForwarders lets the lines of a forwarder count as those of the resource that it leads to.
func (m *matching) adoptForwarders() {
	for _, forwarder := range slices.Concat(m.before.Forwarders, m.after.Forwarders) {
		m.elements[forwarder] = m.elements[forwarder.Successor]
		adopt(m, forwarder.Methods, forwarder.Successor.Methods)
	}
}

// AdoptOld lets the explainers take another load of the old schema, under another lock, for the old version.
func (r *Result) AdoptOld(pkg *model.Package) {
	m := r.judges[0].matching
	adopt(m, pkg.Config, m.before.Config)
	adopt(m, pkg.AllResources(), m.before.AllResources())
	adopt(m, pkg.AllFunctions(), m.before.AllFunctions())
	adopt(m, pkg.Objects, m.before.Objects)
	adopt(m, pkg.Enums, m.before.Enums)
}

// adopt gives each copy, and each of its parts, the pair of its original.
func adopt[T model.Element](m *matching, copies, originals []T) {
	for i, copied := range copies {
		m.elements[copied] = m.elements[originals[i]]
		switch original := model.Element(originals[i]).(type) {
		case *model.Resource:
			own := model.Element(copied).(*model.Resource)
			adopt(m, own.Inputs, original.Inputs)
			adopt(m, own.Outputs, original.Outputs)
			adopt(m, own.StateInputs(), original.StateInputs())
		case *model.Function:
			own := model.Element(copied).(*model.Function)
			adopt(m, own.Params(), original.Params())
			adopt(m, orEmpty(own.InlineResult()).Properties, orEmpty(original.InlineResult()).Properties)
		case *model.Object:
			adopt(m, model.Element(copied).(*model.Object).Properties, original.Properties)
		case *model.Enum:
			adopt(m, model.Element(copied).(*model.Enum).Members, original.Members)
		}
	}
}
