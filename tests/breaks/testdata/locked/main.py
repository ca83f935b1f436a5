import pulumi_shop as shop

bucket: shop.Bucket = shop.Bucket("bucket", None, None, "k", 3)
found: shop.Bucket = shop.Bucket.get("found", "b-1")
shop.Shelf("shelf", shop.ShelfArgs(rule=shop.RuleArgs(days=7)))
shop.Kit("kit").open(code="1234")

fee = shop.StatsArgs(count=1)
unset = shop.outputs.Stats()
shop.Meter("meter", None, None, bucket.size.apply(lambda size: str(int(size or 0))), "kWh")
shop.get_zone("example", None)

try:
    shop.Meter("refused", None, [fee])  # type: ignore[call-overload]
except TypeError as error:
    assert "removed" in str(error)
else:
    raise AssertionError("an argument for a removed input was taken")
