import * as pulumi from "@pulumi/pulumi";
import * as path from "path";
import * as rack from "./sdk/rack";
import * as radio from "./sdk/radio";
import { Speaker } from "./sdk/radio";
import * as variables from "./sdk/radio/config/vars";

const isLoaded = (stem: string) => Object.keys(require.cache).some((file) => path.parse(file).name === stem);
const settled = (value: unknown) => new Promise((resolve) => pulumi.output<any>(value).apply(resolve));

async function main(): Promise<void> {
    const held: Record<string, pulumi.Resource> = {};
    await pulumi.runtime.setMocks({
        newResource: ({ name, inputs }) => ({ id: name, state: name === "holder" ? { ...inputs, ...held } : inputs }),
        call: ({ token }) => ({ found: token }),
    });
    const loadedBeforeUse = isLoaded("speaker");
    const speaker = new Speaker("speaker");
    held["aerial"] = new radio.parts.Aerial("first");
    held["above"] = new rack.Shelf("first");
    const tuner = new radio.Tuner("holder", { band: radio.Band.Short });
    const shelf = new rack.Shelf("holder");
    pulumi.runtime.setConfig("radio:station", "set late");
    const seen = await settled({
        loaded: [loadedBeforeUse, isLoaded("speaker")],
        classes: [speaker instanceof radio.Speaker, typeof radio.Studio.prototype.open, typeof radio.Provider],
        band: tuner.band,
        references: [tuner.aerial.apply((aerial) => aerial instanceof radio.parts.Aerial), shelf.above.apply(rack.Shelf.isInstance)],
        functions: [(await radio.scan()).found, radio.scanOutput().found, (await rack.module()).found, rack.fan()],
        config: [variables.station, radio.config.volume, rack.config.module],
        versions: [tuner, shelf].map((resource: any) => resource.__version ?? "none"),
    });
    console.log(JSON.stringify(seen));
}

main();
