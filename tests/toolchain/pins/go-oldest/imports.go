// Package pins imports what SDKs and the wire program do, so that `go mod tidy` keeps those modules.
package pins

import (
	_ "github.com/blang/semver"                          // SDKs
	_ "github.com/pulumi/pulumi/sdk/v3/go/pulumi"        // SDKs
	_ "github.com/pulumi/pulumi/sdk/v3/go/pulumi/config" // SDKs
)
