import * as pulumi from "@pulumi/pulumi";
import * as mill from "@pulumi/mill";
import { deepStrictEqual as same } from "assert";

const unknown = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
const secret = (value: unknown) => ({ "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", value });
const later = <T>(value: T) => pulumi.output(0).apply(() => value) as any;
const unknownOutput: any = pulumi.output(pulumi.unknown);

/** Returns the inputs of a resource as the runtime serializes them, and as a transformation gets them. */
async function declare(kind: new (name: string, args: any, opts: any) => pulumi.Resource, args: object) {
    let props: any;
    new kind("r", args, { transformations: [(given: any) => { props = given.props; }] });
    return { props, sent: await pulumi.runtime.serializeProperties("r", props) };
}

const provider = async (args: object) => (await declare(mill.Provider, args)).sent;
const stone = async (args: object) => (await declare(mill.Stone, args)).sent;
const tableIsLoaded = () => Object.keys(require.cache).some((path) => path.includes("utilities.rules"));

const checks: Record<string, () => Promise<void>> = {
    async "the table is loaded on first use"() {
        same([typeof mill.Stone, tableIsLoaded()], ["function", false]);
        await stone({});
        same(tableIsLoaded(), true);
    },
    async "a provider's inputs are spelled by JSON.stringify"() {
        const extra = { z: null, a: [undefined, 1e21, "é<"] };
        same(await provider({ motor: { torque: 3.0, brandName: "é" }, extra, ratio: 0.5, grade: "fine" }), {
            motor: '{"torque":3,"brandName":"é","maxSpeed":900}',
            extra: '{"z":null,"a":[null,1e+21,"é<"]}',
            ratio: "0.5",
            grade: "fine",
            edition: 2,
        });
    },
    async "a provider's null is dropped only in place of a default or a secret"() {
        same(await provider({ motor: null, locked: null, ratio: null }), { ratio: "null", edition: 2 });
        const { motor } = await provider({ motor: { maxSpeed: null, torque: null } });
        same(motor, '{"maxSpeed":900,"torque":null}');
    },
    async "a provider's input is secret or unknown as a whole"() {
        same(await provider({
            login: { password: "p" },
            logins: [{ userName: unknownOutput }],
            extra: { deep: [pulumi.secret("s")] },
            locked: false,
        }), {
            login: secret('{"password":"p","kind":"login"}'),
            logins: unknown,
            extra: secret('{"deep":["s"]}'),
            locked: secret("false"),
            edition: 2,
        });
    },
    async "what is known stays known"() {
        const { login, logins } = await stone({
            login: { motor: { brandName: unknownOutput } },
            logins: later([{ userName: unknownOutput, password: "p" }]),
        });
        same(login.motor, secret({ brandName: unknown, maxSpeed: 900 }));
        same(logins, secret([{ userName: unknown, password: "p", kind: "login" }]));
    },
    async "a promise inside an Output keeps its secret"() {
        const { logins } = await stone({ logins: later([Promise.resolve({ password: "p" })]) });
        same(logins, [{ password: secret("p"), kind: "login" }]);
    },
    async "an empty Output gets its default, and is no secret"() {
        const { motor, login } = await stone({
            motor: { maxSpeed: later(undefined) },
            login: { password: later(undefined) },
        });
        same([motor, login], [{ maxSpeed: 900 }, { kind: "login" }]);
    },
    async "a union in doubt has the secrets of each member"() {
        const { link } = await stone({ link: { drive: { password: "p" } } });
        same(link.drive.password, secret("p"));
    },
    async "a transformation reads the inputs, and the program's own are not changed"() {
        const args = { motor: { brandName: "b" }, logins: [{ userName: "u", password: "p" }] };
        const { props } = await declare(mill.Stone, args);
        same([props.motor, props.logins[0].userName], [{ brandName: "b", maxSpeed: 900 }, "u"]);
        same(args, { motor: { brandName: "b" }, logins: [{ userName: "u", password: "p" }] });
    },
    async "an integer in the environment is decimal and exact"() {
        const counts = { "-0": 0, "+007": 7, "9007199254740991": 2 ** 53 - 1, "9007199254740992": 1, "1e3": 1, "": 1 };
        for (const [text, count] of Object.entries(counts)) {
            process.env["MILL_COUNT"] = text;
            same((await stone({})).count, count);
        }
    },
    async "a function for defaults gives only those"() {
        const motor = mill.types.input.motorArgsProvideDefaults({ brandName: "b" });
        same(motor, { brandName: "b", maxSpeed: 900 });
        same(mill.types.input.loginArgsProvideDefaults({ password: "p", motor: {} }), {
            password: "p",
            motor: { maxSpeed: 900 },
        });
    },
};

async function main() {
    const mocks = { newResource: () => ({ id: "id", state: {} }), call: () => ({}) };
    await pulumi.runtime.setMocks(mocks, "project", "stack", true);
    for (const [name, check] of Object.entries(checks)) {
        await check().catch((error) => console.log(`${name}: ${error.message}`));
    }
    console.log("done");
}

main();
