import * as pulumi from "@pulumi/pulumi";
import * as shop from "@pulumi/shop";

const args: shop.BucketArgs = { key: "k", size: 3 };
const bucket: shop.Bucket = new shop.Bucket("bucket", args);
const found: shop.Bucket = shop.Bucket.get("found", "b-1");
const size: pulumi.Output<number | undefined> = bucket.size;
new shop.Shelf("shelf", { rule: { days: 7 } });
const opening: shop.Kit.OpenArgs = { code: "1234" };
new shop.Kit("kit").open(opening);

const fee: shop.types.input.StatsArgs = { count: 1 };
const unset: shop.types.output.Stats = {};
new shop.Meter("meter", { label: size.apply(String), unit: "kWh" });
shop.getZone({ name: "example" });
void [found, fee, unset];
