package python

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
)

// imports prints the imports in the groups and the order that isort wants. A blank line may be pending after them.
func (w writer) imports(f *file) {
	w.Blank()
	w.standardImports(f, "builtins", "collections.abc", "enum", "types", "typing")
	w.Blank()
	if f.usesPulumi {
		w.Line("import pulumi")
	}
	w.standardImports(f, "typing_extensions")
	w.Blank()
	w.siblingImports(f)
	w.deferredImports(f)
}

// mentionUser marks the next line with the first user of each of the names that it imports.
func (w writer) mentionUser(f *file, names ...string) {
	for _, name := range names {
		plan.MentionFirstUser(w.Printer, f.Declared(), func(ref *api.Ref) bool {
			start, _, _ := strings.Cut(cmp.Or(ref.Local, ref.Name), ".")
			return start == name
		})
	}
}

func (w writer) standardImports(f *file, modules ...string) {
	for _, module := range modules {
		if f.aliased[module] {
			w.mentionUser(f, standardAlias(module))
			w.Line("import ", module, " as ", standardAlias(module))
		}
	}
	for _, module := range modules {
		var words []string
		for word := range f.words {
			if standardWords[word] == module && module != "builtins" {
				words = append(words, word)
			}
		}
		if len(words) > 0 {
			slices.SortFunc(words, compareNames)
			w.mentionUser(f, words...)
			w.Line("from ", module, " import ", strings.Join(words, ", "))
		}
	}
}

func (w writer) siblingImports(f *file) {
	var plain, renamed []string
	if f.usesUtilities && f.module.access == "" {
		plain = []string{"_utilities"}
	} else if f.usesUtilities {
		w.importUtilities(f.module)
	}
	for local, module := range f.imports {
		if module.loader == sibling && module.target == local {
			plain = append(plain, local)
		} else if module.loader == sibling {
			renamed = append(renamed, local)
		}
	}
	if len(plain) > 0 {
		slices.Sort(plain)
		w.mentionUser(f, plain...)
		w.Line("from . import ", strings.Join(plain, ", "))
	}
	slices.Sort(renamed)
	for _, local := range renamed {
		w.mentionUser(f, local)
		w.Line("from . import ", f.imports[local].target, " as ", local)
	}
}

func (w writer) importUtilities(module *moduleNames) {
	depth := strings.Count(module.folder, "/")
	w.Line("from .", strings.Repeat(".", depth), " import _utilities")
}

// deferredImports prints each import twice: as a statement for type checkers, and as the call that a program runs.
func (w writer) deferredImports(f *file) {
	var locals []string
	for local, module := range f.imports {
		if module.loader != sibling {
			locals = append(locals, local)
		}
	}
	if len(locals) == 0 {
		return
	}
	slices.SortFunc(locals, func(a, b string) int {
		return cmp.Or(cmp.Compare(f.imports[a].target, f.imports[b].target), cmp.Compare(a, b))
	})
	w.Blank()
	w.Open("if ", f.typeChecking, ":")
	for _, local := range locals {
		w.mentionUser(f, local)
		w.Line("import ", f.imports[local].target, " as ", local)
	}
	w.Dedent()
	w.Open("else:")
	for _, local := range locals {
		module := f.imports[local]
		w.mentionUser(f, local)
		w.Line(local, " = _utilities.", string(module.loader), "(", printer.Quote(module.target), ")")
	}
	w.Dedent()
}
