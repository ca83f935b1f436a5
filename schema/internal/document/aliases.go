package document

import (
	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// These limit what all the aliases of a YAML file may add to it when they are expanded.
const (
	maxAliasValues = 1_000_000
	maxAliasBytes  = 64 << 20
)

type yamlSize struct{ values, bytes int }

func (s *yamlSize) add(other yamlSize) {
	s.values += other.values
	s.bytes += other.bytes
}

// aliasMeter works out the expanded size of aliases without expanding them,
// because a few hundred bytes of aliases can stand for terabytes.
type aliasMeter struct {
	doc      *Document
	anchored map[*yaml.Node]yamlSize
	added    yamlSize
}

func (d *Document) checkAliases(root *yaml.Node) error {
	meter := aliasMeter{doc: d, anchored: map[*yaml.Node]yamlSize{}}
	_, err := meter.measure(root)
	return err
}

func (m *aliasMeter) measure(n *yaml.Node) (yamlSize, error) {
	if n.Kind == yaml.AliasNode {
		return m.measureAlias(n)
	}
	size := yamlSize{values: 1, bytes: len(n.Value)}
	for _, child := range n.Content {
		childSize, err := m.measure(child)
		if err != nil {
			return size, err
		}
		size.add(childSize)
	}
	if n.Anchor != "" {
		m.anchored[n] = size
	}
	return size, nil
}

func (m *aliasMeter) measureAlias(n *yaml.Node) (yamlSize, error) {
	size, complete := m.anchored[n.Alias]
	if !complete {
		return size, m.doc.Refuse(diag.CodeSyntax, m.doc.ofNode(n),
			`alias *%s is inside its own anchor; a type refers to itself with "$ref"`, n.Value)
	}
	m.added.add(size)
	if m.added.values > maxAliasValues || m.added.bytes > maxAliasBytes {
		return size, m.doc.Refuse(diag.CodeLimit, m.doc.ofNode(n),
			`YAML aliases expand past the limit of %d values or %d MiB; share types with "$ref" instead`,
			maxAliasValues, maxAliasBytes>>20)
	}
	return size, nil
}
