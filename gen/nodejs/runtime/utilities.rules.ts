// This file gives inputs their defaults, constants and secrets at any depth, by the table at its end.
// utilities.ts loads it when it is first needed.

import * as pulumi from "@pulumi/pulumi";
import { EnvKind, fromEnv, own } from "./utilities";

type Values = Record<string, unknown>;

/** The rules of one property. */
interface Field {
    name: string;
    /** Only the members of a union say which properties are required, since that helps to tell them apart. */
    required?: boolean;
    shape?: Shape;
    env?: string[];
    envKind?: EnvKind;
    default?: string | number | boolean;
    const?: string | number | boolean;
    secret?: boolean;
    /** A provider takes this input as JSON text. */
    json?: boolean;
    /** A provider takes this input in one piece, so it is secret or unknown if any part of it is. */
    whole?: boolean;
}

/** Where objects are inside a value: it is one of `objects`, or holds them as a list's `items` or a map's `values`. */
interface Shape {
    union?: boolean;
    objects?: string[];
    items?: Shape;
    values?: Shape;
}

/** @internal Replaces each of the inputs by what is to be sent for it. The values that they held are not changed. */
export function apply(key: string, inputs: Values): Values {
    // A secret inside a function's argument would make the function's result secret.
    const walk = new Walk(key.startsWith("function ") ? "ignore" : "mark", true);
    for (const field of fieldsOf(key)) {
        const given = own(inputs, field.name);
        const isNullSecret = field.secret && given === null;
        let value = walk.field(field.const ?? orDefault(isNullSecret ? undefined : given, field), field);
        if (field.secret && !isEmpty(value) && key.startsWith("resource ")) {
            // This resolves the Outputs inside the value, so that it has one mark, and has it in a preview too.
            value = pulumi.secret<any>(value);
        }
        if (field.json && field.const === undefined) {
            // Providers have always had this spelling, and a constant as it is. Another could replace their resources.
            value = pulumi.output<any>(value).apply((known: unknown) => JSON.stringify(known));
        } else if (field.whole && isObject(value)) {
            value = pulumi.output<any>(value);
        }
        if (value !== given) {
            define(inputs, field.name, value);
        }
    }
    return inputs;
}

/** @internal Returns a copy of an object with its defaults, and without adding constants or marking secrets. */
export function withDefaults(key: string, value: object): unknown {
    return new Walk("ignore", false).object({ ...value }, fieldsOf(key));
}

/** What a walk does at a secret property: it marks the value, only notes that there is one, or does nothing. */
type Secrets = "mark" | "note" | "ignore";

/** Makes a copy of a value in which the rules are applied. */
class Walk {
    private readonly secrets: Secrets;
    private readonly setsConstants: boolean;
    private foundSecret = false;

    constructor(secrets: Secrets, setsConstants: boolean) {
        this.secrets = secrets;
        this.setsConstants = setsConstants;
    }

    private withSecrets(secrets: Secrets): Walk {
        return new Walk(this.secrets === "ignore" ? "ignore" : secrets, this.setsConstants);
    }

    object(values: Values, fields: Field[]): Values {
        for (const field of fields) {
            const given = own(values, field.name);
            const constant = this.setsConstants ? field.const : undefined;
            const value = this.field(constant ?? orDefaultOnceKnown(given, field), field);
            if (value !== given) {
                define(values, field.name, value);
            }
        }
        return values;
    }

    field(value: unknown, field: Field): unknown {
        if (isEmpty(value)) {
            return value;
        }
        if (!field.secret) {
            return this.inside(value, field.shape);
        }
        this.foundSecret = true;
        const result = this.withSecrets("ignore").inside(value, field.shape);
        return this.secrets === "mark" ? markSecret(result) : result;
    }

    private inside(value: unknown, shape: Shape | undefined): unknown {
        if (!shape) {
            return value;
        }
        if (pulumi.Output.isInstance(value)) {
            return value.apply((known: unknown) => this.insideOutput(known, shape));
        }
        if (value instanceof Promise) {
            // It is too late by then to note a secret for an Output that holds the promise.
            return value.then((known: unknown) => this.withSecrets("mark").inside(known, shape));
        }
        if (Array.isArray(value)) {
            return value.map((item: unknown) => this.inside(item, shape.items));
        }
        if (!isRecord(value)) {
            return value;
        }
        const values = { ...value };
        const fields = chooseFields(values, shape);
        if (fields) {
            return this.object(values, fields);
        }
        for (const key of Object.keys(values)) {
            define(values, key, this.inside(values[key], shape.values));
        }
        return values;
    }

    /** An Output is secret as a whole if anything in it is, as it has to be in Go. One of a union need not be. */
    private insideOutput(known: unknown, shape: Shape): unknown {
        const walk = this.withSecrets(shape.union ? "mark" : "note");
        const result = walk.inside(known, shape);
        return walk.secrets === "note" && walk.foundSecret ? markSecret(result) : result;
    }
}

/** Unlike `pulumi.secret(value)`, this leaves the rest of a value known when a part of it is not. */
function markSecret(value: unknown): unknown {
    if (isPending(value)) {
        return onceKnown(value, markSecret);
    }
    return isEmpty(value) ? value : pulumi.secret(true).apply(() => value);
}

/** A null stands for a missing value only where there is a default to fill in. Elsewhere it is sent. */
function orDefault(value: unknown, field: Field): unknown {
    const isMissing = value === undefined || (value === null && leadsToDefault(field, new Set()));
    return isMissing ? fromEnv(field.envKind ?? "string", field.env ?? [], field.default) : value;
}

/** A property of an object also gets its default if it is an Output or a promise that turns out to be empty. */
function orDefaultOnceKnown(value: unknown, field: Field): unknown {
    return hasDefault(field) ? onceKnown(value, (known) => orDefault(known, field)) : orDefault(value, field);
}

function hasDefault(field: Field): boolean {
    return field.default !== undefined || field.env !== undefined;
}

/** Reports whether a property has a default, or is an object with a property that leads to one. */
function leadsToDefault(field: Field, seen: Set<string>): boolean {
    const key = field.shape?.union ? undefined : field.shape?.objects?.[0];
    if (key === undefined || seen.has(key)) {
        return hasDefault(field);
    }
    seen.add(key);
    return fieldsOf(key).some((inner) => leadsToDefault(inner, seen));
}

/** Returns the rules of the object type that a value is of, or nothing if it is a map. */
function chooseFields(values: Values, shape: Shape): Field[] | undefined {
    let members = (shape.objects ?? []).map(fieldsOf);
    if (!shape.union || members.length === 0) {
        return members[0];
    }
    const given = Object.keys(values).filter((name) => !isEmpty(values[name]));

    function agreesWithConstants(fields: Field[]): boolean {
        return fields.every((field) => {
            const value = own(values, field.name) ?? field.const;
            return field.const === undefined || isPending(value) || value === field.const;
        });
    }

    function declaresAllGiven(fields: Field[]): boolean {
        return given.every((name) => fields.some((field) => field.name === name));
    }

    function hasAllRequired(fields: Field[]): boolean {
        const needed = fields.filter((field) => field.required && field.const === undefined && !hasDefault(field));
        return needed.every((field) => given.indexOf(field.name) >= 0);
    }

    if (shape.values && (given.length === 0 || !members.some(declaresAllGiven))) {
        return undefined;
    }
    for (const fits of [agreesWithConstants, declaresAllGiven, hasAllRequired]) {
        if (members.some(fits)) {
            members = members.filter(fits);
        }
    }
    return members.length === 1 ? members[0] : merge(members);
}

/** A value that could be of several types gets no defaults or constants of its own, and is secret where any is. */
function merge(members: Field[][]): Field[] {
    const merged = new Map<string, Field>();
    for (const fields of members) {
        for (const { name, shape, secret } of fields) {
            const earlier = merged.get(name);
            merged.set(name, { name, shape: mergeShapes(earlier?.shape, shape), secret: earlier?.secret || secret });
        }
    }
    return Array.from(merged.values());
}

/** Returns the shape of a value that has either of two, so that the secrets of both are found. */
function mergeShapes(first: Shape | undefined, second: Shape | undefined): Shape | undefined {
    if (!first || !second) {
        return first ?? second;
    }
    return {
        union: true,
        objects: Array.from(new Set([...(first.objects ?? []), ...(second.objects ?? [])])),
        items: mergeShapes(first.items, second.items),
        values: mergeShapes(first.values, second.values),
    };
}

/** Returns the result of a function for a value, or for the value of an Output or a promise once that is known. */
function onceKnown(value: unknown, change: (known: unknown) => unknown): unknown {
    if (pulumi.Output.isInstance(value)) {
        return value.apply(change);
    }
    return value instanceof Promise ? value.then(change) : change(value);
}

function isPending(value: unknown): boolean {
    return pulumi.Output.isInstance(value) || value instanceof Promise;
}

function isEmpty(value: unknown): boolean {
    return value === undefined || value === null;
}

function isObject(value: unknown): value is object {
    return typeof value === "object" && value !== null;
}

function isRecord(value: unknown): value is Values {
    const opaque = [pulumi.Resource, pulumi.asset.Asset, pulumi.asset.Archive];
    return isObject(value) && !pulumi.isUnknown(value) && !opaque.some((kind) => kind.isInstance(value));
}

/** Sets a property, even one named "__proto__". */
function define(values: Values, name: string, value: unknown): void {
    Object.defineProperty(values, name, { value, enumerable: true, writable: true, configurable: true });
}

function fieldsOf(key: string): Field[] {
    return table[key]!.fields;
}
