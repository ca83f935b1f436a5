package peer_test

import "slices"

// differences lists, by language, everything in which the recordings may differ.
var differences = map[string][]difference{
	"nodejs": slices.Concat(nodejsDifferences...),
	"go":     slices.Concat(goDifferences...),
	"java":   slices.Concat(javaDifferences...),
	"dotnet": dotnetDifferences,
	"python": slices.Concat(pythonDifferences...),
}
