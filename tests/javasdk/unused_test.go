package javasdk_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkgen/sdkgen/internal/testkit/golden"
	"github.com/sdkgen/sdkgen/tests/toolchain"
	"github.com/sdkgen/sdkgen/tests/wire"
)

// Nothing in the package fleet uses its types, and the type Ship has the token of a resource.
var fleetAndPort = golden.Tree{
	"fleet-1.0.0.json": `{
		"name": "fleet", "version": "1.0.0",
		"resources": {"fleet:index:Ship": {}},
		"types": {
			"fleet:index:Ship": {"type": "object", "properties": {"name": {"type": "string"}}},
			"fleet:index:Flag": {"type": "object", "properties": {"name": {"type": "string"}}}}}`,
	"port-1.0.0.json": `{
		"name": "port", "version": "1.0.0",
		"functions": {"port:index:hail": {"inputs": {"properties": {
			"ship": {"$ref": "/fleet/v1.0.0/schema.json#/types/fleet:index:Ship"},
			"flag": {"$ref": "/fleet/v1.0.0/schema.json#/types/fleet:index:Flag"}}}}}}`,
}

const hail = `
import com.pulumi.Pulumi;
import com.pulumi.core.Output;
import com.pulumi.fleet.inputs.Flag;
import com.pulumi.fleet.inputs.ShipArgs;
import com.pulumi.port.PortFunctions;
import com.pulumi.port.inputs.HailPlainArgs;

public class Main {
    public static void main(String[] args) {
        Pulumi.run(context -> {
            var ship = ShipArgs.builder().name("Swift").build();
            var flag = Flag.builder().name("blue").build();
            var reply = PortFunctions.hailPlain(HailPlainArgs.builder().ship(ship).flag(flag).build());
            context.export("hailed", Output.of(reply.thenApply(nothing -> true)));
        });
    }
}`

func TestAFunctionTakesTheUnusedTypesOfAnotherPackage(t *testing.T) {
	dir := t.TempDir()
	fleetAndPort.Write(t, dir)
	fleet := generate(t, filepath.Join(dir, "fleet-1.0.0.json"))
	port := toolchain.Generate(t, filepath.Join(dir, "port-1.0.0.json"), "--language", "java", "--schema-dir", dir)
	project := toolchain.NewProject(t, "java", fleet, filepath.Join(port, "java"))
	project.AddProgram("hail", hail)
	project.MustBuild()
	sent := wire.Sent(t, project.Command("hail"))
	for _, want := range []string{`args.ship.name = "Swift"`, `args.flag.name = "blue"`} {
		if !strings.Contains(sent, want) {
			t.Errorf("the program did not send %s:\n%s", want, sent)
		}
	}
}
