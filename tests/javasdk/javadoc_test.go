package javasdk_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/awkward"
	"github.com/sdkgen/sdkgen/tests/toolchain"
)

// The build has javadoc's own checks of comments.
func TestJavadocAcceptsAnyDescription(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	described := func(int) any { return object{"type": "string", "description": awkward.Markdown(random)} }
	resources := numbered(10, "notes:index:R%d", func(int) any { return object{"properties": numbered(200, "p%d", described)} })

	toolchain.NewProject(t, "java", generate(t, write(t, "notes", object{"resources": resources}))).MustBuild()
}
