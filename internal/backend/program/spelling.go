package program

import (
	"maps"
	"slices"
	"strconv"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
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

// Positional spells the arguments of a call by position, up to the last input that is given.
// An earlier input that is left out is spelled as absent.
func (s *Statement) Positional(absent string, spell func(Field) string) []string {
	var arguments []string
	for _, input := range s.Inputs {
		for len(arguments) < input.Index {
			arguments = append(arguments, absent)
		}
		arguments = append(arguments, spell(input))
	}
	return arguments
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

// Print prints a line for each import, and then a blank line. ownPath is the path of the SDK of the package pkg.
func (i *Imports) Print(p *printer.Printer, pkg *model.Package, ownPath string, spell func(path, alias string) string) {
	for _, path := range slices.Sorted(maps.Keys(i.aliases)) {
		var key api.Key
		if path == ownPath {
			key = api.KeyOf(pkg, api.Import)
		}
		p.LineOf(key, spell(path, i.aliases[path]))
	}
	p.Raw("\n")
}
