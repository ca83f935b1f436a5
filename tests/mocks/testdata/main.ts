import * as garden from "@example/garden";
import * as kiln from "@pottery/kiln";
import * as bakery from "@pulumi/bakery";
import * as clock from "@pulumi/clock";
import * as harbor from "@pulumi/harbor";
import * as hedge from "@pulumi/hedge";
import * as ledger from "@pulumi/ledger";
import * as oddJobs from "@pulumi/odd-jobs";
import * as pulumi from "@pulumi/pulumi";

const cases: Record<string, () => Promise<unknown[]>> = {
    async awkward() {
        const { Test } = oddJobs;
        const lamp = new oddJobs.Lamp("lamp", {
            getProvider: "g", constructor: "c", opts: "o", lambda: "l", test: Test.Quoted,
            part: { rowCount: 1, row_count: 2, elementType: "e" },
        });
        // A child asks its parent for a provider, with the method that an output must not hide.
        const children = [new oddJobs.LampArgs("args", {}, { parent: lamp }), new oddJobs._import.Load_test("load")];
        await Promise.all(children.map((child) => settled(child.urn)));
        return [
            lamp.getProvider_, lamp.constructor_, lamp.opts, lamp.lambda,
            lamp.part.apply((part) => part?.rowCount), lamp.part.apply((part) => part?.row_count),
            lamp.part.apply((part) => part?.elementType), (await oddJobs.delete_({ class: "k" })).from,
            Test.Less, Test.LessEqual, Test.Empty, Test.A_b, Test.A_b_, Test.Test_2x,
        ];
    },
    async bridged() {
        const berth = new harbor.dock.Berth("berth", { boatName: "Wren", size: { maxLength: 9.5 } });
        const found = harbor.dock.getBerthOutput({ boatName: berth.boatName, filters: [{ values: ["deep"] }] });
        return [berth.size.apply((size) => size?.maxLength), found.id, harbor.config.port];
    },
    async components() {
        const shop = new bakery.Shop("shop", { oven: new bakery.Oven("oven"), hours: { opensAt: 6 }, loaves: ["rye"] });
        return [shop.address, bakery.price("rye", 2)];
    },
    async generics() {
        return [new clock.Alarm("alarm", { label: "wake" }).label];
    },
    async native() {
        const { Cone, Firing, Venting } = kiln.firing.v1;
        const firstStage = { peak: Cone.Cone_10, next: { peak: Cone.Low } };
        const firing = new Firing("firing", { fuel: kiln.Fuel.Kiln_Gas, firstStage, venting: Venting.Shut });
        return [firing.firstStage.apply((stage) => stage?.next?.peak)];
    },
    async parameterized() {
        await settled(new ledger.Entry("entry", { amount: 2.5 }).urn);
        return [(await ledger.getBalance()).amount];
    },
    async references() {
        const row = new hedge.Row("row", { bed: new garden.beds.Bed("bed"), soil: {}, sun: garden.Sun.Shade });
        return [row.soil.apply((soil) => soil?.acidity), row.sun];
    },
};

const computed: Record<string, object> = {
    "odd-jobs:index:delete": { from: "afar" },
    "harbor:dock/getBerth:getBerth": { id: "berth-1" },
    "bakery:index:Shop": { address: "1 Mill Lane" },
    "bakery:index:price": { result: 4.5 },
    "ledger:index:getBalance": { amount: 12.5 },
};

function settled(value: unknown): Promise<unknown> {
    return new Promise((resolve) => pulumi.output<any>(value).apply(resolve));
}

async function main(): Promise<void> {
    const report: Record<string, Record<string, unknown>> = {};
    let sent: Record<string, unknown>;
    await pulumi.runtime.setMocks({
        newResource: ({ type, name, inputs }) => {
            sent[type] = inputs;
            return { id: name, state: { ...inputs, ...computed[type] } };
        },
        call: ({ token, inputs }) => {
            sent[token] = inputs;
            return computed[token];
        },
    });
    for (const [name, run] of Object.entries(cases)) {
        sent = report[name] = {};
        sent.seen = await settled(await run());
    }
    console.log(JSON.stringify(report, (_, value) => value?.__pulumiType ?? value));
}

main();
