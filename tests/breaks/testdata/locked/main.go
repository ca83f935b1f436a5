package main

import (
	"strconv"

	"example.com/shop/sdk/go/shop"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

var (
	_ shop.StatsArrayInput = shop.StatsArray{shop.StatsArgs{Count: pulumi.IntPtr(1)}}
	_                      = shop.Stats{Count: nil}
)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error {
		bucket := must(shop.NewBucket(ctx, "bucket", &shop.BucketArgs{Key: pulumi.String("k"), Size: pulumi.Int(3)}))
		must(shop.GetBucket(ctx, "found", pulumi.ID("b-1"), nil))
		var _ shop.BucketArrayOutput = shop.BucketArray{bucket.ToBucketOutput()}.ToBucketArrayOutput()
		must(shop.NewShelf(ctx, "shelf", &shop.ShelfArgs{Rule: shop.RuleArgs{Days: pulumi.Int(7)}}))
		kit := must(shop.NewKit(ctx, "kit", nil))
		var _ shop.KitOpenResultOutput = must(kit.Open(ctx, &shop.KitOpenArgs{Code: pulumi.String("1234")}))

		label := bucket.Size.ApplyT(func(size *int) string { return strconv.Itoa(*size) }).(pulumi.StringOutput)
		meter := must(shop.NewMeter(ctx, "meter", &shop.MeterArgs{Label: label, Unit: pulumi.String("kWh")}))
		var _ shop.StatsPtrOutput = meter.Stats
		var _ *int = must(shop.GetZone(ctx, &shop.GetZoneArgs{Name: pulumi.StringRef("example")})).Ttl
		return nil
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
