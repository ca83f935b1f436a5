// Brings the stack up, or previews it. Each use of the SDK is one line, which starts with the name of its resource.
// So this file is not formatted: gofmt would break the long lines.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"example.com/depot/sdk/go/depot"
	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optpreview"
	p "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func attempt(name string, use func()) {
	defer func() {
		if recover() != nil {
			fmt.Fprintln(must(os.OpenFile(os.Getenv("DEPOT_REFUSALS"), os.O_APPEND|os.O_WRONLY, 0)), name)
		}
	}()
	use()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type (
	rule  = depot.BucketRuleArgs
	rules = depot.BucketRuleArray
)

func program(ctx *p.Context) error {
	ignore := p.IgnoreChanges([]string{"replicas", "tier", "zoneId"})
	replace := p.ReplaceOnChanges([]string{"replicas", "tier"})
	secret := p.ToSecret(p.String("c/")).(p.StringOutput)
	_, _, _ = ignore, replace, secret // The test takes out lines that do not compile.
	attempt("plain", func() { _ = p.StringOutput(must(depot.NewBucket(ctx, "plain", &depot.BucketArgs{Label: p.String("Plain")})).Endpoint) })
	attempt("counted", func() { must(depot.NewBucket(ctx, "counted", &depot.BucketArgs{Replicas: p.Int(3)})).Usage.Bytes() })
	attempt("single", func() { must(depot.NewBucket(ctx, "single", &depot.BucketArgs{Replicas: p.Int(1), Quota: p.String("1G")})) })
	attempt("pinned", func() { must(depot.NewBucket(ctx, "pinned", &depot.BucketArgs{ZoneId: p.String("z1"), Tier: depot.TierFree})) })
	attempt("frozen", func() { must(depot.NewBucket(ctx, "frozen", nil, ignore)) })
	attempt("fragile", func() { must(depot.NewBucket(ctx, "fragile", nil, replace)) })
	attempt("pro", func() { must(depot.NewBucket(ctx, "pro", &depot.BucketArgs{Tier: depot.TierPro, Password: p.String("hunter2")})) })
	attempt("ruled", func() { must(depot.NewBucket(ctx, "ruled", &depot.BucketArgs{Rules: rules{rule{Prefix: p.String("a/")}, rule{Prefix: p.String("b/"), Days: p.IntPtr(7)}}})) })
	attempt("hidden", func() { must(depot.NewBucket(ctx, "hidden", &depot.BucketArgs{Rules: rules{rule{Prefix: secret, Days: p.Int(9)}}})) })
	attempt("site", func() { must(depot.NewSite(ctx, "site", &depot.SiteArgs{Folder: "www"})) })
	attempt("eu", func() { must(depot.NewProvider(ctx, "eu", &depot.ProviderArgs{Region: p.String("eu"), Token: p.String("t0ken")})) })
	attempt("program", func() { _ = must(depot.GetZone(ctx, &depot.GetZoneArgs{Name: "z1"})).Capacity })
	return nil
}

func main() {
	ctx := context.Background()
	stack, err := auto.SelectStackInlineSource(ctx, "test", "mail", program, auto.WorkDir("."))
	if err == nil && os.Args[1] == "up" {
		_, err = stack.Up(ctx)
	} else if err == nil {
		_, err = stack.Preview(ctx, optpreview.Plan("plan.json"))
	}
	if err != nil {
		log.Fatal(err)
	}
}
