package declarations_test

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"go/types"
	"path"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// goPackage collects what one folder exports.
type goPackage struct {
	module string
	out    *strings.Builder
}

func parseGo(t *testing.T, dir string) string {
	files := golden.Read(t, dir)
	root := ""
	for name := range files {
		if path.Base(name) == "pulumi-plugin.json" {
			root = path.Dir(name)
		}
	}
	var out strings.Builder
	for name, source := range files {
		_, isRuntime := files[path.Join(path.Dir(name), "pulumiUtilities.go")]
		if path.Ext(name) != ".go" || isRuntime {
			continue
		}
		file, err := goparser.ParseFile(token.NewFileSet(), name, source, 0)
		if err != nil {
			t.Fatal(err)
		}
		folder := strings.TrimPrefix(path.Dir(name), root)
		pkg := goPackage{module: strings.TrimPrefix(folder, "/"), out: &out}
		ast.Inspect(file, pkg.visit)
	}
	return out.String()
}

func (p goPackage) add(owner, name, signature string) {
	if token.IsExported(name) && (owner == "" || token.IsExported(owner)) {
		p.out.WriteString(api.Qualify(p.module, api.Qualify(owner, name)) + ": " + signature + "\n")
	}
}

func (p goPackage) addFunction(owner, name string, typ ast.Expr) {
	p.add(owner, name, "func "+name+strings.TrimPrefix(types.ExprString(typ), "func"))
}

func (p goPackage) visit(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.FuncDecl:
		owner := ""
		if node.Recv != nil {
			owner = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*")
		}
		p.addFunction(owner, node.Name.Name, node.Type)
		return false
	case *ast.ValueSpec:
		name := node.Names[0].Name
		p.add("", name, "const "+name+" "+types.ExprString(node.Type)+" = "+types.ExprString(node.Values[0]))
	case *ast.TypeSpec:
		p.addType(node.Name.Name, node.Type)
	}
	return true
}

func (p goPackage) addType(name string, typ ast.Expr) {
	switch typ := typ.(type) {
	case *ast.StructType:
		p.add("", name, "type "+name+" struct")
		for _, field := range typ.Fields.List {
			for _, id := range field.Names {
				p.add(name, id.Name, id.Name+" "+types.ExprString(field.Type))
			}
		}
	case *ast.InterfaceType:
		p.add("", name, "type "+name+" interface")
		for _, method := range typ.Methods.List {
			for _, id := range method.Names {
				p.addFunction(name, id.Name, method.Type)
			}
		}
	default:
		p.add("", name, "type "+name+" "+types.ExprString(typ))
	}
}
