"""Each part returns what it read back, which reaches the monitor as the stack's outputs."""

import asyncio
import os
from collections.abc import Callable
from typing import Any

import pulumi
import pulumi_addon as addon  # later runtime
import pulumi_bridged as bridged
import pulumi_cluster as cluster
import pulumi_courier as courier
import pulumi_depot as depot
import pulumi_tenant as tenant  # later runtime
from pulumi.runtime.stack import run_in_stack

Seen = dict[str, Any]


def failure(attempt: Callable[[], object]) -> str:
    try:
        attempt()
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return "none"


def typed(value: object) -> str:
    """Spells a value so that its class shows: an enum is no string, and 2 is not 2.0."""
    return f"{type(value).__name__} {value!r}"


def describe_size(size: Any) -> Seen:
    lining = size.inner_lining
    return {
        "class": type(size).__name__,
        "keys": sorted(size) if isinstance(size, dict) else "no dict",
        "width": typed(size.width_cm),
        "height": typed(size.height_cm),
        "lining": lining and [typed(lining.made_of), typed(lining.layer_count), typed(lining.from_)],
    }


def full_crate() -> depot.Crate:
    lining = depot.LiningArgs(made_of=depot.Material.PINE, supplier_code="S-9", from_="yard")
    return depot.Crate(
        "full",
        display_name="Full",
        item_count=12,
        fragile=True,
        lock_code="1234",
        lock_pin=77,
        material=depot.Material.STEEL,
        priority=depot.Priority.URGENT,
        tolerance=depot.Tolerance.TIGHT,
        outer_size=depot.SizeArgs(width_cm=40.5, inner_lining=lining),
        trays=[{"width_cm": 1, "inner_lining": {"from_": "dict"}}, pulumi.Output.from_input(depot.SizeArgs(width_cm=2))],
        linings_by_name={"top_sheet": {"layer_count": 2}},
        labels={"camelKey": "a", "snake_key": "b"},
        extra_data={"keep_this": [1, {"andThis": True}]},
        route=depot.ByRoadArgs(mode="road", plate_number="AB 12"),
        manifest=pulumi.StringAsset("12 pears"),
        paperwork=pulumi.AssetArchive({"note.txt": pulumi.StringAsset("signed")}),
        ip_v4_address="192.0.2.1",
        snake_name="hiss",
        lambda_="keyword",
    )


def explicit_provider() -> depot.Provider:
    return depot.Provider(
        "explicit",
        region="south",
        api_key="key",
        max_retries=0,
        verify_tls=False,
        backoff=0.5,
        mirrors=["a", "b"],
        headers={"X-Token": "t"},
        material=depot.Material.PINE,
        priority=depot.Priority.URGENT,
        proxy=depot.ProxyArgs(host_name="gate"),
    )


def resources() -> Seen:
    full, provider = full_crate(), explicit_provider()
    zeroes = depot.CrateArgs(display_name="", item_count=0, fragile=False, lock_code="", lock_pin=0, trays=[], labels={})
    zeroes.priority = depot.Priority.NONE
    empty = depot.Crate("empty", zeroes)
    options = pulumi.ResourceOptions(
        provider=provider,
        version="9.9.9",
        plugin_download_url="https://example.com/mirror",
        aliases=[pulumi.Alias(name="former")],
        additional_secret_outputs=["serial_number"],
        replace_on_changes=["item_count"],
        protect=True,
    )
    wrong_constant: Any = "v1"
    depot.Crate("options", options, display_name=full.serial_number, lock_code=full.master_key, api_version=wrong_constant)
    wire_names: Any = {"widthCm": 1, "innerLining": {"layerCount": 2}}
    depot.Crate("dicts", display_name="Dicts", outer_size=wire_names, route={"mode": "sea", "vessel_name": "Tern"})
    depot.Crate("passed-on", display_name="Passed on", outer_size=full.measured_size)
    depot.Pallet("deprecated")
    found = depot.Crate.get("found", "crate-7", display_name="Found", lock_code="4321", outer_size={"width_cm": 7})
    depot.cold.storage.Freezer.get("stateless", "freezer-7")
    return {
        "scalars": [full.id, full.api_version, full.item_count.apply(typed), full.lock_code, full.master_key],
        "enums": [full.material.apply(typed), full.priority.apply(typed), full.tolerance.apply(typed)],
        "measuredSize": full.measured_size.apply(describe_size),
        "subscripts": full.measured_size.apply(lambda size: [size["width_cm"], size.get("width_cm"), size.get("widthCm")]),
        "lifted": full.measured_size.inner_lining.layer_count,
        "trays": full.trays.apply(lambda trays: [describe_size(tray) for tray in trays or []]),
        "maps": [full.linings_by_name["top_sheet"].layer_count, full.labels, full.extra_data],
        "manifest": full.manifest,
        "names": [full.ip_v4_address, full.snake_name, full.lambda_],
        "unset": empty.outer_size.apply(typed),
        "provider": [provider.region, provider.api_key],
        "found": [found.id, found.display_name, found.serial_number, found.master_key],
        # later runtime: begin
        "exists": [
            depot.Crate.exists("crate-8", pulumi.ResourceOptions(provider=provider), outer_size=depot.SizeArgs(width_cm=8)),
            depot.Crate.exists("gone", outer_size={"width_cm": 9}),
        ],
        # later runtime: end
        "missing": failure(lambda: depot.Crate("incomplete")),
        "noOptions": failure(lambda: depot.Crate("unoptioned", display_name="U", opts=wrong_constant)),
        "inputsWithID": failure(lambda: depot.Crate("both", display_name="B", opts=pulumi.ResourceOptions(id="crate-9"))),
    }


def functions() -> Seen:
    crate = depot.Crate("source", display_name="Source")
    provider = pulumi.InvokeOutputOptions(provider=depot.Provider("explicit"))
    depot.ping(host_name="gate", opts=pulumi.InvokeOptions(version="9.9.9"))
    min_size = depot.Size(width_cm=5, inner_lining=depot.Lining(layer_count=1))
    plain = depot.find_crates(name_prefix="plain", access_token="t", material=depot.Material.STEEL, min_size=min_size)
    output = depot.find_crates_output(name_prefix=crate.serial_number, min_size={"width_cm": 5}, opts=provider)

    async def awaited() -> str:
        return typed((await depot.quote(1, "awaited")).price_cents)

    return {
        "plain": [typed(plain.total_count), typed(plain.common_material), typed(plain.next_page), plain.counts_by_region],
        "sizes": [describe_size(size) for size in [plain.largest_size, *plain.all_sizes]],
        "output": [output.largest_size.apply(describe_size), output.apply(lambda result: type(result).__name__)],
        "fromSecret": depot.find_crates_output(name_prefix=crate.master_key).total_count,
        "secret": [depot.get_credentials().session_key, depot.get_credentials_output().session_key],
        "multiArgument": [depot.quote(2.5, "north").price_cents, depot.quote_output(3, crate.serial_number, True).price_cents],
        "awaited": pulumi.Output.from_input(awaited()),
        "scalar": [depot.volume(side_cm=2.5), depot.volume_output(side_cm=3)],  # later runtime
        "list": [depot.list_regions(), depot.list_regions_output()],  # later runtime
    }


def components() -> Seen:
    operator = depot.Provider("operator", region="south")
    crate = depot.Crate("first", display_name="First", opts=pulumi.ResourceOptions(provider=operator))
    warehouse = depot.Warehouse(
        "main",
        bay_count=2,
        bay_names=["A", crate.serial_number],
        gate_code="open",
        door_size={"width_cm": 200},
        first_crate=crate,
        operator=operator,
        opts=pulumi.ResourceOptions(providers=[operator]),
    )
    reserved = warehouse.reserve(customer_name=crate.serial_number, voucher_code="V", needed_size=depot.SizeArgs(width_cm=9))
    warehouse.sweep()
    return {
        "outputs": [warehouse.street_address, warehouse.gate_code],
        "firstCrate": warehouse.first_crate.apply(lambda r: [type(r).__name__, r.serial_number, r.measured_size.width_cm]),
        "operator": warehouse.operator.apply(lambda r: [type(r).__name__, r.region]),
        "crane": warehouse.crane.apply(lambda r: [type(r).__name__, r.id, r.reach_metres]),
        "reserved": [reserved.bay_name, reserved.bay_size.apply(describe_size)],
        "plain": [typed(warehouse.free_bays()), warehouse.summary().owner_name, warehouse.main_crane().reach_metres],
        "ofCustomResource": crate.weigh().weight_kg,
        "ofProvider": operator.who_am_i().user_name,
    }


def packages() -> Seen:
    delivery = courier.Delivery(
        "delivery",
        crate=depot.Crate("parcel", display_name="Parcel"),
        van_size={"width_cm": 180, "inner_lining": {"layer_count": 1}},
        van_climate=depot.ClimateArgs(alarm=depot.AlarmArgs()),
        wrapping=depot.Material.PINE,
    )
    rules: Any = [{"from_port": 443, "cidr_blocks": ["192.0.2.0/24"]}, bridged.net.FirewallRuleArgs(from_port=80)]
    firewall = bridged.net.Firewall("firewall", ingress_rules=rules, shared_key="psk")
    read = bridged.net.Firewall.get("read", "firewall-7", ingress_rules=[{"from_port": 22}])
    found = bridged.net.get_firewall(filters=[bridged.net.GetFirewallFilterArgs(tag_name="edge"), {"tag_name": "dict"}])
    job = cluster.apps.v1.Job("job", spec={"backoff_limit": 4, "x_keep_fields": True})
    return {
        "courier": [delivery.crate.serial_number, delivery.van_size.apply(describe_size), delivery.wrapping.apply(typed)],
        "lifted": delivery.track(),
        "bridged": [firewall.ingress_rules[0].cidr_blocks, read.self_link, found.zone.domain_name],
        "filters": [[type(each).__name__, each.tag_name] for each in found.filters or []],
        "cluster": [job.api_version, job.spec.backoff_limit, job.spec.x_keep_fields],
        **parameterized(),  # later runtime
    }


# later runtime: begin
def parameterized() -> Seen:
    provider = tenant.Provider("landlord", seat_count=3)
    lease = tenant.Lease("lease", month_count=12, opts=pulumi.ResourceOptions(provider=provider))
    tenant.Building("building")
    tenant.Lease.get("old-lease", "lease-7")
    return {
        "tenant": [lease.month_count, lease.renew().end_date, tenant.Lease.exists("lease-8")],
        "rent": [tenant.get_rent(unit_name="1a").amount_due, tenant.get_rent_output(unit_name="2b").amount_due],
        "addon": [addon.Sticker("sticker", printed_text="up").printed_text, addon.get_ink().level_percent],
    }


# later runtime: end
def preview() -> Seen:
    crate = depot.Crate("planned", display_name="Planned")
    serial, width = crate.serial_number, crate.measured_size.width_cm
    depot.Crate("dependent", display_name=serial, lock_code=serial, outer_size={"width_cm": width})
    depot.cold.storage.Freezer("freezer", shelf_count=1, region=serial, climate=depot.ClimateArgs(target_celsius=width))
    depot.Provider("provider", backoff=width, mirrors=[serial])
    warehouse = depot.Warehouse("warehouse", bay_count=1, door_size={"width_cm": width}, first_crate=crate)
    return {
        "known": crate.display_name,
        "unknown": [crate.id, serial, crate.master_key, width, warehouse.street_address],
        "invoke": [
            depot.find_crates_output(name_prefix=serial).total_count,
            depot.volume_output(side_cm=width),  # later runtime
        ],
        "call": warehouse.reserve(customer_name=serial).bay_name,
        "plainCallFails": failure(warehouse.free_bays) != "none",
    }


def defaults() -> Seen:
    storage = depot.cold.storage
    depot.Provider("provider")
    depot.Provider("provider-args", depot.ProviderArgs())
    storage.Freezer("unset", shelf_count=1)
    storage.Freezer("unset-args", storage.FreezerArgs(shelf_count=1))
    climate = depot.ClimateArgs(alarm=depot.AlarmArgs())
    nested = storage.Freezer("nested", shelf_count=1, climate=climate, plain_climate=climate, zones=[depot.ClimateArgs()])
    storage.Freezer("dicts", shelf_count=1, climate={"alarm": {}})
    zeroes = depot.ClimateArgs(target_celsius=0, alarm=depot.AlarmArgs(audible=False, priority=depot.Priority.NONE))
    storage.Freezer("given", region="", shelf_count=0, locked=False, drift=0, door_code="9", plain_limit=0, climate=zeroes)
    forecast = storage.forecast(climate=depot.Climate(alarm=depot.Alarm()))
    names = ["region", "api_key", "max_retries", "verify_tls", "backoff", "mirrors", "proxy"]
    return {
        "config": {name: typed(getattr(depot.config, name)) for name in names},
        "climate": [nested.climate.target_celsius, nested.climate.alarm.priority.apply(typed)],
        "forecast": [typed(forecast.confidence), typed(forecast.expected.target_celsius), typed(forecast.expected.kind)],
        "forecastOutput": storage.forecast_output(climate={"target_celsius": 1}).confidence.apply(typed),
        "requiredWithDefault": failure(lambda: storage.Freezer("bare")),
    }


def export_all() -> None:
    for name, value in globals()[os.environ["PART"]]().items():
        pulumi.export(name, value)


async def main() -> None:
    """Does what the language host does."""
    project, stack, monitor = (os.environ["PULUMI_" + name] for name in ["PROJECT", "STACK", "MONITOR"])
    dry_run = os.environ["PULUMI_DRY_RUN"] == "true"
    pulumi.runtime.configure(pulumi.runtime.Settings(project, stack, monitor=monitor, engine=monitor, dry_run=dry_run))
    await run_in_stack(export_all)


asyncio.run(main())
