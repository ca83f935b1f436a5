// Command runner runs the programs that are named on the command line, with mocks for the engine.
// The test fills in the two lists.
package main

import (
	"fmt"
	"os"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	// imports
)

var programs = map[string]pulumi.RunFunc{
	// programs
}

type mocks struct{}

func (mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return args.Name, args.Inputs, nil
}

func (mocks) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) {
	return resource.PropertyMap{}, nil
}

func main() {
	for _, name := range os.Args[1:] {
		if err := pulumi.RunErr(programs[name], pulumi.WithMocks("project", "stack", mocks{})); err != nil {
			fmt.Printf("%s: %q\n", name, err)
		} else {
			fmt.Printf("%s: ok\n", name)
		}
	}
}
