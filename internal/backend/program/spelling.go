package program

import (
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// These words appear in the programs of every language.
const (
	// Example is the name of the first resource, and the value of every made-up string.
	Example = "example"
	// ID is the ID of an existing resource.
	ID = "id"
	// Key is the key of a map.
	Key = "key"
	// Result is the variable for what the first function returns.
	Result = "result"
	// Unfilled is the comment on a value that is left to the reader.
	Unfilled = "your own value"
)

// Positional returns the arguments of a call by position, up to the last input that is given.
// An input before it that is left out has nil.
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

// NewImports returns an empty import list that avoids the names of the program's own variables.
func NewImports(statements []*Statement) *Imports {
	taken := naming.Set{Example: true, Result: true, Owner: true, Value: true}
	for _, s := range statements {
		taken[s.Variable] = true
		for _, export := range s.Exports {
			taken[export.As] = true
		}
	}
	return &Imports{aliases: map[string]string{}, taken: taken}
}

// Use imports a package, and returns its alias. That is the wanted name, unless it is reserved or taken.
func (i *Imports) Use(path, wanted string, reserved ...naming.Set) string {
	if i.aliases[path] != "" {
		return i.aliases[path]
	}
	alias := wanted
	reservesAlias := func(words naming.Set) bool { return words[alias] }
	for n := 1; i.taken[alias] || slices.ContainsFunc(reserved, reservesAlias); n++ {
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
