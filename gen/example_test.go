package gen_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/sdkgen/sdkgen/gen"
	"github.com/sdkgen/sdkgen/schema"
)

func ExampleSDK() {
	out, err := os.MkdirTemp("", "sdk")
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	pkg, err := schema.Load(ctx, "../examples/orchard/schema.json", schema.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(out)

	// The first run writes the SDK, so the second finds nothing to do.
	for range 2 {
		result, err := gen.SDK(ctx, pkg, gen.Options{Languages: []string{"nodejs"}, Out: out})
		if err != nil {
			fmt.Println(err)
			return
		}
		for _, folder := range result.Folders {
			fmt.Println(folder.Name, "was up to date:", folder.UpToDate())
		}
	}
	// Output:
	// nodejs was up to date: false
	// nodejs was up to date: true
}
