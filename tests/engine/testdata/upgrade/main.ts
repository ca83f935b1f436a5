// Brings the stack up, or previews it. Each use of the SDK is one line, which starts with the name of its resource.

import * as depot from "@example/depot";
import * as pulumi from "@pulumi/pulumi";
import { LocalWorkspace } from "@pulumi/pulumi/automation";
import * as fs from "fs";

function attempt(name: string, use: () => unknown): void {
    try {
        use();
    } catch {
        fs.appendFileSync(process.env.DEPOT_REFUSALS!, name + "\n");
    }
}

// The runtime records no position inside a function that has no name.
async function program(): Promise<void> {
    attempt("plain", function use() { new depot.Bucket("plain", { label: "Plain" }).endpoint.apply((text: string) => text.length); });
    attempt("counted", function use() { new depot.Bucket("counted", { replicas: 3 }).usage.bytes.apply((bytes: number) => bytes + 1); });
    attempt("single", function use() { new depot.Bucket("single", { replicas: 1, quota: "1G" }); });
    attempt("pinned", function use() { new depot.Bucket("pinned", { zoneId: "z1", tier: depot.Tier.Free }); });
    attempt("frozen", function use() { new depot.Bucket("frozen", {}, { ignoreChanges: ["replicas", "tier", "zoneId"] }); });
    attempt("fragile", function use() { new depot.Bucket("fragile", {}, { replaceOnChanges: ["replicas", "tier"] }); });
    attempt("pro", function use() { new depot.Bucket("pro", { tier: depot.Tier.Pro, password: "hunter2" }); });
    attempt("ruled", function use() { new depot.Bucket("ruled", { rules: [{ prefix: "a/" }, { prefix: "b/", days: 7 }] }); });
    attempt("hidden", function use() { new depot.Bucket("hidden", { rules: [{ prefix: pulumi.secret("c/"), days: 9 }] }); });
    attempt("site", function use() { new depot.Site("site", { folder: "www" }); });
    attempt("eu", function use() { new depot.Provider("eu", { region: "eu", token: "t0ken" }); });
    attempt("program", function use() { depot.getZone({ name: "z1", country: "nl" }).then((zone) => zone.capacity); });
}

async function run(): Promise<unknown> {
    const stack = await LocalWorkspace.selectStack({ projectName: "mail", stackName: "test", program }, { workDir: "." });
    return process.argv[2] === "up" ? stack.up() : stack.preview({ plan: "plan.json" });
}

// The runtime takes unhandled rejections for itself, and would exit with 0.
run().catch((error) => {
    console.error(error);
    process.exit(1);
});
