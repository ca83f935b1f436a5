package peer_test

// differences lists, by language, everything in which the recordings may differ.
var differences = map[string][]difference{
	"nodejs": nodejsDifferences,
	"go":     goDifferences,
	"java":   javaDifferences,
	"dotnet": dotnetDifferences,
	"python": pythonDifferences,
}
