package program

import (
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// The words in programs.
const (
	// Example names the first resource, and is any string.
	Example = "example"
	// ID is that of an existing resource.
	ID = "id"
	// Key is the key of a map.
	Key = "key"
	// Result is the variable for what the first function returns.
	Result = "result"
	// Unfilled is the comment on a value that is left to the reader.
	Unfilled = "your own value"
)

// Positional returns the field for each of the first inputs, up to the last that is given. One that is
// left out before it has nil.
func Positional(inputs []*model.Property, fields []Field) []*Field {
	if len(fields) == 0 {
		return nil
	}
	positions := make([]*Field, len(inputs))
	for i := range fields {
		positions[fields[i].Index] = &fields[i]
	}
	return positions[:fields[len(fields)-1].Index+1]
}

// Imports are the packages that a program uses.
type Imports struct {
	aliases map[string]string
	taken   naming.Set
}

// NewImports returns none, for a program with the given statements.
func NewImports(statements []*Statement) *Imports {
	taken := naming.Set{Example: true, Result: true, Owner: true, Value: true}
	for _, s := range statements {
		taken[s.Variable] = true
		for _, export := range s.Exports {
			taken[export.As] = true
		}
	}
	return &Imports{map[string]string{}, taken}
}

// Use returns the name for a package: the one wanted, unless that is reserved or another's.
func (i *Imports) Use(path, wanted string, reserved ...naming.Set) string {
	if i.aliases[path] != "" {
		return i.aliases[path]
	}
	alias := wanted
	for n := 1; i.taken[alias] || slices.ContainsFunc(reserved, func(words naming.Set) bool { return words[alias] }); n++ {
		alias = wanted + "Sdk"
		if n > 1 {
			alias += strconv.Itoa(n)
		}
	}
	i.aliases[path] = alias
	i.taken[alias] = true
	return alias
}

// All yields each path with its name, sorted by path.
func (i *Imports) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, path := range slices.Sorted(maps.Keys(i.aliases)) {
			if !yield(path, i.aliases[path]) {
				return
			}
		}
	}
}
