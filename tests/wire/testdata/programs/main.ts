// Each part returns what it read back, which reaches the monitor as the stack's outputs.

import * as addon from "@pulumi/addon"; // later runtime
import * as bridged from "@pulumi/bridged";
import * as cluster from "@pulumi/cluster";
import * as courier from "@pulumi/courier";
import * as depot from "@pulumi/depot";
import * as pulumi from "@pulumi/pulumi";
import * as tenant from "@pulumi/tenant"; // later runtime

type Seen = Record<string, unknown>;

function failure(attempt: () => unknown): string {
    try {
        attempt();
        return "none";
    } catch (error) {
        return (error as Error).message;
    }
}

function fullCrate(): depot.Crate {
    return new depot.Crate("full", {
        displayName: "Full",
        itemCount: 12,
        fragile: true,
        lockCode: "1234",
        lockPin: 77,
        material: depot.Material.Steel,
        priority: depot.Priority.Urgent,
        tolerance: depot.Tolerance.Tight,
        outerSize: { widthCm: 40.5, innerLining: { madeOf: depot.Material.Pine, supplierCode: "S-9", from: "yard" } },
        trays: [{ widthCm: 1 }, pulumi.output({ widthCm: 2, heightCm: 3 })],
        liningsByName: { top_sheet: { layerCount: 2 } },
        labels: { camelKey: "a", snake_key: "b" },
        extraData: { keep_this: [1, { andThis: true }] },
        route: { mode: "road", plateNumber: "AB 12" },
        manifest: new pulumi.asset.StringAsset("12 pears"),
        paperwork: new pulumi.asset.AssetArchive({ "note.txt": new pulumi.asset.StringAsset("signed") }),
        ipV4Address: "192.0.2.1",
        snake_name: "hiss",
        lambda: "keyword",
    });
}

async function resources(): Promise<Seen> {
    const full = fullCrate();
    const empty = new depot.Crate("empty", {
        displayName: "", itemCount: 0, fragile: false, lockCode: "", lockPin: 0, priority: depot.Priority.None, trays: [], labels: {},
    });
    const provider = new depot.Provider("explicit", {
        region: "south", apiKey: "key", maxRetries: 0, verifyTLS: false, backoff: 0.5, mirrors: ["a", "b"],
        headers: { "X-Token": "t" }, material: depot.Material.Pine, priority: depot.Priority.Urgent, proxy: { hostName: "gate" },
    });
    new depot.Crate("options", { displayName: full.serialNumber, lockCode: full.masterKey, apiVersion: "v1" as "v2" }, {
        provider, version: "9.9.9", pluginDownloadURL: "https://example.com/mirror", aliases: [{ name: "former" }],
        additionalSecretOutputs: ["serialNumber"], replaceOnChanges: ["itemCount"], protect: true,
    });
    new depot.Pallet("deprecated");
    const found = depot.Crate.get("found", "crate-7", { displayName: "Found", lockCode: "4321", outerSize: { widthCm: 7 } });
    depot.cold.storage.Freezer.get("stateless", "freezer-7");
    return {
        full: {
            id: full.id, apiVersion: full.apiVersion, itemCount: full.itemCount, lockCode: full.lockCode, masterKey: full.masterKey,
            material: full.material, priority: full.priority, tolerance: full.tolerance, measuredSize: full.measuredSize,
            trays: full.trays, liningsByName: full.liningsByName, labels: full.labels, extraData: full.extraData,
            manifest: full.manifest, names: [full.ipV4Address, full.snake_name, full.lambda],
        },
        unsetIsUndefined: empty.outerSize.apply((size) => size === undefined),
        provider: [provider.region, provider.apiKey],
        found: [found.id, found.displayName, found.serialNumber, found.masterKey],
        exists: [depot.Crate.exists("crate-8", { outerSize: { widthCm: 8 } }, { provider }), depot.Crate.exists("gone")], // later runtime
        isInstance: [depot.Crate.isInstance(full), depot.Crate.isInstance(provider), depot.Provider.isInstance(provider)],
        missing: failure(() => new depot.Crate("incomplete", {} as depot.CrateArgs)),
    };
}

async function functions(): Promise<Seen> {
    const crate = new depot.Crate("source", { displayName: "Source" });
    const provider = new depot.Provider("explicit");
    const minSize = { widthCm: 5, innerLining: { layerCount: 1 } };
    await depot.ping({ hostName: "gate" }, { version: "9.9.9" });
    return {
        plain: await depot.findCrates({ namePrefix: "plain", accessToken: "t", material: depot.Material.Steel, minSize }),
        output: depot.findCratesOutput({ namePrefix: crate.serialNumber, minSize }, { provider }).largestSize.widthCm,
        fromSecret: depot.findCratesOutput({ namePrefix: crate.masterKey }).totalCount,
        secret: [(await depot.getCredentials()).sessionKey, depot.getCredentialsOutput().sessionKey],
        multiArgument: [(await depot.quote(2.5, "north")).priceCents, depot.quoteOutput(3, crate.serialNumber, true).priceCents],
        scalar: [await depot.volume({ sideCm: 2.5 }), depot.volumeOutput({ sideCm: 3 })],
        list: [await depot.listRegions(), depot.listRegionsOutput()],
    };
}

async function components(): Promise<Seen> {
    const operator = new depot.Provider("operator", { region: "south" });
    const crate = new depot.Crate("first", { displayName: "First" }, { provider: operator });
    const warehouse = new depot.Warehouse("main", {
        bayCount: 2, bayNames: ["A", crate.serialNumber], gateCode: "open", doorSize: { widthCm: 200 }, firstCrate: crate, operator,
    }, { provider: operator });
    const reserved = warehouse.reserve({ customerName: crate.serialNumber, voucherCode: "V", neededSize: { widthCm: 9 } });
    warehouse.sweep();
    const mainCrane = await warehouse.mainCrane();
    return {
        outputs: [warehouse.streetAddress, warehouse.gateCode],
        firstCrate: warehouse.firstCrate.apply((r) => [depot.Crate.isInstance(r), r.serialNumber, r.measuredSize.widthCm]),
        operator: warehouse.operator.apply((r) => [depot.Provider.isInstance(r), r.region]),
        crane: warehouse.crane.apply((r) => [depot.yard.Crane.isInstance(r), r.id, r.reachMetres]),
        reserved: [reserved.bayName, reserved.baySize],
        plain: [await warehouse.freeBays(), (await warehouse.summary()).ownerName, mainCrane.reachMetres],
        ofCustomResource: crate.weigh().weightKg,
        ofProvider: operator.whoAmI().userName,
    };
}

async function packages(): Promise<Seen> {
    const crate = new depot.Crate("parcel", { displayName: "Parcel" });
    const delivery = new courier.Delivery("delivery", {
        crate, vanSize: { widthCm: 180, innerLining: { layerCount: 1 } }, vanClimate: { alarm: {} }, wrapping: depot.Material.Pine,
    });
    const firewall = new bridged.net.Firewall("firewall", {
        ingressRules: [{ fromPort: 443, cidrBlocks: ["192.0.2.0/24"] }], sharedKey: "psk",
    });
    const read = bridged.net.Firewall.get("read", "firewall-7", { ingressRules: [{ fromPort: 22 }] });
    const found = await bridged.net.getFirewall({ filters: [{ tagName: "edge" }] });
    const job = new cluster.apps.v1.Job("job", { spec: { backoffLimit: 4, "x-keep-fields": true } });
    return {
        courier: [delivery.crate.serialNumber, delivery.vanSize, delivery.wrapping, delivery.track()],
        bridged: [firewall.ingressRules, read.selfLink, found.filters, found.zone.domainName],
        cluster: [job.apiVersion, job.spec],
        ...(await parameterized()), // later runtime
    };
}

// later runtime: begin
async function parameterized(): Promise<Seen> {
    const provider = new tenant.Provider("landlord", { seatCount: 3 });
    const lease = new tenant.Lease("lease", { monthCount: 12 }, { provider });
    new tenant.Building("building");
    tenant.Lease.get("old-lease", "lease-7");
    return {
        tenant: [
            lease.monthCount, lease.renew().endDate, tenant.Lease.exists("lease-8"),
            (await tenant.getRent({ unitName: "1a" })).amountDue, tenant.getRentOutput({ unitName: "2b" }).amountDue,
        ],
        addon: [new addon.Sticker("sticker", { printedText: "up" }).printedText, (await addon.getInk()).levelPercent],
    };
}
// later runtime: end

async function preview(): Promise<Seen> {
    const crate = new depot.Crate("planned", { displayName: "Planned" });
    const width = crate.measuredSize.widthCm;
    new depot.Crate("dependent", { displayName: crate.serialNumber, lockCode: crate.serialNumber, outerSize: { widthCm: width } });
    new depot.cold.storage.Freezer("freezer", { shelfCount: 1, region: crate.serialNumber, climate: { targetCelsius: width } });
    new depot.Provider("provider", { backoff: width, mirrors: [crate.serialNumber] });
    const warehouse = new depot.Warehouse("warehouse", { bayCount: 1, doorSize: { widthCm: width }, firstCrate: crate });
    return {
        known: crate.displayName,
        unknown: [crate.id, crate.serialNumber, crate.masterKey, width, warehouse.streetAddress],
        invoke: [depot.findCratesOutput({ namePrefix: crate.serialNumber }).totalCount, depot.volumeOutput({ sideCm: width })],
        call: warehouse.reserve({ customerName: crate.serialNumber }).bayName,
        plainCallFails: await warehouse.freeBays().then(() => false, () => true),
    };
}

async function defaults(): Promise<Seen> {
    const { Freezer, forecast, forecastOutput } = depot.cold.storage;
    new depot.Provider("provider");
    new Freezer("unset", { shelfCount: 1 });
    const nested = new Freezer("nested", { shelfCount: 1, climate: { alarm: {} }, plainClimate: { alarm: {} }, zones: [{}] });
    new Freezer("given", {
        region: "", shelfCount: 0, locked: false, drift: 0, doorCode: "9", motto: "", material: depot.Material.Pine, plainLimit: 0,
        climate: pulumi.output({ targetCelsius: 0, alarm: { audible: false, priority: depot.Priority.None } }),
    });
    const { region, apiKey, maxRetries, verifyTLS, backoff, mirrors, proxy } = depot.config;
    return {
        config: { region, apiKey, maxRetries, verifyTLS, backoff, mirrors, proxy },
        climate: nested.climate,
        forecast: [await forecast({ climate: { alarm: {} } }), forecastOutput({ climate: { targetCelsius: 1 } })],
        requiredWithDefault: failure(() => new Freezer("bare", {} as depot.cold.storage.FreezerArgs)),
    };
}

const parts: Record<string, () => Promise<Seen>> = { resources, functions, components, packages, preview, defaults };
(pulumi.runtime as any).runInPulumiStack(parts[process.env.PART!]);
