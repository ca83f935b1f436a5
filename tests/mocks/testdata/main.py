import asyncio
import json
from typing import Any

import pottery_kiln as kiln
import pulumi
import pulumi_bakery as bakery
import pulumi_clock as clock
import pulumi_garden as garden
import pulumi_harbor as harbor
import pulumi_hedge as hedge
import pulumi_ledger as ledger
import pulumi_odd_jobs as odd_jobs


async def awkward() -> list[Any]:
    test = odd_jobs.Test
    given = odd_jobs.PartArgs(row_count_=1, row_count=2, element_type="e")
    lamp = odd_jobs.Lamp("lamp", get_provider="g", constructor="c", opts_="o", lambda_="l", test=test.QUOTED, part=given)
    # A child asks its parent for a provider, with the method that an output must not hide.
    await odd_jobs.LampArgs("args", pulumi.ResourceOptions(parent=lamp)).urn.future()
    await odd_jobs.import_.Load_test("load").urn.future()
    outputs = [lamp.get_provider_, lamp.constructor, lamp.opts, lamp.lambda_]
    nested = [lamp.part.row_count_, lamp.part.row_count, lamp.part.element_type]
    members = [test.LESS, test.LESS_EQUAL, test.EMPTY, test.A_B, test.A_B_, test.TEST_2X]
    return [*outputs, *nested, odd_jobs.delete(class_="k").from_, *members]


async def bridged() -> list[Any]:
    berth = harbor.dock.Berth("berth", boat_name="Wren", size={"max_length": 9.5})
    found = harbor.dock.get_berth_output(boat_name=berth.boat_name, filters=[{"values": ["deep"]}])
    return [berth.size.max_length, found.id, harbor.config.port]


async def components() -> list[Any]:
    shop = bakery.Shop("shop", oven=bakery.Oven("oven"), hours=bakery.HoursArgs(opens_at=6), loaves=["rye"])
    return [shop.address, bakery.price("rye", 2)]


async def generics() -> list[Any]:
    return [clock.Alarm("alarm", label="wake").label]


async def native() -> list[Any]:
    v1 = kiln.firing.v1
    first_stage = v1.StageArgs(peak=v1.Cone.CONE_10, next=v1.StageArgs(peak=v1.Cone.LOW))
    firing = v1.Firing("firing", fuel=kiln.Fuel.KILN_GAS, first_stage=first_stage, venting=v1.Venting.SHUT)
    return [firing.first_stage.next.peak]


async def parameterized() -> list[Any]:
    await ledger.Entry("entry", amount=2.5).urn.future()
    return [ledger.get_balance().amount]


async def references() -> list[Any]:
    row = hedge.Row("row", bed=garden.beds.Bed("bed"), soil=garden.beds.SoilArgs(), sun=garden.Sun.SHADE)
    return [row.soil.acidity, row.sun]


COMPUTED: dict[str, dict[str, Any]] = {
    "odd-jobs:index:delete": {"from": "afar"},
    "harbor:dock/getBerth:getBerth": {"id": "berth-1"},
    "bakery:index:Shop": {"address": "1 Mill Lane"},
    "bakery:index:price": {"result": 4.5},
    "ledger:index:getBalance": {"amount": 12.5},
}


class Mocks(pulumi.runtime.Mocks):
    sent: dict[str, Any]

    def new_resource(self, args: pulumi.runtime.MockResourceArgs) -> Any:
        self.sent[args.typ] = args.inputs
        return args.name, {**args.inputs, **COMPUTED.get(args.typ, {})}

    def call(self, args: pulumi.runtime.MockCallArgs) -> Any:
        self.sent[args.token] = args.args
        return COMPUTED[args.token]


async def main() -> None:
    mocks, report = Mocks(), dict[str, Any]()
    pulumi.runtime.set_mocks(mocks)
    for case in [awkward, bridged, components, generics, native, parameterized, references]:
        mocks.sent = report[case.__name__] = {}
        mocks.sent["seen"] = await pulumi.Output.all(*await case()).future()
    print(json.dumps(report, default=lambda resource: resource.pulumi_resource_type))


asyncio.run(main())
