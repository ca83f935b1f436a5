package main

import (
	"go/ast"
	"path"
	"slices"

	"golang.org/x/tools/go/ast/astutil"
)

// aliases are the names that a package takes from its own internal packages, each with the name of that one.
type aliases map[string]string

// followAliases returns a package's declarations, with what each alias stands for in place of the alias.
// Whatever else the internal packages declare is no part of the API.
func followAliases(folders map[string][]*ast.File, dir string) (decls []ast.Decl) {
	found := aliases{}
	for _, file := range folders[dir] {
		decls = append(decls, filter(file, func(name string, value ast.Expr) bool {
			piece := pieceOf(value)
			if piece == "" || value.(*ast.SelectorExpr).Sel.Name != name {
				return true
			}
			found[name] = piece
			return false
		})...)
	}
	for inner, files := range folders {
		for _, file := range files {
			if path.Dir(inner) == path.Join(dir, "internal") {
				decls = append(decls, filter(file, func(name string, _ ast.Expr) bool { return found[name] == path.Base(inner) })...)
			}
		}
	}
	for _, decl := range decls {
		astutil.Apply(decl, found.unqualify, nil)
	}
	return decls
}

func (a aliases) unqualify(c *astutil.Cursor) bool {
	if selector, is := c.Node().(*ast.SelectorExpr); is && pieceOf(selector) != "" && a[selector.Sel.Name] == pieceOf(selector) {
		c.Replace(selector.Sel)
	}
	return true
}

// pieceOf returns NAME for a normalised expression that names something of a package internal/NAME, and otherwise "".
func pieceOf(expr ast.Expr) string {
	if selector, is := expr.(*ast.SelectorExpr); is {
		if pkg, is := selector.X.(*ast.Ident); is && path.Base(path.Dir(pkg.Name)) == "internal" {
			return path.Base(pkg.Name)
		}
	}
	return ""
}

// filter asks of each declaration by its name, or a method by its receiver's. The value is that of a constant or an alias.
func filter(file *ast.File, keep func(name string, value ast.Expr) bool) []ast.Decl {
	return slices.DeleteFunc(slices.Clone(file.Decls), func(decl ast.Decl) bool {
		if f, isFunction := decl.(*ast.FuncDecl); isFunction {
			return f.Recv == nil && !keep(f.Name.Name, nil) || f.Recv != nil && !keep(receiverOf(f), nil)
		}
		group := decl.(*ast.GenDecl)
		group.Specs = slices.DeleteFunc(group.Specs, func(spec ast.Spec) bool { return !keep(nameAndValue(spec)) })
		return false
	})
}

func nameAndValue(spec ast.Spec) (string, ast.Expr) {
	switch spec := spec.(type) {
	case *ast.TypeSpec:
		if spec.Assign.IsValid() {
			return spec.Name.Name, spec.Type
		}
		return spec.Name.Name, nil
	case *ast.ValueSpec:
		if len(spec.Values) == 1 {
			return spec.Names[0].Name, spec.Values[0]
		}
		return spec.Names[0].Name, nil
	default:
		return "", nil
	}
}
