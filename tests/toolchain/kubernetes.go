package toolchain

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// AddKubernetesBase adds the base class that a provider writes by hand for a C# SDK with kubernetes20 compatibility.
// It leaves any other SDK alone.
func AddKubernetesBase(t testing.TB, sdk string) {
	t.Helper()
	const source = `namespace %s;

/// <summary>The provider writes this.</summary>
public abstract class KubernetesResource : global::Pulumi.CustomResource
{
    private protected KubernetesResource(
        string type, string name, global::Pulumi.ResourceArgs? args, global::Pulumi.CustomResourceOptions? options)
        : base(type, name, args, options) { }
}
`
	for path, content := range golden.Read(t, sdk) {
		if filepath.Ext(path) == ".cs" && strings.Contains(content, " : KubernetesResource\n") {
			namespace := readCsproj(t, sdk).name
			write(t, filepath.Join(sdk, "KubernetesResource.cs"), fmt.Sprintf(source, namespace))
			return
		}
	}
}
