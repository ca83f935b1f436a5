package javasdk_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// The toolchain's build runs javadoc's own checks of comments.
func TestJavadocAcceptsAnyDescription(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	described := func(int) any { return object{"type": "string", "description": awkward.Markdown(random)} }
	resource := func(int) any { return object{"properties": numbered(200, "p%d", described)} }
	schema := write(t, "notes", object{"resources": numbered(10, "notes:index:R%d", resource)})

	toolchain.NewProject(t, "java", generate(t, schema)).MustBuild()
}
