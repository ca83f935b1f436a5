package plan

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// The words in examples.
const (
	// ExampleName names the resource of an example, and is any string.
	ExampleName = "example"
	// ExampleKey is the key of a map.
	ExampleKey = "key"
	// ExampleResult is the variable for what a function returns.
	ExampleResult = "result"
	// ExampleUnfilled is the comment on a value that is left to the reader.
	ExampleUnfilled = "your own value"
)

// Bracket spells items between brackets, one to a line, each with a comma. Without items, it is on one line.
func Bracket(open string, items []string, closer, indent string) string {
	if len(items) == 0 {
		return open + closer
	}
	return open + strings.ReplaceAll("\n"+strings.Join(items, ",\n"), "\n", "\n"+indent) + ",\n" + closer
}

// Positional spells the fields as arguments in the order of the parameters. An optional one that
// comes before a required one gets the word for no value.
func Positional(params []symbol.Param, fields []SampleField, none string, spell func(Sample) string) []string {
	given := make(map[*model.Property]Sample, len(fields))
	for _, f := range fields {
		given[f.Property] = f.Sample
	}
	var args []string
	for _, param := range params {
		if sample, isGiven := given[param.Of]; isGiven {
			args = append(args, spell(sample))
			delete(given, param.Of)
		} else if param.Of != nil && len(given) > 0 {
			args = append(args, none)
		}
	}
	return args
}

// ExampleImports are the packages that an example uses. The zero value is ready to use.
type ExampleImports struct {
	aliases map[string]string
	taken   naming.Set
}

// Use returns the name for a package: the one wanted, unless that is reserved or another's.
func (e *ExampleImports) Use(path, wanted string, reserved ...naming.Set) string {
	if e.aliases == nil {
		e.aliases, e.taken = map[string]string{}, naming.Set{ExampleName: true, ExampleResult: true}
	}
	if e.aliases[path] != "" {
		return e.aliases[path]
	}
	alias := wanted
	for n := 1; e.taken[alias] || slices.ContainsFunc(reserved, func(words naming.Set) bool { return words[alias] }); n++ {
		if alias = wanted + "Sdk"; n > 1 {
			alias += strconv.Itoa(n)
		}
	}
	e.aliases[path], e.taken[alias] = alias, true
	return alias
}

// All yields each path with its name, sorted by path.
func (e *ExampleImports) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, path := range slices.Sorted(maps.Keys(e.aliases)) {
			if !yield(path, e.aliases[path]) {
				return
			}
		}
	}
}
