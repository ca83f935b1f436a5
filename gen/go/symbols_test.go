package golang_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/symbol"
	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
)

// The change report and the docs trust the symbols, so they are held against the printed code.
func TestSymbolsAreWhatTheCodeDeclares(t *testing.T) {
	for seed := range uint64(4) {
		schema := awkward.Schema(seed)
		sdk, _ := planned(t, schema, plan.Options{})
		listed, roles := map[string]string{}, map[[2]any]bool{}
		for s := range sdk.Symbols() {
			if key := [2]any{s.Of, s.Role}; roles[key] {
				t.Errorf("seed %d: %s has two symbols in the role %s", seed, s.Of.Label(), s.Role)
			} else {
				roles[key] = true
			}
			switch s.Kind {
			case symbol.Package:
			case symbol.Field, symbol.Function:
				listed[s.Qualified()] = s.Signature
			default:
				listed[s.Qualified()] = ""
			}
		}
		declared := map[string]string{}
		for name, source := range generate(t, schema, plan.Options{}) {
			_, module, _ := strings.Cut(path.Dir(name), "/")
			if strings.HasSuffix(name, ".go") && module != "internal" {
				declare(t, declared, module, source)
			}
		}
		if diff := cmp.Diff(declared, listed); diff != "" {
			t.Errorf("seed %d (-declared +listed):\n%s", seed, diff)
		}
	}
}

// declare adds what a file exports, but for the methods that every Input and Output has.
func declare(t *testing.T, declared map[string]string, module, source string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	add := func(owner, name, signature string) {
		if s := (symbol.Symbol{Module: module, Owner: owner, Name: name}); token.IsExported(s.Local()) {
			declared[s.Qualified()] = signature
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			owner, name := "", node.Name.Name
			if node.Recv != nil {
				owner = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*")
			}
			if owner == "" || !isPlumbing(node) {
				add(owner, name, "func "+name+strings.TrimPrefix(types.ExprString(node.Type), "func"))
			}
			return false
		case *ast.ValueSpec:
			add("", node.Names[0].Name, "")
		case *ast.TypeSpec:
			add("", node.Name.Name, "")
			if record, ok := node.Type.(*ast.StructType); ok {
				for _, field := range record.Fields.List {
					for _, name := range field.Names {
						add(node.Name.Name, name.Name, name.Name+" "+types.ExprString(field.Type))
					}
				}
			}
		}
		return true
	})
}

func isPlumbing(method *ast.FuncDecl) bool {
	name, result := method.Name.Name, types.ExprString(method.Type.Results.List[0].Type)
	owner := types.ExprString(method.Recv.List[0].Type)
	return name == "ElementType" || name == "ToOutput" || name == "Elem" && strings.Contains(owner, "Ptr") ||
		strings.HasSuffix(name, "Index") && method.Type.Params.NumFields() == 1 && strings.HasSuffix(owner, "Output") ||
		strings.TrimSuffix(name, "WithContext") == "To"+strings.TrimPrefix(result, "pulumi.")
}
