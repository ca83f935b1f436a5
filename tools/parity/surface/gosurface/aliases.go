package main

import (
	"go/ast"
	"path"
	"slices"

	"golang.org/x/tools/go/ast/astutil"
)

// aliases maps each name that a package takes from one of its internal packages to that internal package's name.
type aliases map[string]string

// followAliases returns a package's declarations, with what each alias stands for in place of the alias.
// Whatever else the internal packages declare is no part of the API.
func followAliases(folders map[string][]*ast.File, dir string) (decls []ast.Decl) {
	found := aliases{}
	for _, file := range folders[dir] {
		decls = append(decls, filter(file, func(name string, value ast.Expr) bool {
			piece := internalPackageOf(value)
			if piece == "" || value.(*ast.SelectorExpr).Sel.Name != name {
				return true
			}
			found[name] = piece
			return false
		})...)
	}
	for inner, files := range folders {
		if path.Dir(inner) != path.Join(dir, "internal") {
			continue
		}
		isAliased := func(name string, _ ast.Expr) bool { return found[name] == path.Base(inner) }
		for _, file := range files {
			decls = append(decls, filter(file, isAliased)...)
		}
	}
	for _, decl := range decls {
		astutil.Apply(decl, found.unqualify, nil)
	}
	return decls
}

// unqualify turns a reference into an internal package, such as part1.Gate, into the alias Gate.
func (a aliases) unqualify(c *astutil.Cursor) bool {
	selector, isSelector := c.Node().(*ast.SelectorExpr)
	if !isSelector {
		return true
	}
	piece := internalPackageOf(selector)
	if piece != "" && a[selector.Sel.Name] == piece {
		c.Replace(selector.Sel)
	}
	return true
}

// internalPackageOf returns NAME if a normalised expression refers to a package internal/NAME, and otherwise "".
func internalPackageOf(expr ast.Expr) string {
	if selector, is := expr.(*ast.SelectorExpr); is {
		if pkg, is := selector.X.(*ast.Ident); is && path.Base(path.Dir(pkg.Name)) == "internal" {
			return path.Base(pkg.Name)
		}
	}
	return ""
}

// filter returns the declarations of a file that keep accepts. For a method, keep gets the name of the receiver's type.
// The value is what a constant or an alias stands for, and is nil for other declarations.
func filter(file *ast.File, keep func(name string, value ast.Expr) bool) []ast.Decl {
	return slices.DeleteFunc(slices.Clone(file.Decls), func(decl ast.Decl) bool {
		if f, isFunction := decl.(*ast.FuncDecl); isFunction {
			if f.Recv != nil {
				return !keep(receiverOf(f), nil)
			}
			return !keep(f.Name.Name, nil)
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
