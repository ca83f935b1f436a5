import * as pulumi from "@pulumi/pulumi";

const pluginDownloadURL: string = "";

/** Returns the value of the first of the environment variables that is set and not empty. */
export function getEnv(...names: string[]): string | undefined {
    return names.map((name) => process.env[name]).find(Boolean);
}

/** Reads environment variables as `getEnv` does. Text that is no boolean counts as unset. */
export function getEnvBoolean(...names: string[]): boolean | undefined {
    const text = getEnv(...names) ?? "";
    if (/^(1|t|T|true|True|TRUE)$/.test(text)) {
        return true;
    }
    return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : undefined;
}

/** Reads environment variables as `getEnv` does. Text that is no number counts as unset. */
export function getEnvNumber(...names: string[]): number | undefined {
    const parsed = Number.parseFloat(getEnv(...names) ?? "");
    return Number.isNaN(parsed) ? undefined : parsed;
}

/** Returns the version of this package, which is that of the provider that it asks the engine for. */
export function getVersion(): string {
    return (require("./package.json").version as string).replace(/^v/, "");
}

/** @internal Returns the options that every resource and function of this package starts from. */
export function resourceOptsDefaults(): any {
    return pluginDownloadURL ? { version: getVersion(), pluginDownloadURL } : { version: getVersion() };
}

/** @internal Lays a caller's options over this package's, and the schema's over those. */
export function options<T extends object>(given: T | undefined, fromSchema?: pulumi.CustomResourceOptions): T {
    const merged = pulumi.mergeOptions(resourceOptsDefaults(), given);
    return (fromSchema ? pulumi.mergeOptions(merged, fromSchema) : merged) as T;
}

/** @internal Makes a module's export a value that is worked out each time it is read. */
export function defineGetter(target: object, name: string, get: () => unknown): void {
    Object.defineProperty(target, name, { enumerable: true, get });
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
        if (!classes[token]) {
            throw new Error(`unknown resource type ${token}`);
        }
        return new (classes[token]())(name, undefined, { urn });
    };
    const version = getVersion();
    for (const prefix of new Set(Object.keys(classes).map((token) => token.slice(0, token.lastIndexOf(":"))))) {
        const [pkg, module] = prefix.split(":");
        pulumi.runtime.registerResourceModule(pkg, module, { version, construct });
    }
}

/** @internal Tells the runtime how to rebuild a provider from a reference to it. */
export function registerProvider(pkg: string, load: () => ResourceClass<pulumi.ProviderResource>): void {
    pulumi.runtime.registerResourcePackage(pkg, {
        version: getVersion(),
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

/** @internal Marks an input as secret. An empty one counts as not given. */
export function secret(value: unknown): pulumi.Output<unknown> | undefined {
    return value ? pulumi.secret<any>(value) : undefined;
}

/** @internal Encodes a provider's input as JSON, because providers are configured with strings. */
export function json(value: unknown): pulumi.Output<string> {
    return pulumi.output<any>(value).apply((known: unknown) => JSON.stringify(known));
}

/** @internal Fills in the defaults of an object, if it was given. */
export function fill<T>(value: T, provideDefaults: (value: any) => unknown): T {
    return (value ? provideDefaults(value) : undefined) as T;
}

/** @internal Does as `fill` for an object that may not be known yet. */
export function fillInput<T>(value: T, provideDefaults: (value: any) => unknown): T {
    return pulumi.output<any>(value).apply((known: unknown) => fill(known, provideDefaults)) as unknown as T;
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
