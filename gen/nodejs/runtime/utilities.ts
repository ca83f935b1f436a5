import * as pulumi from "@pulumi/pulumi";
import * as fs from "fs";
import * as path from "path";

const packageName: string = "";
const pluginDownloadURL: string = "";

/** Returns the value of the first of the environment variables that is set and not empty. */
export function getEnv(...names: string[]): string | undefined {
    return names.map((name) => process.env[name]).find(Boolean);
}

/** Reads environment variables as `getEnv` does. Text that is no boolean counts as unset. */
export function getEnvBoolean(...names: string[]): boolean | undefined {
    return parseBoolean(getEnv(...names) ?? "");
}

/** Reads environment variables as `getEnv` does. Text that is no number counts as unset. */
export function getEnvNumber(...names: string[]): number | undefined {
    const parsed = Number.parseFloat(getEnv(...names) ?? "");
    return Number.isNaN(parsed) ? undefined : parsed;
}

function parseBoolean(text: string): boolean | undefined {
    if (/^(1|t|T|true|True|TRUE)$/.test(text)) {
        return true;
    }
    return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : undefined;
}

function parseInteger(text: string): number | undefined {
    // Adding zero turns -0 into 0.
    const value = Number(text) + 0;
    return /^[+-]?\d+$/.test(text) && Number.isSafeInteger(value) ? value : undefined;
}

function parseNumber(text: string): number | undefined {
    const value = Number(text);
    return /^[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d{1,2})?$/.test(text) && Number.isFinite(value) ? value : undefined;
}

/** @internal What the text of an environment variable is read as. */
export type EnvKind = "string" | "strings" | "integer" | "number" | "boolean";

const parsers: Record<EnvKind, (text: string) => unknown> = {
    string: (text) => text,
    strings: (text) => (text === "" ? [] : text.split(";")),
    integer: parseInteger,
    number: parseNumber,
    boolean: parseBoolean,
};

/** @internal Returns the first of the environment variables that is set to a value of the kind, or the fallback. */
export function fromEnv(kind: EnvKind, names: string[], fallback?: unknown): any {
    for (const name of names) {
        const text = process.env[name];
        const value = text === undefined ? undefined : parsers[kind](text);
        if (value !== undefined) {
            return value;
        }
    }
    return fallback;
}

interface Manifest {
    version?: string;
    pulumi?: { name?: string; parameterization?: { name: string }; extensionParameterization?: { name: string } };
}

function readManifest(): Manifest | undefined {
    try {
        return require("./package.json");
    } catch {
        return sourceFolders().map(ownManifestIn).find(Boolean);
    }
}

/** A compiler mirrors the sources' folders below its `outDir`, and leaves package.json behind. */
function sourceFolders(): string[] {
    const steps = __dirname.split(path.sep);
    const folders: string[] = [];
    for (let outDirEnd = steps.length; outDirEnd > 1; outDirEnd--) {
        for (let outDirStart = outDirEnd - 1; outDirStart > 0; outDirStart--) {
            const [project, below] = [steps.slice(0, outDirStart), steps.slice(outDirEnd)];
            folders.push([...project, ...below].join(path.sep), [...project, "src", ...below].join(path.sep));
        }
    }
    return folders;
}

function ownManifestIn(folder: string): Manifest | undefined {
    try {
        const manifest: Manifest = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
        const plugin = manifest.pulumi;
        return (plugin?.parameterization ?? plugin?.extensionParameterization ?? plugin)?.name === packageName ? manifest : undefined;
    } catch {
        return undefined;
    }
}

const packageVersion = (readManifest()?.version ?? "").replace(/^v|^\$\{VERSION\}$/, "");

/**
 * Returns the version of this package, which is that of the provider that it asks the engine for.
 * It is "" until the package is given one, and then the engine chooses.
 */
export function getVersion(): string {
    return packageVersion;
}

/** The runtime takes a missing version for any, and fails on an empty one. */
function versionOption(): { version: string } {
    return (packageVersion ? { version: packageVersion } : {}) as { version: string };
}

/** @internal Returns the options that every resource and function of this package starts from. */
export function resourceOptsDefaults(): any {
    return pluginDownloadURL ? { ...versionOption(), pluginDownloadURL } : versionOption();
}

/** @internal Lays a caller's options over this package's, and the schema's over those. */
export function options<T extends object>(given: T | undefined, fromSchema?: pulumi.CustomResourceOptions): T {
    const merged = pulumi.mergeOptions(resourceOptsDefaults(), given);
    return (fromSchema ? pulumi.mergeOptions(merged, fromSchema) : merged) as T;
}

/** @internal Makes a module's export a value that is worked out each time it is read. */
export function defineGetter(target: object, name: string, get: () => unknown): void {
    // This does not throw where an overlay has exported the name already.
    Reflect.defineProperty(target, name, { configurable: true, enumerable: true, get });
}

/** @internal Exports the members of a file without loading it until one of them is used. */
export function lazyLoad(target: object, names: string[], load: () => any): void {
    for (const name of names) {
        defineGetter(target, name, () => load()[name]);
    }
}

/** @internal Reads config that is a string, whether it was set bare or as JSON. */
export function configString<T>(config: pulumi.Config, key: string): T | undefined {
    const text = config.get(key);
    return text?.startsWith('"') ? config.getObject<T>(key) : (text as T | undefined);
}

type ResourceClass<T> = new (name: string, args: any, opts: { urn: string }) => T;

/** @internal Tells the runtime how to rebuild resources, by token, from references to them. */
export function registerResources(classes: Record<string, () => ResourceClass<pulumi.Resource>>): void {
    const construct = (name: string, token: string, urn: string): pulumi.Resource => {
        const load = classes[token];
        if (!load) {
            throw new Error(`unknown resource type ${token}`);
        }
        return new (load())(name, undefined, { urn });
    };
    for (const prefix of new Set(Object.keys(classes).map((token) => token.slice(0, token.lastIndexOf(":"))))) {
        const [pkg, module] = prefix.split(":") as [string, string];
        pulumi.runtime.registerResourceModule(pkg, module, { ...versionOption(), construct });
    }
}

/** @internal Tells the runtime how to rebuild a provider from a reference to it. */
export function registerProvider(pkg: string, load: () => ResourceClass<pulumi.ProviderResource>): void {
    pulumi.runtime.registerResourcePackage(pkg, {
        ...versionOption(),
        constructProvider: (name: string, token: string, urn: string): pulumi.ProviderResource => {
            if (token !== `pulumi:providers:${pkg}`) {
                throw new Error(`unknown provider type ${token}`);
            }
            return new (load())(name, undefined, { urn });
        },
    });
}

/** @internal Reads a property whose name, such as "toString", every object inherits. */
export function own(values: object | undefined, name: string): any {
    return values && Object.getOwnPropertyDescriptor(values, name)?.value;
}

/** @internal Throws if an input is missing, unless the resource is being rebuilt from its URN. */
export function requireInputs(args: object | undefined, opts: pulumi.ResourceOptions | undefined, names: string[]): void {
    for (const name of opts?.urn ? [] : names) {
        const value = name in Object.prototype ? own(args, name) : (args as pulumi.Inputs | undefined)?.[name];
        if (value === undefined) {
            throw new Error(`Missing required property '${name}'`);
        }
    }
}

/** The table of rules can be large, so importing the package does not load it. */
function rules(): typeof import("./utilities.rules") {
    return require("./utilities.rules");
}

/** @internal Gives some inputs, in place, the defaults, constants and secrets that the table has under a key. */
export function applyRules(key: string, inputs: pulumi.Inputs): pulumi.Inputs {
    return rules().apply(key, inputs);
}

/** @internal Returns a copy of an object with the defaults that the table has under a key. */
export function withDefaults<T extends object>(key: string, value: T): T {
    return rules().withDefaults(key, value) as T;
}

/**
 * @internal The runtime puts each property on its resource under its name on the wire. This takes
 * off one that would hide a method, and keeps it under another name if it is an output.
 */
export function moveProperty(resource: pulumi.Resource, wireName: string, name?: string): void {
    const members = resource as unknown as Record<string, unknown>;
    if (name) {
        members[name] = own(resource, wireName);
    }
    delete members[wireName];
}

/** @internal Calls a method whose result is plain: known at once, not secret, and without dependencies. */
export async function callAsync<T>(
    token: string,
    args: pulumi.Inputs,
    self?: pulumi.Resource,
    select?: { property?: string },
    packageRef?: Promise<string | undefined>,
): Promise<T> {
    // Outputs offer no public way to wait for these.
    const output: any = pulumi.runtime.call(token, args, self, packageRef);
    const [result, isKnown, isSecret] = await Promise.all([output.promise(true), output.isKnown, output.isSecret]);
    if (!isKnown || isSecret) {
        const fault = isKnown ? "a secret" : "an unknown value";
        throw new Error(`The provider returned ${fault} from ${token}, whose result must be plain. This is a bug in the provider.`);
    }
    return select?.property ? result[select.property] : result;
}
